// Strides: several moves that a search takes as one, and judges only where they end.
#pragma once

#include "simon/position.hpp"

namespace patience::simon {

struct alignas(4) Stride {
    enum Ending : std::uint8_t {
        kAtOnce,
        // Every link follows.
        kTidy,
        // So does every move that makes room where there is little.
        kEager,
    };

    CardMove move;  // or none
    Ending ending;
    // After the move, so many more runs are parked, each from under the last.
    std::uint8_t digs;

    bool operator==(const Stride&) const = default;
};

// Whether the place that a move names is there, and is another than the card's own.
inline bool has_place(const Position& position, CardMove move) {
    return move.onto == kTable
               ? position.empty_columns() > 0 && !has(position.key.on_table(), move.card)
               : has(position.ends, move.onto);
}

// A parent among the `ends` of a position, or else the table.
inline Card parking_for(Card card, Cards ends) {
    const Cards parents = ends & parents_of(card);
    return parents == 0 ? kTable : lowest(parents);
}

// The runs with a parent to go to that are a whole column, while at most one column is empty.
// Failing those, and while none is empty, the ones that are a break.
inline Cards making_room(const Position& position, Cards staying) {
    const int empty = position.empty_columns();
    const Cards movable = position.heads & children_of(position.last_cards()) & ~staying;
    const Cards columns = empty <= 1 ? movable & position.key.on_table() : 0;
    return columns != 0 || empty > 0 ? columns : movable & position.key.breaks();
}

// Plays a stride on `position`, through `shift(move)` and `tidy()`.
template <class Shift, class Tidy>
void walk(const Deal& deal, const Position& position, Stride stride, Shift shift, Tidy tidy) {
    // A card that has just moved, and achieved nothing, is not sent straight back.
    Cards staying = 0;
    if (CardMove move = stride.move; move.card != kTable) {
        for (int digs = stride.digs;; --digs) {
            const Card under = deal.under(position.key, move.card);
            shift(move);
            const Card next = position.head_of(under);
            move = {next, parking_for(next, position.ends)};
            // A suit that leaves can cut the digging short.
            if (digs == 0 || !has(position.heads, next) || !has_place(position, move)) {
                break;
            }
        }
        staying = stride.digs == 0 && position.links() == 0 ? bit(stride.move.card) : 0;
    }
    while (stride.ending != Stride::kAtOnce) {
        tidy();
        const Cards cards = stride.ending == Stride::kEager ? making_room(position, staying) : 0;
        if (cards == 0) {
            return;
        }
        // The highest first, as a lower one may then go on it.
        const auto card = static_cast<Card>(std::bit_width(cards) - 1);
        shift({card, parking_for(card, position.ends)});
    }
}

}  // namespace patience::simon
