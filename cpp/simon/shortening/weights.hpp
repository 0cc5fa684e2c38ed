// The beam's cost. Tables that are learned as the search's are take 40% more time for wins as
// short.
#pragma once

#include "simon/search/cost.hpp"

namespace patience::simon {

// clang-format off
inline constexpr Weights kBeamWeights{
    .crowded_stage = 5, .crowded_skeleton = 11, .haste = 0, .idle = 0, .untidy = 36, .split = 0,
    .count_after = 0, .ample = 2, .spare_move = 22,
    .terms = {
        // kLying
        22, 44, 60, 21,  22, 44, 60, 22,  22, 44, 59, 23,  22, 44, 59, 23,  22, 44, 58, 24,
        21, 44, 58, 25,  21, 44, 58, 26,  21, 44, 57, 26,  21, 44, 57, 27,  21, 44, 56, 28,
        21, 44, 56, 29,  21, 44, 56, 29,  21, 44, 13, 15,
        -5, 2, 3, 4, 6, 8, 9, 10,                                   // kBreaksUnder
        0, 6, 6,  2, 8, 8,  5, 10, 10,  7, 13, 13,  9, 15, 15,      // kParentsUnder
        0, 1,                                                       // kKingUnder
        // kRoom
        50, 35, 41, 41, 41,  22, 7, 13, 13, 13,  8, -6, 0, 0, 0,  8, -6, 0, 0, 0,  8, -6, 0, 0, 0,
        0, -7, -13, -20, -27, -33, -40, -47, -53, -60, -67,         // kTopsWithSpareParent
        0, -4, -9, -13, -17, -22, -26, -30, -35, -39, -43,          // kRunsWithParent
        23, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,                           // kTopsWithParent
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,                            // kColumnsWithParent
        48, 39, 29, 19, 10, 0, -10, -19, -29, -39, -48,             // kRanksOnTop
        0, -8, -17, -25, -33, -42, -50, -58, -67, -75, -83,         // kLinksLeft
        0,                                                          // kGone
    },
};
// clang-format on

}  // namespace patience::simon
