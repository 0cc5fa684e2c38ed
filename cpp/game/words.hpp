// Cards and boards in text.
#pragma once

#include <string>
#include <string_view>

#include "game/table.hpp"

namespace patience {

inline constexpr std::string_view kRankLetters = "A23456789TJQK";
inline constexpr std::string_view kSuitLetters = "CDHS";

// Such as "TH".
inline std::string code_of(Card card) {
    return {kRankLetters[rank_of(card) - kAce], kSuitLetters[suit_of(card)]};
}

// Such as "KS, 7H and 3C", highest first.
std::string list_of(Cards cards);
// Such as "the 7 of hearts".
std::string name_of(Card card);
// Such as "hearts".
std::string suit_name(int suit);
// Such as "queen" or "10".
std::string rank_name(int rank);
// Such as "a queen" or "an 8".
std::string any_of_rank(int rank);

// kTable for a text that is no card's code.
Card card_of(std::string_view code);

// As in a deal list, which is Python's `str(position)`.
std::string text_of(const Table& table);
// Reads that text. Throws std::invalid_argument, with the cause, for any other.
Table table_of(const Game& game, std::string_view text);

}  // namespace patience
