// Judges moves by playing them out, each in the same guessed orders of the hidden cards.
#pragma once

#include "fair/instinct.hpp"

namespace patience::fair {

// A chance is a whole number of billionths, so that every build agrees on it.
inline constexpr int kCertain = 1'000'000'000;

struct Option {
    Move move;
    int chance = 0;
    bool is_mistake =
        false;  // it is worse than the best move beyond doubt, and by enough to matter
};

// Both spend about so many `positions`, and throw Stopped if the budget's time runs out.

// Drops one choice after another, as each falls behind, and gives the one that leads in the end.
Move race(const View& view, Choices choices, std::uint64_t positions, const Budget& budget);

// Fills in the options, of which the first is the best. Its chance does not depend on the others.
void measure(const View& view, std::span<Option> options, std::uint64_t positions,
             const Budget& budget);

}  // namespace patience::fair
