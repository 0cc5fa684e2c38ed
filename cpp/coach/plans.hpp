// Tells a win as a few aims, and accounts for its moves that look wrong.
#pragma once

#include <string>

#include "game/table.hpp"

namespace patience::coach {

// It is not met before its moves, and is met after the last of them.
struct Aim {
    std::string words;  // such as "Empty column 9"
    int moves;
};

// The aims of a legal line, in order. They name no card that is hidden at its start.
std::vector<Aim> plan_of(const Table& start, std::span<const Move> line);

// Where the first move of a win goes against a rule of thumb: a sentence on how that is made good.
std::string excuse_for(const Table& table, std::span<const Move> line);

}  // namespace patience::coach
