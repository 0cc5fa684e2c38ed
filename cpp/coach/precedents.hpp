// Judges the moves of one table by what is known of the others. docs/coach.md has the method.
#pragma once

#include "game/table.hpp"

namespace patience::coach {

class Precedents {
public:
    // `win` is one from the table, or empty. Both must outlast this.
    Precedents(const Table& table, std::span<const Move> win);

    // The verdict after a legal move, and a win from there. Nothing if that takes a solve.
    [[nodiscard]] std::optional<Outcome> judge(Move move) const;
    // The outcome after a move, which must outlast this.
    void add(Move move, const Outcome& after) { cases_.push_back({move, &after}); }

private:
    struct Case {
        Move move;
        const Outcome* after;
    };

    [[nodiscard]] std::optional<Outcome> by_one_step(Move move, const Table& after) const;
    [[nodiscard]] std::optional<Outcome> by_the_same_win(Table table) const;

    const Table& table_;
    std::span<const Move> win_;
    std::vector<Card> landings_;  // what each move of the win lands on
    std::vector<Case> cases_;
};

}  // namespace patience::coach
