// Plans, mistakes and puzzles.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/python/convert.hpp"
#include "coach/plans.hpp"
#include "coach/review.hpp"
#include "game/words.hpp"
#include "puzzles/mining.hpp"

namespace patience::python {
namespace {

std::vector<std::pair<std::string, int>> plan(std::string_view game, const nb::bytes& board,
                                              const nb::bytes& line) {
    std::vector<std::pair<std::string, int>> aims;
    for (const auto& [words, moves] :
         coach::plan_of({game_of(game), view(board)}, moves_in(line))) {
        aims.emplace_back(words, moves);
    }
    return aims;
}

nb::object mistake(std::string_view game, const nb::bytes& board, const nb::bytes& move,
                   const nb::tuple& budgets) {
    const Move fatal = moves_in(move).at(0);
    const auto found =
        inquire(game, board, budgets, [&](const Table& table, coach::Inquiry& inquiry) {
            return coach::mistake_of(table, fatal, inquiry);
        });
    return found ? nb::object(nb::make_tuple(found->why.text, found->why.cards,
                                             move_codes({found->better}), found->safe_moves,
                                             found->legal_moves))
                 : nb::none();
}

nb::object puzzle(std::string_view game, std::string_view seed, std::uint32_t place, int level,
                  const nb::tuple& budgets) {
    const auto found = run(budgets, [&](const Limits& limits) {
        return puzzles::find_puzzle(game_of(game), seed, place, level, limits);
    });
    return found ? nb::object(nb::make_tuple(found->place, found->name, text_of(found->table),
                                             puzzles::name_of(found->goal.kind), found->words,
                                             found->level, move_codes(found->moves),
                                             found->goal.card))
                 : nb::none();
}

const Part kTeaching([](nb::module_& module) {
    module.def("plan", plan);
    module.def("mistake", mistake);
    module.def("puzzle", puzzle);
});

}  // namespace
}  // namespace patience::python
