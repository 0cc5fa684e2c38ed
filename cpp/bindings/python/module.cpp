// The private module simplesimon._core: it converts arguments, releases the GIL, and calls the
// library, which knows nothing of Python.
#include <cstring>

#include "bindings/python/convert.hpp"

namespace patience::python {
namespace {

// These two run for every deal, and in Python would take a quarter of an easy one's time.

nb::bytes join_columns(const nb::tuple& columns) {
    std::string board;
    board.reserve(2 * kDeckSize);
    for (const nb::handle column : columns) {
        for (const nb::handle card : nb::cast<nb::tuple>(column)) {
            board += static_cast<char>(PyLong_AsLong(card.ptr()));
        }
        board += '\0';
    }
    if (PyErr_Occurred() != nullptr) {
        throw nb::python_error();
    }
    return nb::bytes(board.data(), board.empty() ? 0 : board.size() - 1);
}

// `made[code]` is the move of that code, or None until `make(code)` has given it.
nb::object look_up_moves(const nb::bytes& codes, const nb::list& made, const nb::callable& make) {
    const auto count = static_cast<Py_ssize_t>(codes.size() / sizeof(std::uint16_t));
    auto moves = nb::steal(PyTuple_New(count));
    for (Py_ssize_t at = 0; moves && at < count; ++at) {
        std::uint16_t code = 0;
        std::memcpy(&code, codes.c_str() + (at * sizeof code), sizeof code);
        auto move = nb::borrow(PyList_GetItem(made.ptr(), code));
        if (!move) {
            throw nb::python_error();
        }
        if (move.is_none()) {
            made[code] = move = make(code);
        }
        PyTuple_SetItem(moves.ptr(), at, move.release().ptr());
    }
    return moves;
}

nb::tuple to_tuple(const Outcome& outcome) {
    return nb::make_tuple(static_cast<int>(outcome.verdict), static_cast<int>(outcome.spent),
                          move_codes(outcome.moves), outcome.lower_bound, outcome.positions,
                          outcome.proving, outcome.shortening);
}

nb::tuple solve_board(std::string_view game, const nb::bytes& board, const nb::tuple& budgets,
                      int effort, bool two_threads) {
    const BoardBytes bytes = view(board);
    return to_tuple(run(budgets, [&](const Limits& limits) {
        return solve(game_of(game), bytes, limits, static_cast<Effort>(effort), two_threads);
    }));
}

nb::object explore_board(std::string_view game, const nb::bytes& board, std::uint32_t most) {
    const auto extent = extent_of(game_of(game), view(board), most);
    return extent ? nb::object(nb::make_tuple(extent->positions, extent->depth)) : nb::none();
}

}  // namespace

NB_MODULE(_core, module) {
    nb::set_leak_warnings(false);  // a daemon thread may still hold a Flag at exit
    nb::class_<Flag>(module, "Flag")
        .def(nb::init<const Flag*>(), nb::arg().none(), nb::keep_alive<1, 2>())
        .def("set", [](Flag& flag) { flag.raised = true; })
        .def("is_set", &Flag::is_set);
    module.def("join_columns", join_columns);
    module.def("look_up_moves", look_up_moves);
    module.def("solve", solve_board);
    module.def("explore", explore_board);
    for (const Part* part = Part::first; part != nullptr; part = part->next) {
        part->bind(module);
    }
}

}  // namespace patience::python
