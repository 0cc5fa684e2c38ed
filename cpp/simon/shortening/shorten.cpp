#include "simon/shortening/shorten.hpp"

#include "simon/shortening/beam.hpp"
#include "simon/shortening/detours.hpp"
#include "simon/shortening/exact.hpp"
#include "simon/shortening/weights.hpp"

namespace patience::simon {
namespace {

constexpr std::uint32_t kWidth = 240;
constexpr std::uint32_t kWidest = 3 * kWidth;
// A win that is no more than this above the lower bound may well be the shortest.
constexpr int kUsualGap = 12;
constexpr std::uint64_t kShortestPositions = 20'000'000;
// A beam's width may grow by one for every so many positions of the exact search.
constexpr std::uint64_t kPositionsPerWidth = 400;
// How many places along a win are tried as the start of a better ending.
constexpr std::size_t kRestarts = 6;

class Shortener {
public:
    Shortener(const Deal& deal, Budget& budget, Line& win, int& lower_bound)
        : deal_(deal),
          budget_(budget),
          win_(win),
          lower_bound_(lower_bound),
          memory_(budget.bytes()),
          rules_(deal, memory_),
          bound_(deal, memory_),
          beam_(rules_, bound_, kBeamWeights, memory_) {
        lower_bound_ = bound_(deal.start());
    }

    void improve() {
        if (find_ending(0, Beam::Gait::kStrides, kWidth) ||
            std::ssize(win_) <= lower_bound_ + kUsualGap) {
            return;
        }
        for (auto width = kWidth; width <= kWidest && improve_ending(width); width *= 3) {
        }
    }

    // Raises the bound a move at a time. Wider beams keep pace, as a win in hand of just the
    // bound's length saves the last and largest search.
    void prove() {
        ExactSearch exact(rules_, bound_, memory_, budget_);
        const std::uint64_t before = budget_.used();
        for (std::uint64_t tried = kWidth; !is_optimal();) {
            if (const auto width = (budget_.used() - before) / kPositionsPerWidth;
                width > 3 * tried) {
                tried = width;
                const auto capped =
                    static_cast<std::uint32_t>(std::min<std::uint64_t>(width, 1 << 20));
                if (!find_ending(0, Beam::Gait::kStrides, capped)) {
                    find_ending(0, Beam::Gait::kSingleMoves, capped / 4);
                }
            } else if (auto win = exact.win_within(lower_bound_)) {
                win_ = std::move(*win);
            } else {
                ++lower_bound_;
            }
        }
    }

private:
    // A beam can miss the one narrow way through the opening. The win in hand knows that way, so
    // each failure keeps more of it. Says whether that gave a new win, which is worth another try.
    bool improve_ending(std::uint32_t width) {
        for (std::size_t restart = 0; restart < kRestarts && !is_optimal(); ++restart) {
            const std::size_t kept =
                win_.size() * restart * (restart + 1) / (kRestarts * (kRestarts + 1));
            if (find_ending(kept, Beam::Gait::kSingleMoves, width)) {
                return kept > 0;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_optimal() const { return lower_bound_ >= std::ssize(win_); }

    // Looks for a shorter win that opens with `kept` moves of the one in hand.
    bool find_ending(std::size_t kept, Beam::Gait gait, std::uint32_t width) {
        Position start = deal_.start();
        for (const CardMove move : std::span(win_).first(kept)) {
            deal_.play(start, move);
        }
        const auto ending =
            beam_.run(start, gait, width, static_cast<int>(win_.size() - kept) - 1, budget_);
        if (ending) {
            Line shorter(win_.begin(), win_.begin() + static_cast<std::ptrdiff_t>(kept));
            add_strides(deal_, start, *ending, shorter);
            win_ = std::move(shorter);
            drop_detours(deal_, win_, budget_);
        }
        return ending.has_value();
    }

    const Deal& deal_;
    Budget& budget_;
    Line& win_;
    int& lower_bound_;
    Memory memory_;
    StandardRules rules_;
    LowerBound bound_;
    Beam beam_;
};

}  // namespace

int shorten(const Deal& deal, Effort effort, Budget& budget, Line& win) {
    int lower_bound = 0;
    try {
        Shortener shortener(deal, budget, win, lower_bound);
        drop_detours(deal, win, budget);
        shortener.improve();
        if (effort == Effort::kShortest) {
            budget.narrow(kShortestPositions);
        }
        if (effort != Effort::kShort) {
            shortener.prove();
        }
    } catch (const Stopped&) {         // NOLINT(*-empty-catch)
    } catch (const std::bad_alloc&) {  // NOLINT(*-empty-catch)
    }
    return lower_bound;
}

}  // namespace patience::simon
