// What a puzzle asks for, and the fewest moves that bring it about.
#pragma once

#include "coach/inquiry.hpp"

namespace patience::puzzles {

// A trap asks for a card to be uncovered, where moving its cover at once loses the game.
enum class Kind : std::uint8_t { kEmptyColumn, kFinishSuit, kTrap, kWin };
inline constexpr int kKinds = 4;

struct Goal {
    Kind kind;
    Cards finished;  // the kings of the suits that were finished at the start
    Card card;       // of a trap

    [[nodiscard]] bool is_met(const Table& table) const;
    // At least so many moves are still needed.
    [[nodiscard]] int distance(const Table& table) const;
};

struct Solution {
    std::vector<Move> moves;  // the fewest that meet the goal and leave the game winnable
    bool has_shorter_way;     // that meets the goal, but loses the game
};

// Whether the game can still be won. Throws Stopped if that would take long to tell.
bool is_winnable(const Table& table, coach::Inquiry& inquiry);

// Nothing if it takes more than `most` moves. Throws Stopped if it would take long to prove.
std::optional<Solution> fewest_moves(const Table& start, const Goal& goal, int most,
                                     coach::Inquiry& inquiry);

}  // namespace patience::puzzles
