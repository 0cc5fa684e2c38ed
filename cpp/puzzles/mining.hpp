// Finds puzzles along the wins of real deals. docs/learning.md has the method.
#pragma once

#include <string>

#include "puzzles/goal.hpp"

namespace patience::puzzles {

inline constexpr int kLevels = 5;

struct Puzzle {
    std::uint32_t place;
    std::string name;
    Table table;
    Goal goal;
    std::string words;  // the goal, with its number of moves
    int level;          // from 1
    std::vector<Move> moves;
};

// The first puzzle of that level, or of any for 0, from `place` on in the endless list of a seed.
// Nothing if time runs out, or the limits are too tight to prove one.
std::optional<Puzzle> find_puzzle(const Game& game, std::string_view seed, std::uint32_t place,
                                  int level, const Limits& limits);

const char* name_of(Kind kind);

}  // namespace patience::puzzles
