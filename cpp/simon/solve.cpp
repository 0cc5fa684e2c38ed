#include "simon/solve.hpp"

#include "search/explore.hpp"
#include "simon/search/guide.hpp"
#include "simon/search/solvitaire.hpp"
#include "simon/shortening/shorten.hpp"
#include "simon/turns.hpp"

namespace patience::simon {
namespace {

// `find_win(deal, budget, outcome)` fills in the verdict, and returns the line of a win.
template <class FindWin>
Outcome solve_with(const Board& board, const Limits& limits, FindWin find_win) {
    const Deal deal(board);
    Budget budget(limits);
    Outcome outcome;
    try {
        const Line win = find_win(deal, budget, outcome);
        if (outcome.verdict == Verdict::kWinnable) {
            outcome.moves = in_columns(board, win);
        }
    } catch (const Stopped& stopped) {
        outcome.spent = stopped.spent;
    } catch (const std::bad_alloc&) {
        outcome.verdict = Verdict::kUnknown;
        outcome.spent = Spent::kMemory;
    }
    outcome.positions = budget.used();
    return outcome;
}

template <class Rules>
std::optional<Extent> extent_by(const Deal& deal, std::uint32_t most) {
    Memory memory(std::numeric_limits<std::size_t>::max());
    const Rules rules(deal, memory);
    return explore(deal.start(), most, [&](const Position& position, auto visit) {
        each_successor(rules, position, visit);
    });
}

}  // namespace

Outcome solve(const Board& board, const Limits& limits, Effort effort, bool two_threads) {
    return solve_with(board, limits, [&](const Deal& deal, Budget& budget, Outcome& outcome) {
        Line win = decide(deal, budget, two_threads, outcome);
        if (outcome.verdict == Verdict::kWinnable && effort != Effort::kQuick) {
            const std::uint64_t before = budget.used();
            outcome.lower_bound = shorten(deal, effort, budget, win);
            outcome.shortening = budget.used() - before;
        }
        return win;
    });
}

Outcome solve_solvitaire(const Board& board, const Limits& limits) {
    return solve_with(board, limits, [&](const Deal& deal, Budget& budget, Outcome& outcome) {
        Memory memory(limits.bytes);
        SolvitaireRules rules(deal, memory);
        Portfolio<Guide<SolvitaireRules>> portfolio(rules, kSolvitaireAttempts, memory);
        outcome.verdict = portfolio.finish(budget);
        Line win;
        if (outcome.verdict == Verdict::kWinnable) {
            add_strides(deal, deal.start(), portfolio.solution(), win);
        }
        return win;
    });
}

std::optional<Extent> extent_of(const Board& board, std::uint32_t most) {
    const Deal deal(board);
    return board.game().is_solvitaires ? extent_by<SolvitaireRules>(deal, most)
                                       : extent_by<StandardRules>(deal, most);
}

}  // namespace patience::simon
