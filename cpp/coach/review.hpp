// Finds where a lost game was lost, and why.
#pragma once

#include "coach/inquiry.hpp"

namespace patience::coach {

struct TurningPoint {
    Verdict verdict;  // on the last table; the rest is only for a loss
    // The moves before the last table that is proved winnable, or -1 if there is none.
    int moves_before;
    // Whether the table after that one is proved lost. It may not be if a budget ran out.
    bool is_proved;
};

// Throws std::invalid_argument for an illegal move.
TurningPoint turning_point(const Table& start, std::span<const Move> moves, Inquiry& inquiry);

// What a legal move takes that cannot be had back, in a player's words. It may be nothing.
Reason what_it_used(const Table& before, Move move);

struct Mistake {
    Reason why;  // in a player's words, with no card that the move leaves hidden
    Move better;
    int safe_moves;  // proved to keep the win
    int legal_moves;
};

// For a move that is known to lose a winnable game. Nothing if a budget ends first.
std::optional<Mistake> mistake_of(const Table& table, Move move, Inquiry& inquiry);

}  // namespace patience::coach
