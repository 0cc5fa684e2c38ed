// What holds in every line of play from a lost position, as far as that can be told at once.
#pragma once

#include "simon/position.hpp"

namespace patience::simon {

// Each member errs only on the side of hope.
struct Outlook {
    bool empties_a_column = true;
    // Of the breaks that are never lifted, only the last of each column.
    Cards stuck = 0;
    // The breaks that at some time have both no break above them and a place to go.
    Cards placed = kDeck;
};

// It takes a twentieth of a second at worst, and may find nothing to tell.
Outlook outlook_of(const Deal& deal);

}  // namespace patience::simon
