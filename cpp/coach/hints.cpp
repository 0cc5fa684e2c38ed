#include "coach/hints.hpp"

#include "coach/circles.hpp"
#include "coach/commentary.hpp"
#include "coach/precedents.hpp"

namespace patience::coach {
namespace {

// The verdict after each move, and a win from there. `win` is one from the table, or empty.
// No hard move takes the time of the others: each gets a share, and then what is left.
std::vector<Outcome> after_each(const Table& table, std::span<const Move> win,
                                std::span<const Move> moves, Effort effort, Inquiry& inquiry) {
    std::vector<Outcome> outcomes(moves.size(), Outcome{.spent = Spent::kTime, .moves = {}});
    // A win that follows from a precedent is not short.
    const bool takes_any_win = effort == Effort::kQuick;
    Precedents precedents(table, win.first(takes_any_win ? win.size() : 0));
    if (!win.empty()) {
        Outcome& hinted = outcomes[std::ranges::find(moves, win[0]) - moves.begin()];
        hinted = {.verdict = Verdict::kWinnable, .moves = {win.begin() + 1, win.end()}};
        precedents.add(win[0], hinted);
    }
    for (int round = 0; round < 2; ++round) {
        auto waiting = std::ranges::count(outcomes, Spent::kTime, &Outcome::spent);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (outcomes[index].spent != Spent::kTime) {
                continue;
            }
            --waiting;
            auto known = takes_any_win ? precedents.judge(moves[index]) : std::nullopt;
            outcomes[index] = known ? std::move(*known)
                                    : inquiry.solve(table.after(moves[index]), effort, waiting);
            precedents.add(moves[index], outcomes[index]);
        }
    }
    return outcomes;
}

// Keeps the options in order: wins by their length, then the undecided, then the lost.
void add_option(std::vector<Option>& options, Option option) {
    const auto rank = [](const Option& each) {
        return std::pair(each.verdict == Verdict::kWinnable ? -1 : static_cast<int>(each.verdict),
                         each.win.size());
    };
    const auto place = std::ranges::upper_bound(options, rank(option), {}, rank);
    options.insert(place, std::move(option));
}

void judge_moves(const Table& table, Effort effort, Inquiry& inquiry, Hint& hint) {
    std::vector<Move> moves = table.legal_moves();
    hint.options.reserve(moves.size());
    if (hint.verdict == Verdict::kUnwinnable) {
        for (const Move move : moves) {
            add_option(hint.options, {move, Verdict::kUnwinnable, {}});
        }
        return;
    }
    if (!hint.line.empty()) {  // Of equal wins, the hint's comes first.
        const auto hinted = std::ranges::find(moves, hint.line[0]);
        std::rotate(moves.begin(), hinted, hinted + 1);
    }
    std::vector<Outcome> outcomes = after_each(table, hint.line, moves, effort, inquiry);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        std::vector<Move>& win = outcomes[index].moves;
        if (outcomes[index].verdict == Verdict::kWinnable) {
            win.insert(win.begin(), moves[index]);
        }
        add_option(hint.options, {moves[index], outcomes[index].verdict, std::move(win)});
    }
    // What follows may be simpler to decide than the position itself.
    if (hint.verdict == Verdict::kUnknown && !hint.options.empty()) {
        hint.verdict = hint.options[0].verdict;
        hint.line = hint.options[0].win;
        hint.spent = hint.verdict == Verdict::kUnknown ? hint.spent : Spent::kNothing;
    }
}

// The shortest win that begins with a move which cannot be undone, and so leads into no circle.
const Option* first_for_good(const Table& table, std::span<const Option> options) {
    const int disorder = table.disorder();
    for (const Option& option : options) {
        if (!option.win.empty() && table.after(option.move).disorder() != disorder) {
            return &option;
        }
    }
    return nullptr;
}

}  // namespace

Hint hint(const Table& table, bool all, Effort effort, Inquiry& inquiry) {
    Outcome outcome = inquiry.solve(table, effort);
    Hint found{outcome.verdict, outcome.spent, std::move(outcome.moves), {}};
    const auto keep_out_of_circles = [&] {
        found.line = line_to_follow(table, std::move(found.line), [&](const Table& other) {
            return inquiry.solve(other, effort).moves;
        });
    };
    if (!all || table.is_won()) {
        keep_out_of_circles();
    } else if (effort != Effort::kQuick) {
        keep_out_of_circles();
        judge_moves(table, effort, inquiry, found);
    } else {
        judge_moves(table, effort, inquiry, found);
        if (const Option* sure = first_for_good(table, found.options)) {
            found.line = sure->win;
        } else {
            keep_out_of_circles();
        }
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
