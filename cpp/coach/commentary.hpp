// Puts moves and losses into a player's words. They never give away a hidden card.
#pragma once

#include "game/table.hpp"

namespace patience::coach {

// For each move of a legal line, what it achieves, and how it is made good if it looks wrong.
std::vector<std::string> comment_on(Table table, std::span<const Move> line);
std::string comment_on_first(const Table& table, std::span<const Move> line);

// For a position that is known to be lost.
Reason comment_on_loss(const Table& table);

// The text with "the 7 of hearts" wherever it says "7H".
std::string with_card_names(std::string_view text);
// The same, with a capital where a name begins a sentence.
std::string in_sentences(std::string_view codes);

}  // namespace patience::coach
