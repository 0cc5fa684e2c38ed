// Numbered deals, as the bytes of their boards.
#pragma once

#include <string_view>
#include <vector>

#include "deals/number.hpp"
#include "game/answers.hpp"

namespace patience::deals {

// Boards of one size, end to end.
struct Boards {
    std::size_t board_size;
    std::vector<std::uint8_t> bytes;

    [[nodiscard]] BoardBytes operator[](std::size_t index) const {
        return BoardBytes(bytes).subspan(index * board_size, board_size);
    }
};

// `count` deals from `first` on. `prefix` begins the names of a numbering: "" for PySolFC's, "ms",
// "legacy:" or "solvitaire:". Throws std::invalid_argument for another, or for one that does not
// deal the game. The caller keeps the numbers within the numbering's range.
Boards deal(const Game& game, std::string_view prefix, DealNumber first, std::size_t count);

// The deal of a name in its usual spelling, such as "116" or "ms116". Throws std::invalid_argument,
// with the cause, for any other text.
std::vector<std::uint8_t> deal_named(const Game& game, std::string_view name);

}  // namespace patience::deals
