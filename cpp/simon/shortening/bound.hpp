// A proved least number of moves to a win.
//
// A card that is not on its own parent must move there, kings aside. It needs a second move if it
// must get out of the way before that parent is uncovered. Such waits can form a ring, as where
// each of two cards buries the other's parent, and every ring costs one of its cards a spare move.
#pragma once

#include "simon/position.hpp"
#include "support/index.hpp"

namespace patience::simon {

class LowerBound {
public:
    LowerBound(const Deal& deal, Memory& memory);

    // The moves that each put a card on its own parent, or take off a suit that may stay.
    [[nodiscard]] int links(const Position& position) const {
        const Cards moving = deal_.suits_may_stay() ? kDeck : kDeck & ~whole_rank(kKing);
        return std::popcount(moving & ~position.key.on_own_parent() & ~position.key.gone());
    }
    // The least number of moves besides those.
    int spare_moves(const Position& position) {
        return over_own_parent(position) + in_rings(position);
    }
    // The cards that have been moved onto a break which buries their own parent.
    [[nodiscard]] int over_own_parent(const Position& position) const;
    // The spare moves of the breaks and the cards under them.
    [[gnu::noinline]] int in_rings(const Position& position);
    int operator()(const Position& position) { return links(position) + spare_moves(position); }

private:
    // The cards that still lie as at the start, on neither their own parent nor the table, in and
    // under a break: all of them, and the last in each column.
    struct Unmoved {
        Cards cards;
        PerColumn<Card> last;
    };
    struct Known {
        Cards cards;
        int spare_moves;
    };

    int untie(Unmoved unmoved);
    int untie_ring(const Unmoved& unmoved, const PerColumn<int>& waits_for);
    void remove_last(Unmoved& unmoved, int column) const;
    [[nodiscard]] int column_waited_for(const Unmoved& unmoved, int column) const;

    const Deal& deal_;
    PerCard<Cards> unmoved_from_{};  // a card and those of its kind under it
    PerCard<Card> next_under_{};
    PerCard<Card> covered_by_{};
    PerCard<std::uint8_t> column_of_{};
    Buffer<Known> known_;
    Index index_;
    // Most questions are about a stage that has just been asked about.
    std::array<Known, 512> recent_{};
};

}  // namespace patience::simon
