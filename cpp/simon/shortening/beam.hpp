// Search for a short win, keeping the most promising positions after each step.
#pragma once

#include "search/visited.hpp"
#include "simon/line.hpp"
#include "simon/rules.hpp"
#include "simon/search/cost.hpp"
#include "simon/shortening/bound.hpp"

namespace patience::simon {

// Every card is linked once, so only the other moves tell one win's length from another's. As a
// rule, each step of the beam is one of those, with the links that follow it.
class Beam {
public:
    // Single moves, splits among them, are slower, but pass through narrower gaps.
    enum class Gait : std::uint8_t { kStrides, kSingleMoves };

    Beam(StandardRules& rules, LowerBound& bound, const Weights& weights, Memory& memory)
        : rules_(rules),
          bound_(bound),
          weights_(weights),
          memory_(memory),
          cost_(rules.deal(), weights) {}

    // Whether it finds a win of at most `most_moves`, which is then the last that was `visited`.
    bool run(const Position& start, Gait gait, std::uint32_t width, int most_moves, Budget& budget,
             Visited<Position, Stride>& visited);

private:
    StandardRules& rules_;
    LowerBound& bound_;
    const Weights& weights_;
    Memory& memory_;
    Cost cost_;
};

}  // namespace patience::simon
