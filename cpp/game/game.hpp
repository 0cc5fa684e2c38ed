// A game with its rules, as one small value.
#pragma once

#include <cstdint>
#include <string_view>

namespace patience {

enum class Family : std::uint8_t { kSimpleSimon, kScorpion };

// What becomes of a run from king to ace at the end of a column. One that may stay leaves by a
// move.
enum class FinishedSuit : std::uint8_t { kLeaves, kMayStay, kStays };

struct Game {
    Family family = Family::kSimpleSimon;
    FinishedSuit finished_suit = FinishedSuit::kLeaves;
    // The reserve waits until every other move carries a whole column to an empty one.
    bool has_late_reserve = false;
    // Single cards go up, and a run lands only on its own suit.
    bool is_solvitaires = false;

    [[nodiscard]] constexpr bool is_scorpion() const { return family == Family::kScorpion; }
    [[nodiscard]] constexpr std::uint8_t width() const { return is_scorpion() ? 7 : 10; }
};

// `family` is "simple-simon" or "scorpion", and `rules` are as in docs/rules.md: switches or
// programs, joined by commas. Throws std::invalid_argument, with the cause, for any others.
Game game_named(std::string_view family, std::string_view rules = "standard");

}  // namespace patience
