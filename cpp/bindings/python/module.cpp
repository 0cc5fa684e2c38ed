// The private module simplesimon._core: it converts arguments, releases the GIL, and calls the
// library, which knows nothing of Python.
#include <cstring>

#include "bindings/python/convert.hpp"

namespace patience::python {
namespace {

// These two run for every deal, and in Python would take a quarter of an easy one's time.

nb::bytes encode(const nb::tuple& columns, const nb::tuple& reserve, nb::handle face_down) {
    std::array<char, 2 * std::size_t{kDeckSize}> board{};
    std::size_t size = 0;
    const auto add = [&](nb::handle pile, bool hides) {
        const Py_ssize_t cards = PyTuple_Size(pile.ptr());
        if (cards < 0 || size + cards >= board.size()) {
            throw nb::value_error("a position is tuples of 52 cards at most");
        }
        for (Py_ssize_t at = 0; at < cards; ++at) {
            PyObject* card = PyTuple_GetItem(pile.ptr(), at);
            // No face-down card lies on one that is face up.
            hides = hides && PySet_Contains(face_down.ptr(), card) == 1;
            board[size++] = static_cast<char>(PyLong_AsLong(card) + (hides ? kFaceDown : 0));
        }
        ++size;
    };
    const bool hides = PySet_Size(face_down.ptr()) > 0;
    for (const nb::handle column : columns) {
        add(column, hides);
    }
    if (!reserve.empty() || size == 0) {
        add(reserve, false);
    }
    if (PyErr_Occurred() != nullptr) {
        throw nb::python_error();
    }
    return nb::bytes(board.data(), size - 1);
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
    const std::uint64_t searching = outcome.positions - outcome.proving - outcome.shortening;
    return nb::make_tuple(static_cast<int>(outcome.verdict), static_cast<int>(outcome.spent),
                          move_codes(outcome.moves), outcome.lower_bound, outcome.positions,
                          nb::make_tuple(searching, outcome.proving, outcome.shortening));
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
    module.def("encode", encode);
    module.def("look_up_moves", look_up_moves);
    module.def("solve", solve_board);
    module.def("explore", explore_board);
    for (const Part* part = Part::first; part != nullptr; part = part->next) {
        part->bind(module);
    }
}

}  // namespace patience::python
