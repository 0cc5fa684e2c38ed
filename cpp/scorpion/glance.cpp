#include "scorpion/glance.hpp"

namespace patience::scorpion {
namespace {

// Follows the parent's column towards the table, for as long as it is known what lies there.
bool lies_under_its_parent(const Position& position, Card card, Cards home, Cards in_place) {
    Cards passed = bit(card);
    for (Card at = own_parent(card);; at = position.under(at)) {
        at = head_of(at, home & ~bit(card));
        if (has(passed, at) || !has(in_place, at)) {
            return has(passed, at);
        }
        passed |= bit(at);
    }
}

// Sets aside one card after another that could go home, and gives those that are left. Nothing is
// assumed of the `unknown` cards, and a king has room as soon as any column could be empty. The
// `excused` cards are taken to be free.
// Asking whether a card would carry its parent takes most of the time, so that can be left out.
template <bool kAsksCarrying>
Cards left_waiting(const Position& position, Cards waiting, Cards unknown, Cards excused = 0) {
    const Cards placed = position.in_play() & ~unknown & ~position.undealt();
    const Cards home = placed & ~waiting & ~kKings;
    const Cards known = placed | position.undealt();
    Cards uncovered = ~placed & position.in_play();
    Cards face_up = ~position.face_down();
    for (int column = 0; column < kColumns; ++column) {
        uncovered |= bit(position.end(column));
    }
    PerCard<Cards> before{};  // what has gone home by the time that a card is uncovered
    for (Cards held = 0;;) {
        Cards ready = waiting & face_up & ~held & ((uncovered >> kSuits) | excused);
        if (ready == 0) {
            bool has_room = has(uncovered, kTable);
            for (int suit = 0; suit < kSuits; ++suit) {
                const Cards cards = whole_suit(suit) & position.in_play();
                has_room |= cards != 0 && (cards & waiting & ~kKings) == 0;
            }
            ready = has_room ? waiting & face_up & kKings : 0;
            if (ready == 0) {
                return waiting;
            }
        }
        const Card card = take_lowest(ready);
        const Card under = has(placed, card) ? position.under(card) : card;
        if constexpr (kAsksCarrying) {
            Cards needs = has(position.face_down(), card) ? before[card] : 0;
            if (!has(kKings | excused, card)) {
                needs |= before[own_parent(card)];
                if (lies_under_its_parent(position, card, home | needs, waiting & placed)) {
                    held |= bit(card);
                    continue;
                }
            }
            before[under] = has(placed, under) ? needs | (bit(card) & ~kKings) : 0;
            held = 0;
        }
        waiting &= ~bit(card);
        uncovered |= bit(has(known, under) ? under : kTable);
        face_up |= bit(under);
    }
}

}  // namespace

bool is_lost_at_a_glance(const Position& position) {
    return left_waiting<false>(position, position.loose(), 0) != 0 ||
           left_waiting<true>(position, position.loose(), 0) != 0;
}

Cards stuck_in_sight(const Position& position, Cards excused) {
    return left_waiting<true>(position, position.loose_in_sight(), position.hidden(), excused);
}

}  // namespace patience::scorpion
