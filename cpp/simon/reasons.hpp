// Says why a position is lost, in sentences that a player can check against the table.
#pragma once

#include "simon/board.hpp"

namespace patience::simon {

// The cards to point at are breaks that can never be moved, the uppermost of each column.
Reason why_lost(const Board& board);
// Just those cards.
Cards stuck_cards(const Board& board);

}  // namespace patience::simon
