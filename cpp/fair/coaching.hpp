// The fair player as a coach: its hints in words, and its review of a game.
#pragma once

#include "fair/player.hpp"

namespace patience::fair {

struct Hint {
    Advice advice;  // with `all`, its options are every legal move, the best first
    Reason reason;
};

// These throw as `advise` does.
Hint hint(const View& view, bool all, const Limits& limits);

// One move of a game. The chance after it is `chance - cost + luck`, up to the estimates' errors.
struct Judged {
    int chance;  // before the move
    int cost;
    int luck;  // what the cards that it showed gave, or took
    bool is_mistake;
    std::optional<Move> best;
    Reason why;  // what a mistake used up, where that can be named
};

struct Review {
    Advice last;
    std::vector<Judged> moves;
};

// Judges each move by the view before it. Throws std::invalid_argument for an illegal one.
Review review(const Table& start, std::span<const Move> moves, const Limits& limits);

}  // namespace patience::fair
