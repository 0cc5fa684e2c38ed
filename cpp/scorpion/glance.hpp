// Sees most losses in a fraction of a microsecond, with no search and no tables.
#pragma once

#include "scorpion/position.hpp"

namespace patience::scorpion {

// Whether some loose cards block each other for good, as in a knot. If so, the game is lost.
bool is_lost_at_a_glance(const Position& position);

// The face-up cards that block each other for good, wherever the hidden ones lie, and
// even if the `excused` ones could go home.
Cards stuck_in_sight(const Position& position, Cards excused = 0);

}  // namespace patience::scorpion
