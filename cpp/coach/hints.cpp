#include "coach/hints.hpp"

#include "coach/circles.hpp"
#include "coach/commentary.hpp"

namespace patience::coach {
namespace {

// No hard move takes the time of the others: each gets a share, and then what is left.
std::vector<Outcome> after_each(const Table& table, std::span<const Move> moves, Effort effort,
                                Inquiry& inquiry) {
    std::vector<Outcome> outcomes(moves.size(), Outcome{.spent = Spent::kTime, .moves = {}});
    for (int round = 0; round < 2; ++round) {
        auto waiting = std::ranges::count(outcomes, Spent::kTime, &Outcome::spent);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (outcomes[index].spent == Spent::kTime) {
                outcomes[index] = inquiry.solve(table.after(moves[index]), effort, --waiting);
            }
        }
    }
    return outcomes;
}

// Keeps the options in order: wins by their length, then the undecided, then the lost.
void add_option(std::vector<Option>& options, const Option& option) {
    const auto rank = [](const Option& each) {
        return std::pair(each.verdict == Verdict::kWinnable ? -1 : static_cast<int>(each.verdict),
                         each.length);
    };
    options.insert(std::ranges::upper_bound(options, rank(option), {}, rank), option);
}

void judge_moves(const Table& table, Effort effort, Inquiry& inquiry, Hint& hint) {
    std::vector<Move> moves = table.legal_moves();
    if (hint.verdict == Verdict::kUnwinnable) {
        for (const Move move : moves) {
            add_option(hint.options, {move, Verdict::kUnwinnable, 0});
        }
        return;
    }
    if (!hint.line.empty()) {
        add_option(hint.options, {hint.line[0], hint.verdict, static_cast<int>(hint.line.size())});
        std::erase(moves, hint.line[0]);
    }
    const bool was_unknown = hint.verdict == Verdict::kUnknown;
    std::vector<Outcome> outcomes = after_each(table, moves, effort, inquiry);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        std::vector<Move>& win = outcomes[index].moves;
        if (outcomes[index].verdict == Verdict::kWinnable) {
            win.insert(win.begin(), moves[index]);
        }
        add_option(hint.options,
                   {moves[index], outcomes[index].verdict, static_cast<int>(win.size())});
        // What follows may be simpler to decide than the position itself.
        if (was_unknown && hint.options[0].move == moves[index]) {
            hint.verdict = outcomes[index].verdict;
            hint.line = std::move(win);
        }
    }
    hint.spent = hint.verdict == Verdict::kUnknown ? hint.spent : Spent::kNothing;
}

}  // namespace

Hint hint(const Table& table, bool all, Effort effort, Inquiry& inquiry) {
    Outcome outcome = inquiry.solve(table, effort);
    Hint found{outcome.verdict, outcome.spent, {}, {}};
    found.line = line_to_follow(table, std::move(outcome.moves), [&](const Table& other) {
        return inquiry.solve(other, effort).moves;
    });
    if (all && !table.is_won()) {
        judge_moves(table, effort, inquiry, found);
    }
    return found;
}

Reason reason_for(const Table& table, const Hint& hint) {
    if (hint.verdict == Verdict::kUnwinnable) {
        return comment_on_loss(table);
    }
    if (hint.verdict == Verdict::kUnknown) {
        constexpr std::array kCauses{"", "its budget of positions ran out",
                                     "its budget of time ran out", "its budget of memory ran out",
                                     "it was cancelled"};
        return {std::string("The search has no verdict: ") + kCauses[static_cast<int>(hint.spent)] +
                "."};
    }
    return {hint.line.empty() ? "The game is won." : comment_on_first(table, hint.line)};
}

}  // namespace patience::coach
