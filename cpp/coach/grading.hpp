// Grades a deal by how forgiving it is: how many careless openings leave it winnable.
//
// The openings are drawn from the cards alone and the verdicts are exact, so a grade is the same on
// every machine and with every release of the solver.
#pragma once

#include <optional>

#include "coach/inquiry.hpp"

namespace patience::coach {

enum class Difficulty : std::uint8_t { kEasy, kMedium, kHard };

// Only a winnable deal has a grade, and only once every opening has its verdict.
struct Grade {
    Verdict verdict = Verdict::kUnknown;
    std::optional<double> forgiveness;
    Difficulty difficulty = Difficulty::kHard;
};

Grade grade(const Table& table, Inquiry& inquiry);

// For a winnable deal. It decides only as many openings as it must, the simplest first, and says no
// if the limits leave the answer open.
bool has_difficulty(const Table& table, Difficulty wanted, Inquiry& inquiry);

}  // namespace patience::coach
