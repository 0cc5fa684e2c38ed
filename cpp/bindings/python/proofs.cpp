// Proofs of a loss.
#include "bindings/python/convert.hpp"

namespace patience::python {
namespace {

nb::tuple prove_board(std::string_view game, const nb::bytes& board, const nb::tuple& budgets) {
    const BoardBytes bytes = view(board);
    const Proof proof =
        run(budgets, [&](const Limits& limits) { return prove(game_of(game), bytes, limits); });
    return nb::make_tuple(static_cast<int>(proof.verdict), static_cast<int>(proof.spent),
                          nb::bytes(proof.text.data(), proof.text.size()));
}

nb::tuple why_board_is_lost(std::string_view game, const nb::bytes& board) {
    const Reason reason = why_lost(game_of(game), view(board));
    return nb::make_tuple(reason.text, reason.cards);
}

const Part kProofs([](nb::module_& module) {
    module.def("prove", prove_board);
    module.def("why_lost", why_board_is_lost);
});

}  // namespace
}  // namespace patience::python
