#include "scorpion/blocking.hpp"

namespace patience::scorpion {

Blocking::Blocking(const Position& start) : start_(start) {
    for (Cards cards = start.in_play() & ~start.undealt(); cards != 0;) {
        const Card card = take_lowest(cards);
        if (start.under(card) == kTable) {
            on_table_ |= bit(card);
        } else {
            covers_[start.under(card)] = card;
        }
    }
    for (Cards cards = start.loose(); cards != 0;) {
        const Card card = take_lowest(cards);
        if (!is_king(card) && cover(own_parent(card)) != kTable) {
            needs_[card] = bit(cover(own_parent(card)));
        }
        if (has(start.face_down(), card)) {
            needs_[card] |= bit(cover(card) == own_child(card) ? card : cover(card));
        }
    }
    for (Cards cards = start.loose(); cards != 0;) {
        const Card card = take_lowest(cards);
        for (Cards waiting = needs_[card]; waiting != 0;) {
            const Card other = take_lowest(waiting);
            // A lower card's needs are complete already.
            waiting |= other < card ? 0 : needs_[other] & ~needs_[card];
            needs_[card] |= needs_[other];
        }
        for (Cards needed = needs_[card]; needed != 0;) {
            needed_by_[take_lowest(needed)] |= bit(card);
        }
    }
}

Pattern Blocking::pattern_of(const Position& position) const {
    Pattern pattern{position.loose(), start_.loose() & ~position.loose(), {}, 0};
    for (int column = 0; column < kReserveCards; ++column) {
        const Card card = start_.reserve_card(column);
        if (has(position.loose() & start_.undealt() & ~position.undealt(), card)) {
            pattern.landings.set(column, position.under(card));
        }
    }
    return pattern;
}

Pattern Blocking::without(Pattern pattern, Cards cards) const {
    pattern.loose &= ~cards;
    pattern.home &= ~cards;
    pattern.pinned &= ~cards;
    if ((cards & start_.undealt()) != 0) {
        for (int column = 0; column < kReserveCards; ++column) {
            if (has(cards, start_.reserve_card(column))) {
                pattern.landings.forget(column);
            }
        }
    }
    return pattern;
}

Pattern Blocking::after(const Pattern& pattern, Card card) const {
    Pattern next = without(pattern, bit(card));
    next.home |= needs_[card] | bit(card);
    return next;
}

bool Blocking::is_blocked(const Pattern& pattern, Card card) const {
    if ((needs_[card] & pattern.loose) != 0) {
        return true;
    }
    if (is_king(card)) {
        return is_unfinished(pattern, card) &&
               (has(pattern.pinned, card) ||
                columns_taken(pattern, pattern.home | needs_[card]) >= kColumns);
    }
    return landed_on(pattern, own_parent(card)) > 0 || carries_its_parent(pattern, card);
}

bool Blocking::is_unfinished(const Pattern& pattern, Card king) const {
    if (start_.finished_suit() == FinishedSuit::kStays) {
        return has(start_.in_play(), king);
    }
    const Card ace = make_card(kAce, suit_of(king));
    const Cards hindering = (whole_suit(suit_of(king)) & ~kKings) | bit(cover(ace));
    return (pattern.loose & hindering) != 0 || landed_on(pattern, ace) > 0;
}

// How many cards of the reserve are known to lie on a card, or on the table.
int Blocking::landed_on(const Pattern& pattern, Card card) const {
    int count = 0;
    for (int column = 0; column < kReserveCards && pattern.landings.any(); ++column) {
        count += pattern.landings.knows(column) && pattern.landings.under(column) == card ? 1 : 0;
    }
    return count;
}

// Follows the parent's column towards the table, for as long as the pattern says what lies there.
bool Blocking::carries_its_parent(const Pattern& pattern, Card card) const {
    const Cards home = (pattern.home | needs_[card] | ~start_.loose()) & kDeck & ~kKings;
    Cards passed = bit(card);
    // Any other card that is met twice shows that no position is like this.
    for (Card at = own_parent(card);;) {
        at = head_of(at, home & ~bit(card));
        if (has(passed, at)) {
            return true;
        }
        passed |= bit(at);
        if (!has(pattern.loose, at)) {
            return false;
        }
        if (!has(start_.undealt(), at)) {
            at = start_.under(at);
        } else {
            int column = 0;
            while (start_.reserve_card(column) != at) {
                ++column;
            }
            at = pattern.landings.knows(column) ? pattern.landings.under(column) : kTable;
        }
    }
}

// The cards that are known to lie on the table.
int Blocking::columns_taken(const Pattern& pattern, Cards home) const {
    int count = count_few(on_table_ & pattern.loose) + landed_on(pattern, kTable);
    for (Cards kings = (home | ~start_.loose()) & kKings; kings != 0;) {
        count += is_unfinished(pattern, take_lowest(kings)) ? 1 : 0;
    }
    return count;
}

}  // namespace patience::scorpion
