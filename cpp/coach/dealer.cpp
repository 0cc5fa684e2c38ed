#include "coach/dealer.hpp"

#include <numeric>

#include "coach/sha2.hpp"
#include "deals/deals.hpp"
#include "fair/player.hpp"

namespace patience::coach {
namespace {

// Plenty of deals, with numbers short enough to read out to a friend.
constexpr std::uint32_t kDeals = 9'999'999;
constexpr std::uint64_t kQuickVerdict = 2'000;
// The rarest wish is met by one deal in thirty, so only tight limits can fail so many.
constexpr std::uint32_t kMostTries = 10'000;

Table dealt(const Game& game, std::uint32_t number) {
    return {game, deals::deal(game, "", {number}, 1).bytes};
}

bool fulfils(const Table& table, Wish wish, Inquiry& inquiry) {
    return wish == Wish::kAny || (inquiry.verdict_on(table) == Verdict::kWinnable &&
                                  (wish == Wish::kWinnable ||
                                   has_difficulty(table, static_cast<Difficulty>(wish), inquiry)));
}

}  // namespace

std::uint32_t number_at(std::string_view seed, std::uint32_t place) {
    std::uint32_t remainder = 0;
    for (const char byte : sha256(std::string(seed) + " " + std::to_string(place))) {
        remainder = ((remainder * 256) + static_cast<std::uint8_t>(byte)) % kDeals;
    }
    return 1 + remainder;
}

std::optional<Drawn> draw_deal(const Game& game, std::string_view seed, std::uint32_t place,
                               Wish wish, bool quick, bool fair, Limits limits) {
    limits.positions = std::min(limits.positions, quick ? kQuickVerdict : limits.positions);
    fair &= game.is_scorpion();
    const auto gaps = fair::won_deal_gaps();
    const bool is_standard = game.finished_suit == FinishedSuit::kLeaves && !game.has_late_reserve;
    Inquiry inquiry(limits);
    for (std::uint32_t tries = 0; tries < kMostTries && !inquiry.must_stop(); ++tries, ++place) {
        // Finding a fair deal takes a game, so the first places go to those that are known.
        const bool is_listed = fair && place < gaps.size();
        std::uint32_t number = number_at(seed, place);
        if (is_listed) {
            number = std::accumulate(gaps.begin(), gaps.begin() + 1 + (number % gaps.size()), 0U);
        }
        const Table table = dealt(game, number);
        if (fulfils(table, wish, inquiry) &&
            (!fair || (is_listed && is_standard) || fair::wins(table, limits))) {
            return Drawn{number, place};
        }
    }
    return std::nullopt;
}

std::optional<Drawn> daily_deal(const Game& game, std::string_view date, const Limits& limits) {
    Inquiry inquiry(limits);
    const std::string seed = std::string(game.is_scorpion() ? "scorpion " : "").append(date);
    for (std::uint32_t place = 0;; ++place) {
        const std::uint32_t number = number_at(seed, place);
        const Verdict verdict = inquiry.verdict_on(dealt(game, number));
        if (verdict != Verdict::kUnwinnable) {
            return verdict == Verdict::kWinnable ? std::optional(Drawn{number, place})
                                                 : std::nullopt;
        }
    }
}

}  // namespace patience::coach
