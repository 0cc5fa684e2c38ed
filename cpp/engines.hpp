// What the core can be asked of a board, each by the engine of its game.
// All throw std::invalid_argument for a board that is no position of the game.
#pragma once

#include "game/answers.hpp"

namespace patience {

// With `two_threads` a game may use a second core, and the outcome is the same.
Outcome solve(const Game& game, BoardBytes board, const Limits& limits, Effort effort,
              bool two_threads = false);

// Maps all that can be reached. Nothing if that is more than `most` positions.
std::optional<Extent> extent_of(const Game& game, BoardBytes board, std::uint32_t most);

// For a position that is known to be lost. It seldom takes a millisecond, and needs no budget.
Reason why_lost(const Game& game, BoardBytes board);
// In Simple Simon, the last card of each column that can never move. In other games, none.
Cards stuck_cards(const Game& game, BoardBytes board);

Proof prove(const Game& game, BoardBytes board, const Limits& limits);

}  // namespace patience
