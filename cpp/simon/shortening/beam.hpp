// Search for a short win, keeping the most promising positions after each step.
#pragma once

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

    // The strides of a win of at most `most_moves`, if it finds one.
    std::optional<std::vector<Stride>> run(const Position& start, Gait gait, std::uint32_t width,
                                           int most_moves, Budget& budget);

private:
    StandardRules& rules_;
    LowerBound& bound_;
    const Weights& weights_;
    Memory& memory_;
    Cost cost_;
};

}  // namespace patience::simon
