// The two sets of moves by which a deal can be played, as the searches see them. Whether a finished
// suit may stay is the deal's to know.
//
// Empty columns are all alike, so only one is offered, and a whole column is not moved into it.
#pragma once

#include "simon/count.hpp"
#include "simon/stride.hpp"

namespace patience::simon {

class MoveList {
public:
    MoveList() {}  // NOLINT(*-member-init, *-equals-default): clearing the moves is a real cost
    void add(CardMove move) { moves_[size_++] = move; }
    void add_each(Cards cards, Card onto) {
        while (cards != 0) {
            add({take_lowest(cards), onto});
        }
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const CardMove* begin() const { return moves_.data(); }
    [[nodiscard]] const CardMove* end() const { return moves_.data() + size_; }

private:
    // A card can go to the table, and each of ten last cards can take four cards or go up.
    std::array<CardMove, kDeckSize + (kColumns * (kSuits + 1)) + 1> moves_;
    std::size_t size_ = 0;
};

// With the taking off of each finished suit that has stayed: like a link, every win has that move.
inline void add_links(const Position& position, MoveList& moves) {
    moves.add_each(position.finished(), kUp);
    for (Cards links = position.links(); links != 0;) {
        const Card card = take_lowest(links);
        moves.add({card, own_parent(card)});
    }
}

inline void add_moves_to_other_suits(const Position& position, Cards cards, MoveList& moves) {
    for (cards &= children_of(position.last_cards()); cards != 0;) {
        const Card card = take_lowest(cards);
        for (Cards parents = position.ends & parents_of(card) & ~bit(own_parent(card));
             parents != 0;) {
            moves.add({card, take_lowest(parents)});
        }
    }
}

inline void add_moves_to_the_table(const Position& position, Cards cards, MoveList& moves) {
    moves.add_each(position.empty_columns() > 0 ? cards & ~position.key.on_table() : 0, kTable);
}

class StandardRules {
public:
    // Any run goes on any parent, which lets a stride dig and make room.
    static constexpr Stride::Ending kEnding = Stride::kEager;
    static constexpr bool kSendsUpSingles = false;

    StandardRules(const Deal& deal, Memory& memory)
        : deal_(deal), count_(deal, memory, Count::Kind::kStrict) {}

    [[nodiscard]] const Deal& deal() const { return deal_; }
    [[nodiscard]] const Position& start() const { return deal_.start(); }
    [[nodiscard]] Count& count() { return count_; }

    // The runs that have somewhere to go.
    static Cards movable(const Position& position) {
        return position.heads &
               (position.empty_columns() > 0 ? kDeck : children_of(position.last_cards()));
    }
    // Every move of these movable cards that is no link.
    static void add_shifts(const Position& position, Cards cards, MoveList& moves) {
        add_moves_to_other_suits(position, cards, moves);
        add_moves_to_the_table(position, cards, moves);
    }

    template <class Leaving>
    void play(Position& position, CardMove move, Leaving&& leaving) const {
        deal_.play(position, move, leaving);
    }

    // True is a proof. The count looks no further than a stage with `ample` slack.
    [[gnu::noinline]] bool is_lost(const Position& position, int ample = Count::kNeverAmple) {
        return !count_.is_alive(position, ample);
    }

private:
    const Deal& deal_;
    Count count_;
};

// Solvitaire's preset is easier than Simple Simon in that single cards go to the foundations, and
// harder in that a run lands only on its own suit or in an empty column.
class SolvitaireRules {
public:
    static constexpr Stride::Ending kEnding = Stride::kTidy;
    static constexpr bool kSendsUpSingles = true;

    SolvitaireRules(const Deal& deal, Memory& /*memory*/) : deal_(deal) {}

    [[nodiscard]] const Deal& deal() const { return deal_; }
    [[nodiscard]] const Position& start() const { return deal_.start(); }

    static Cards movable(const Position& position) { return position.heads; }
    static void add_shifts(const Position& position, Cards cards, MoveList& moves) {
        const Cards singles = cards & position.ends;
        moves.add_each(singles & (whole_rank(kAce) | (position.key.gone() << kSuits)), kUp);
        add_moves_to_other_suits(position, singles, moves);
        add_moves_to_the_table(position, cards, moves);
    }

    template <class Leaving>
    void play(Position& position, CardMove move, Leaving&& leaving) const {
        if (move.onto == kUp) {
            deal_.send_up(position, move.card, leaving);
        } else {
            deal_.play(position, move, leaving);
        }
    }

    // The count does not hold where single cards leave.
    static bool is_lost(const Position& /*position*/, int /*ample*/) { return false; }

private:
    const Deal& deal_;
};

template <class Rules>
MoveList every_move(const Position& position) {
    MoveList moves;
    add_links(position, moves);
    Rules::add_shifts(position, position.heads | position.run_tails(), moves);
    return moves;
}

template <class Rules, class Visit>
void each_successor(const Rules& rules, const Position& position, Visit&& visit) {
    for (const CardMove move : every_move<Rules>(position)) {
        Position after = position;
        rules.play(after, move, [](Card) {});
        visit(after);
    }
}

}  // namespace patience::simon
