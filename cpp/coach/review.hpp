// Finds where a lost game was lost.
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

}  // namespace patience::coach
