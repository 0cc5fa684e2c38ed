#include "fair/player.hpp"

#include <utility>

#include "fair/exact.hpp"
#include "scorpion/glance.hpp"

namespace patience::fair {
namespace {

// Sampling has no end of its own, and gains nothing beyond this.
constexpr std::uint64_t kMostPositions = 100'000'000;

// Whether play ends in a knot or a standstill before any card turns up.
bool is_lost_in_sight(const Position& position, int& tries) {
    if (scorpion::stuck_in_sight(position) != 0) {
        return true;
    }
    if (position.has_reserve() || position.is_won()) {
        return false;
    }
    for (const Move move : scorpion::Moves(position)) {
        Position next = position;
        next.play(move);
        --tries;
        if (tries < 0 || next.hidden() != position.hidden() || !is_lost_in_sight(next, tries)) {
            return false;
        }
    }
    return true;
}

// The player's thoughts on one view.
class Thought {
public:
    Thought(const View& view, const Limits& limits)
        : view_(view), positions_(std::min(limits.positions, kMostPositions)), limits_(limits) {
        limits_.positions = positions_ / 2;
        const int hidden = view.unseen().size();
        for (int count = std::min(hidden, Exact::kMostHidden); count > 1; --count) {
            orders_ *= count;
        }
        const bool is_small = hidden <= Exact::kMostHidden && orders_ * 20 <= limits_.positions;
        if (int tries = 200; is_lost_in_sight(view.position(), tries)) {
            advice_.verdict = Verdict::kUnwinnable;
        } else if (view.position().is_won()) {
            advice_ = {Verdict::kWinnable, kCertain, {}, {}};
        } else if (!is_small || !within_budget([&] { search(); })) {
            exact_.reset();
            advice_.move = race(view, choices(is_small), positions_ / 8, budget_);
        }
    }

    [[nodiscard]] std::optional<Move> move() const { return advice_.move; }

    Advice with_chances(std::span<const Move> asked) {
        std::vector<Option> options(asked.size() + 1);
        for (std::size_t index = 0; index < options.size(); ++index) {
            options[index].move = index == 0 ? move().value_or(Move{}) : asked[index - 1];
        }
        if (move() && !(exact_ && within_budget([&] { count(options); }))) {
            measure(view_, options, positions_ / 16, budget_);
        }
        advice_.chance = move() && !exact_ ? options[0].chance : advice_.chance;
        for (Option& option : std::span(options).subspan(1)) {
            // What can be taken back costs nothing.
            if (option.move == move() || view_.position().is_idle(option.move)) {
                option = {option.move, advice_.chance};
            }
            option.chance = std::min(option.chance, advice_.chance);
            advice_.options.push_back(option);
        }
        return advice_;
    }

private:
    template <class Work>
    static bool within_budget(Work work) {
        try {
            work();
        } catch (const Stopped& stopped) {
            if (stopped.spent != Spent::kPositions) {
                throw;
            }
            return false;
        }
        return true;
    }

    [[nodiscard]] int chance_of(int won) const {
        return static_cast<int>(std::uint64_t{kCertain} * won / orders_);
    }

    void search() {
        exact_ = std::make_unique<Exact>(view_, limits_);
        const auto [won, best] = exact_->best();
        advice_.chance = chance_of(won);
        if (won == 0) {
            advice_.verdict = Verdict::kUnwinnable;
        } else {
            advice_.move = best;
            advice_.verdict = advice_.chance == kCertain ? Verdict::kWinnable : Verdict::kUnknown;
        }
    }

    void count(std::span<Option> options) {
        for (Option& option : options.subspan(1)) {
            if (!view_.position().is_idle(option.move)) {
                option.chance = chance_of(exact_->won_after(option.move));
                option.is_mistake = option.chance < advice_.chance;
            }
        }
    }

    // Where the exact search may have made an idle move, none must take it back.
    [[nodiscard]] Choices choices(bool without_idle) const {
        Choices found = choices_in(view_.position());
        for (int index = 0, size = std::exchange(found.size, 0); index < size; ++index) {
            if (!without_idle || !view_.position().is_idle(found.moves[index])) {
                found.moves[found.size] = found.moves[index];
                found.scores[found.size++] = found.scores[index];
            }
        }
        return found;
    }

    const View& view_;
    std::uint64_t positions_;
    Limits limits_;  // of the exact search
    Budget budget_{limits_};
    std::uint64_t orders_ = 1;
    std::unique_ptr<Exact> exact_;  // if it has run to its end
    Advice advice_;
};

}  // namespace

Advice advise(const View& view, const Limits& limits, std::span<const Move> asked) {
    return Thought(view, limits).with_chances(asked);
}

std::optional<Move> choose(const View& view, const Limits& limits) {
    return Thought(view, limits).move();
}

bool wins(Table table, Limits limits) {
    limits.positions = kDefaultPositions;
    try {
        // Only this loop sees the hidden cards, to spare the player a game that is lost.
        while (!scorpion::is_lost_at_a_glance(Position(table.bytes(), table.game()))) {
            const std::optional<Move> move = choose(View(table), limits);
            if (!move) {
                break;
            }
            table.play(*move);
        }
    } catch (const Stopped&) {
        return false;
    }
    return table.is_won();
}

}  // namespace patience::fair
