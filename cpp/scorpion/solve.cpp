#include "scorpion/solve.hpp"

#include <stdexcept>

#include "game/words.hpp"
#include "scorpion/glance.hpp"
#include "scorpion/search.hpp"
#include "search/explore.hpp"

namespace patience::scorpion {
namespace {

constexpr std::uint64_t kShortPositions = 10'000;
constexpr std::uint64_t kShortestPositions = 10'000'000;

// Says which budget ended the work, if one did.
template <class Work>
Spent within_budget(Work work) {
    try {
        work();
    } catch (const Stopped& stopped) {
        return stopped.spent;
    } catch (const std::bad_alloc&) {
        return Spent::kMemory;
    }
    return Spent::kNothing;
}

// A budget that ends here leaves the best win so far.
void shorten(Search& search, Budget& budget, Effort effort) {
    if (effort != Effort::kShortestUnbounded) {
        budget.narrow(effort == Effort::kShort ? kShortPositions : kShortestPositions);
    }
    within_budget([&] { search.shorten(); });
}

std::string line_of(const Pattern& knot, const Position& start) {
    std::string line = "loose";
    for (Cards cards = knot.loose; cards != 0;) {
        const Card card = take_lowest(cards);
        line.append(" ").append(code_of(card));
        for (int column = 0; column < kReserveCards; ++column) {
            if (card == start.reserve_card(column) && knot.landings.knows(column)) {
                const Card under = knot.landings.under(column);
                line.append("@").append(under == kTable ? "table" : code_of(under));
            }
        }
    }
    line += knot.home != 0 ? " home" : "";
    for (Cards cards = knot.home; cards != 0;) {
        line.append(" ").append(code_of(take_lowest(cards)));
    }
    return line + "\n";
}

}  // namespace

Outcome solve(const Position& start, const Limits& limits, Effort effort, Shortcuts shortcuts) {
    Budget budget(limits);
    Outcome outcome;
    if (shortcuts.glancing && is_lost_at_a_glance(start)) {
        outcome.spent = within_budget([&] {
            budget.spend_one();
            outcome.verdict = Verdict::kUnwinnable;
        });
        outcome.positions = budget.used();
        return outcome;
    }
    Memory memory(limits.bytes);
    Search search(start, budget, memory, shortcuts);
    outcome.spent = within_budget(
        [&] { outcome.verdict = search.find_win() ? Verdict::kWinnable : Verdict::kUnwinnable; });
    if (outcome.verdict == Verdict::kWinnable) {
        const std::uint64_t deciding = budget.used();
        if (effort != Effort::kQuick) {
            shorten(search, budget, effort);
        }
        outcome.shortening = budget.used() - deciding;
        outcome.moves = search.win();
        outcome.lower_bound = search.lower_bound();
        if (!wins(start, outcome.moves)) {
            throw std::logic_error("the search returned moves that do not win");
        }
    }
    outcome.positions = budget.used();
    return outcome;
}

Proof prove(const Position& start, const Limits& limits, Shortcuts shortcuts) {
    shortcuts.glancing = false;
    Budget budget(limits);
    Memory memory(limits.bytes);
    Search search(start, budget, memory, shortcuts);
    Proof proof;
    proof.spent = within_budget([&] {
        if (search.find_win()) {
            proof.verdict = Verdict::kWinnable;
            return;
        }
        std::string text = "knots\n";
        for (const Pattern& knot : search.proof()) {
            const std::string line = line_of(knot, start);
            memory.take(line.size());
            text += line;
        }
        proof.text = std::move(text);
        proof.verdict = Verdict::kUnwinnable;
    });
    proof.positions = budget.used();
    return proof;
}

std::optional<Extent> extent_of(const Position& start, std::uint32_t most) {
    struct Keyed {
        Position position;
        Key key = position.key();
    };
    return explore(Keyed{start}, most, [](const Keyed& from, auto visit) {
        for (const Move move : Moves(from.position)) {
            Position next = from.position;
            next.play(move);
            visit(Keyed{next});
        }
    });
}

}  // namespace patience::scorpion
