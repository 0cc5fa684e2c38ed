// Where the reserve waits until nothing else moves, most orders of the same moves need not be
// tried. docs/scorpion.md has the argument.
#pragma once

#include "scorpion/blocking.hpp"

namespace patience::scorpion {

// A move that must come before a late reserve is dealt, and might as well come now. If none is
// found, all the moves.
Moves forced_moves(const Blocking& blocking, const Position& position);

}  // namespace patience::scorpion
