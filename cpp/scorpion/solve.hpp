// The verdict on a position, with a win or a proof of the loss.
#pragma once

#include "scorpion/knots.hpp"

namespace patience::scorpion {

Outcome solve(const Position& start, const Limits& limits, Effort effort, Shortcuts shortcuts = {});

// The body of a certificate, in the format of docs/scorpion.md.
Proof prove(const Position& start, const Limits& limits, Shortcuts shortcuts = {});

std::optional<Extent> extent_of(const Position& start, std::uint32_t most);

}  // namespace patience::scorpion
