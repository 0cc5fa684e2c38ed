// The coach's part of the Python module.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "bindings/python/convert.hpp"
#include "coach/commentary.hpp"
#include "coach/dealer.hpp"
#include "coach/hints.hpp"
#include "coach/review.hpp"

namespace patience::python {
namespace {

std::vector<std::string> comment_on(std::string_view game, const nb::bytes& board,
                                    const nb::bytes& line) {
    const std::vector<Move> moves = moves_in(line);
    return coach::comment_on(tables_along({game_of(game), view(board)}, moves).front(), moves);
}

nb::tuple comment_on_loss(std::string_view game, const nb::bytes& board) {
    const Reason reason = coach::comment_on_loss({game_of(game), view(board)});
    return nb::make_tuple(reason.text, reason.cards);
}

nb::tuple hint(std::string_view game, const nb::bytes& board, bool all, int effort,
               const nb::tuple& budgets) {
    const coach::Hint found =
        inquire(game, board, budgets, [&](const Table& table, coach::Inquiry& inquiry) {
            return coach::hint(table, all, static_cast<Effort>(effort), inquiry);
        });
    std::vector<Move> moves;
    std::vector<Verdict> verdicts;
    nb::list lengths;
    for (const auto& [move, verdict, win] : found.options) {
        moves.push_back(move);
        verdicts.push_back(verdict);
        lengths.append(win.empty() ? nb::none() : nb::object(nb::int_(win.size())));
    }
    return nb::make_tuple(static_cast<int>(found.verdict), static_cast<int>(found.spent),
                          move_codes(found.line), move_codes(moves), to_bytes(verdicts), lengths);
}

nb::tuple reason_for_hint(std::string_view game, const nb::bytes& board, int verdict, int spent,
                          const nb::bytes& line) {
    const Table table(game_of(game), view(board));
    const std::vector<Move> moves = moves_in(line);
    const Reason reason =
        coach::reason_for(tables_along(table, moves).front(),
                          {static_cast<Verdict>(verdict), static_cast<Spent>(spent), moves, {}});
    return nb::make_tuple(reason.text, reason.cards);
}

nb::tuple turning_point(std::string_view game, const nb::bytes& board, const nb::bytes& line,
                        const nb::tuple& budgets) {
    const std::vector<Move> moves = moves_in(line);
    const auto [verdict, moves_before, is_proved] =
        inquire(game, board, budgets, [&](const Table& table, coach::Inquiry& inquiry) {
            return coach::turning_point(table, moves, inquiry);
        });
    return nb::make_tuple(static_cast<int>(verdict), moves_before, is_proved);
}

nb::tuple grade(std::string_view game, const nb::bytes& board, const nb::tuple& budgets) {
    const coach::Grade found = inquire(game, board, budgets, coach::grade);
    return nb::make_tuple(static_cast<int>(found.verdict), found.forgiveness,
                          static_cast<int>(found.difficulty));
}

nb::object to_object(const std::optional<coach::Drawn>& drawn) {
    return drawn ? nb::object(nb::make_tuple(drawn->number, drawn->place)) : nb::none();
}

nb::object draw_deal(std::string_view game, std::string_view seed, std::uint32_t place, int wish,
                     bool quick, bool fair, const nb::tuple& budgets) {
    return to_object(run(budgets, [&](const Limits& limits) {
        return coach::draw_deal(game_of(game), seed, place, static_cast<coach::Wish>(wish), quick,
                                fair, limits);
    }));
}

nb::object daily_deal(std::string_view game, std::string_view date, const nb::tuple& budgets) {
    return to_object(run(budgets, [&](const Limits& limits) {
        return coach::daily_deal(game_of(game), date, limits);
    }));
}

const Part kCoach([](nb::module_& module) {
    module.def("comment_on", comment_on);
    module.def("comment_on_loss", comment_on_loss);
    module.def("with_card_names", coach::with_card_names);
    module.def("hint", hint);
    module.def("reason_for_hint", reason_for_hint);
    module.def("turning_point", turning_point);
    module.def("grade", grade);
    module.def("draw_deal", draw_deal);
    module.def("daily_deal", daily_deal);
});

}  // namespace
}  // namespace patience::python
