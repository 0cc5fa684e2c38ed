// The player of Scorpion that does not peek. docs/fair-play.md has the method.
//
// An answer depends on the view and on `limits.positions` alone. So where time or memory runs out,
// or the caller cancels, there is no answer: these functions throw Stopped or std::bad_alloc.
#pragma once

#include "fair/sampling.hpp"

namespace patience::fair {

inline constexpr std::uint64_t kDefaultPositions = 100'000;

struct Advice {
    // Winnable if that needs no luck, and unwinnable if no luck would do. Both are proved.
    Verdict verdict = Verdict::kUnknown;
    int chance = 0;
    std::optional<Move> move;     // none in a game that is won or proved lost
    std::vector<Option> options;  // for the moves that were asked about
};

// Playing its move and asking again never goes in a circle. `asked` are legal moves.
Advice advise(const View& view, const Limits& limits, std::span<const Move> asked = {});

// The move of `advise`, in less time.
std::optional<Move> choose(const View& view, const Limits& limits);

// Whether following the hints of the default budget wins. False if the limits end first.
bool wins(Table table, Limits limits);

// Some of PySolFC's deals for which that was found ahead of time, under the standard rules: the
// step from each number to the next, from 0 on. A change to the player's moves outdates them.
std::span<const std::uint8_t> won_deal_gaps();

}  // namespace patience::fair
