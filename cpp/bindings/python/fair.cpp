// The fair player's part of the Python module. Each function gives None if a budget ended it.
#include <nanobind/stl/optional.h>

#include "bindings/python/convert.hpp"
#include "fair/coaching.hpp"

namespace patience::python {
namespace {

// Runs `work(table, limits)` without the GIL.
template <class Work>
auto think(std::string_view game, const nb::bytes& board, const nb::tuple& budgets, Work work) {
    const Table table(game_of(game), view(board));
    return run(budgets, [&](const Limits& limits) -> std::optional<decltype(work(table, limits))> {
        try {
            return work(table, limits);
        } catch (const Stopped&) {
            return std::nullopt;
        } catch (const std::bad_alloc&) {
            return std::nullopt;
        }
    });
}

nb::bytes codes_of(std::optional<Move> move) {
    return move_codes(move ? std::vector{*move} : std::vector<Move>());
}

nb::object fair_move(std::string_view game, const nb::bytes& board, const nb::tuple& budgets) {
    const auto found = think(game, board, budgets, [](const Table& table, const Limits& limits) {
        return fair::choose(fair::View(table), limits);
    });
    return found ? nb::object(codes_of(*found)) : nb::none();
}

nb::object fair_hint(std::string_view game, const nb::bytes& board, bool all,
                     const nb::tuple& budgets) {
    const auto found = think(game, board, budgets, [&](const Table& table, const Limits& limits) {
        return fair::hint(fair::View(table), all, limits);
    });
    if (!found) {
        return nb::none();
    }
    const auto& [advice, reason] = *found;
    nb::list options;
    for (const fair::Option& option : advice.options) {
        options.append(nb::make_tuple(codes_of(option.move), option.chance, option.is_mistake));
    }
    return nb::make_tuple(static_cast<int>(advice.verdict), advice.chance, codes_of(advice.move),
                          reason.text, reason.cards, options);
}

nb::object fair_review(std::string_view game, const nb::bytes& board, const nb::bytes& line,
                       const nb::tuple& budgets) {
    const std::vector<Move> moves = moves_in(line);
    const auto found = think(game, board, budgets, [&](const Table& table, const Limits& limits) {
        return fair::review(table, moves, limits);
    });
    if (!found) {
        return nb::none();
    }
    nb::list judged;
    for (const auto& [chance, cost, luck, is_mistake, best, why] : found->moves) {
        judged.append(
            nb::make_tuple(chance, cost, luck, is_mistake, codes_of(best), why.text, why.cards));
    }
    return nb::make_tuple(static_cast<int>(found->last.verdict), found->last.chance, judged);
}

const Part kFair([](nb::module_& module) {
    module.attr("FAIR_POSITIONS") = fair::kDefaultPositions;
    module.def("fair_move", fair_move);
    module.def("fair_hint", fair_hint);
    module.def("fair_review", fair_review);
});

}  // namespace
}  // namespace patience::python
