// Lines of play: in strides, in single moves, and in columns.
#pragma once

#include <vector>

#include "simon/stride.hpp"

namespace patience::simon {

using Line = std::vector<CardMove>;

// Adds the single moves of legal strides from `position`.
void add_strides(const Deal& deal, Position position, std::span<const Stride> strides, Line& line);

[[nodiscard]] bool is_legal(const Position& position, CardMove move);

// The moves of a line that are legal when their time comes, less each loop as it closes.
struct PlayedLine {
    PlayedLine(const Deal& deal, std::span<const CardMove> wanted);

    std::vector<Position> positions;  // the one before each move, and the last
    Line moves;
};

// Replays a win on the plain board. Throws std::logic_error if it is none.
std::vector<Move> in_columns(Board board, const Line& win);

}  // namespace patience::simon
