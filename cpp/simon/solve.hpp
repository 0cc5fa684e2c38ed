// Decides a position, and shortens its win.
#pragma once

#include "simon/board.hpp"

namespace patience::simon {

// With `two_threads` the engines run side by side, and the outcome is the same.
Outcome solve(const Board& board, const Limits& limits, Effort effort, bool two_threads);

// By the search alone, whose first win stands.
Outcome solve_solvitaire(const Board& board, const Limits& limits);

std::optional<Extent> extent_of(const Board& board, std::uint32_t most);

}  // namespace patience::simon
