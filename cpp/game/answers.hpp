// The form of the core's questions and answers, in any game.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/cards.hpp"
#include "game/game.hpp"
#include "support/budget.hpp"

namespace patience {

// The columns, buried card first, with a zero between one and the next. A reserve follows as one
// more column, in dealing order. kFaceDown is added to each card of a column that lies face down.
using BoardBytes = std::span<const std::uint8_t>;
inline constexpr std::uint8_t kFaceDown = 64;

// `card` moves with all that lies on it. Columns count from 0.
struct Move {
    Card card;
    std::uint8_t source;
    std::uint8_t target;

    bool operator==(const Move&) const = default;
};
// The target of a finished suit's king, or under Solvitaire's rules of a card that goes up alone.
inline constexpr std::uint8_t kFoundations = 15;
inline constexpr std::uint8_t kReserve = 14;
inline constexpr Move kDealReserve{0, kReserve, kReserve};

enum class Verdict : std::uint8_t { kUnknown, kWinnable, kUnwinnable };

// kShortest spends a fixed number of positions on it, kShortestUnbounded the whole budget.
enum class Effort : std::uint8_t { kQuick, kShort, kShortest, kShortestUnbounded };

struct Outcome {
    Verdict verdict = Verdict::kUnknown;
    Spent spent = Spent::kNothing;
    std::vector<Move> moves;
    int lower_bound = 0;
    // All the work, and the shares of it that were not the search for a first win.
    std::uint64_t positions = 0;
    std::uint64_t proving = 0;
    std::uint64_t shortening = 0;
};

struct Extent {
    std::uint32_t positions;  // column order aside
    std::uint32_t depth;      // the moves that it takes to reach the farthest
};

// Why a position is lost: sentences with cards as codes such as 7H, and the cards to point at.
struct Reason {
    std::string text;
    Cards cards = 0;
};

// What a certificate says between its start line and its end. No text leaves the checker to search.
struct Proof {
    Verdict verdict = Verdict::kUnknown;
    Spent spent = Spent::kNothing;
    std::string text;
    std::uint64_t positions = 0;
};

}  // namespace patience
