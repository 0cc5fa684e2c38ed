#include "engines.hpp"

#include "scorpion/reasons.hpp"
#include "scorpion/solve.hpp"
#include "simon/certificate.hpp"
#include "simon/reasons.hpp"
#include "simon/solve.hpp"

namespace patience {

Outcome solve(const Game& game, BoardBytes board, const Limits& limits, Effort effort,
              bool two_threads) {
    if (game.is_scorpion()) {
        return scorpion::solve(scorpion::Position(board, game), limits, effort);
    }
    // A build for the page leaves these rules out, as they have a search of their own.
#ifndef PATIENCE_WITHOUT_SOLVITAIRE
    if (game.is_solvitaires) {
        return simon::solve_solvitaire(simon::Board(board, game), limits);
    }
#endif
    return simon::solve(simon::Board(board, game), limits, effort, two_threads);
}

std::optional<Extent> extent_of(const Game& game, BoardBytes board, std::uint32_t most) {
    return game.is_scorpion() ? scorpion::extent_of(scorpion::Position(board, game), most)
                              : simon::extent_of(simon::Board(board, game), most);
}

Reason why_lost(const Game& game, BoardBytes board) {
    if (game.is_solvitaires) {
        return {"The search tried every line of play, and none wins."};
    }
    return game.is_scorpion() ? scorpion::why_lost(scorpion::Position(board, game))
                              : simon::why_lost(simon::Board(board, game));
}

Cards stuck_cards(const Game& game, BoardBytes board) {
    return game.is_scorpion() || game.is_solvitaires
               ? 0
               : simon::stuck_cards(simon::Board(board, game));
}

Proof prove(const Game& game, BoardBytes board, const Limits& limits) {
    if (game.is_scorpion()) {
        return scorpion::prove(scorpion::Position(board, game), limits);
    }
    const simon::Board simons(board, game);
    return game.is_solvitaires ? simon::prove_solvitaire(simons, limits)
                               : simon::prove(simons, limits);
}

}  // namespace patience
