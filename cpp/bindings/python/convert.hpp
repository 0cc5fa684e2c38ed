// What the parts of the Python module share: arguments in, answers out, and the GIL let go.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <atomic>

#include "coach/inquiry.hpp"

namespace patience::python {

namespace nb = nanobind;

struct Flag {
    explicit Flag(const Flag* parent) : parent(parent) {}
    [[nodiscard]] bool is_set() const { return raised || (parent != nullptr && parent->is_set()); }

    const Flag* parent;
    std::atomic<bool> raised = false;
};

// Python's `Game.name`: the family, and then a space and any switches.
inline Game game_of(std::string_view name) {
    if (name == "solvitaire") {
        return game_named("simple-simon", name);
    }
    const std::size_t space = name.find(' ');
    return space == std::string_view::npos
               ? game_named(name)
               : game_named(name.substr(0, space), name.substr(space + 1));
}

inline BoardBytes view(const nb::bytes& board) {
    return {static_cast<const std::uint8_t*>(board.data()), board.size()};
}

template <class T>
nb::bytes to_bytes(const std::vector<T>& items) {
    return nb::bytes(items.data(), items.size() * sizeof(T));
}

// One number a move, so that Python can look it up instead of building it.
inline void add_codes(const std::vector<Move>& moves, std::vector<std::uint16_t>& codes) {
    std::size_t at = codes.size();
    codes.resize(at + moves.size());
    for (const Move move : moves) {
        codes[at++] = (move.card << 8) | (move.source << 4) | move.target;
    }
}

inline nb::bytes move_codes(const std::vector<Move>& moves) {
    std::vector<std::uint16_t> codes;
    add_codes(moves, codes);
    return to_bytes(codes);
}

// Runs `work(limits)` without the GIL. Python handles signals only when asked, so it is asked now
// and then, and what a handler raises (KeyboardInterrupt, as a rule) ends the work.
template <class Work>
auto run(const nb::tuple& budgets, Work work) {
    using Clock = std::chrono::steady_clock;
    static constexpr auto kSignalInterval = std::chrono::milliseconds(20);
    const Flag* flag = budgets[3].is_none() ? nullptr : nb::cast<const Flag*>(budgets[3]);
    const Limits limits{nb::cast<std::uint64_t>(budgets[0]), nb::cast<double>(budgets[1]),
                        nb::cast<std::size_t>(budgets[2]),
                        [flag, due = Clock::now() + kSignalInterval]() mutable {
                            if (Clock::now() >= due) {
                                const nb::gil_scoped_acquire held;
                                if (PyErr_CheckSignals() != 0) {
                                    throw nb::python_error();
                                }
                                due = Clock::now() + kSignalInterval;
                            }
                            return flag != nullptr && flag->is_set();
                        }};
    const nb::gil_scoped_release released;
    return work(limits);
}

// Three bytes a move: card, source and target.
inline std::vector<Move> moves_in(const nb::bytes& line) {
    std::vector<Move> moves;
    for (BoardBytes rest = view(line); rest.size() >= 3; rest = rest.subspan(3)) {
        moves.push_back({rest[0], rest[1], rest[2]});
    }
    return moves;
}

// Runs `work(table, inquiry)` without the GIL.
template <class Work>
auto inquire(std::string_view game, const nb::bytes& board, const nb::tuple& budgets, Work work) {
    const Table table(game_of(game), view(board));
    return run(budgets, [&](const Limits& limits) {
        coach::Inquiry inquiry(limits);
        return work(table, inquiry);
    });
}

// Each part adds its functions to the module by defining one of these, at file scope.
struct Part {
    using Bind = void (*)(nb::module_&);
    explicit Part(Bind bind) noexcept : bind(bind), next(std::exchange(first, this)) {}

    static inline const Part* first = nullptr;
    Bind bind;
    const Part* next;
};

}  // namespace patience::python
