// The costs under Solvitaire's rules. These few numbers win in a third fewer positions than tables
// that are learned as the others are.
#pragma once

#include "search/portfolio.hpp"
#include "simon/search/cost.hpp"

namespace patience::simon {

constexpr Weights solvitaire_weights(int crowded_skeleton, int idle, int untidy) {
    Weights weights{.crowded_stage = 17,
                    .crowded_skeleton = crowded_skeleton,
                    .haste = 0,
                    .idle = idle,
                    .untidy = untidy,
                    .split = 6,
                    .count_after = 0,
                    .ample = 0,
                    .spare_move = 0,
                    .terms = {}};
    const auto set = [&](int index, int cost) {
        weights.terms[index] = static_cast<std::int8_t>(cost);
    };
    for (int rank = kAce; rank <= kKing; ++rank) {
        const int first = term::of_lying(make_card(rank, 0), 0);
        set(first, 18 - (rank / 3));
        set(first + 1, 27 - (rank / 3));
        set(first + 2, rank == kKing ? 24 : 25 + (2 * rank / 3));
        set(first + term::kAsBreak, 9);
    }
    set(term::kBreaksUnder, 2);
    for (int index = 0; index < term::kKingUnder - term::kParentsUnder; ++index) {
        set(term::kParentsUnder + index, (3 * (index / 3)) + (index % 3 == 0 ? 0 : 9));
    }
    set(term::kKingUnder + 1, -6);
    for (int slack = 0; slack <= term::kMostRoom; ++slack) {
        set(term::kRoom + slack, 26);
        set(term::kRoom + term::kMostRoom + 1 + slack, 8);
    }
    set(term::kTopsWithParent, -8);
    for (int count = 0; count <= kColumns; ++count) {
        set(term::kRunsWithParent + count, -5 * count / 2);
        set(term::kRanksOnTop + count, -6 * count);
        set(term::kLinksLeft + count, -5 * count);
    }
    set(term::kGone, -8);
    return weights;
}

inline constexpr std::array<Attempt<Weights>, 3> kSolvitaireAttempts{{
    {3000, solvitaire_weights(11, 25, 18)},
    {10'000, solvitaire_weights(11, 25, 20)},
    {30'000, solvitaire_weights(22, 0, 8)},
}};

}  // namespace patience::simon
