// The next move, and the verdict on every other.
#pragma once

#include "coach/inquiry.hpp"

namespace patience::coach {

// A legal move and the verdict after it. `win` begins with it, or is empty.
struct Option {
    Move move;
    Verdict verdict;
    std::vector<Move> win;
};

// Playing the first move of `line`, and asking again, always ends in a win.
struct Hint {
    Verdict verdict = Verdict::kUnknown;
    Spent spent = Spent::kNothing;
    std::vector<Move> line;
    std::vector<Option> options;  // if `all` were asked for: the shortest wins first
};

Hint hint(const Table& table, bool all, Effort effort, Inquiry& inquiry);

// What the hint's move achieves, or why there is none.
Reason reason_for(const Table& table, const Hint& hint);

}  // namespace patience::coach
