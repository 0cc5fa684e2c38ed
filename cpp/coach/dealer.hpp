// Finds deals: at random, at a difficulty, and the deal of the day. All have PySolFC's numbers.
#pragma once

#include "coach/grading.hpp"

namespace patience::coach {

// The first three are the difficulties.
enum class Wish : std::uint8_t { kEasy, kMedium, kHard, kWinnable, kAny };

// A seed stands for an endless list of deals. This is the one at `place` in it.
struct Drawn {
    std::uint32_t number;
    std::uint32_t place;
};

std::uint32_t number_at(std::string_view seed, std::uint32_t place);

// The first deal from `place` on that is proved to fulfil the wish. `limits.positions` bounds each
// verdict, and a deal that needs more is passed over. Nothing if time runs out, or if the limits
// are too tight to prove it of any. For a player who waits it is `quick`: another deal is cheaper
// than a hard verdict on this one. With `fair` it is a deal that following the fair hints wins.
std::optional<Drawn> draw_deal(const Game& game, std::string_view seed, std::uint32_t place,
                               Wish wish, bool quick, bool fair, Limits limits);

// The first winnable deal of the list of a date, such as "2026-12-25". It must be the same for
// everyone, so only a proved loss is passed over, and an unknown verdict gives nothing.
std::optional<Drawn> daily_deal(const Game& game, std::string_view date, const Limits& limits);

}  // namespace patience::coach
