// Keeps hints from going round in circles, though each is found with no memory of the last.
// docs/coach.md has the argument.
#pragma once

#include "game/table.hpp"

namespace patience::coach {

// Gives the same win for a table each time that it is asked, or no moves if its budget ends.
using WinFrom = std::function<std::vector<Move>(const Table&)>;

// `win`, unless first moves alone would lead into a circle. Then it is a win that leads out.
std::vector<Move> line_to_follow(const Table& table, std::vector<Move> win,
                                 const WinFrom& win_from);

}  // namespace patience::coach
