#include "scorpion/reasons.hpp"

#include "game/words.hpp"
#include "scorpion/search.hpp"

namespace patience::scorpion {
namespace {

constexpr std::uint64_t kReasonPositions = 20'000;
constexpr int kMostNamed = 4;

Cards visible_cards(const Position& position) {
    return position.in_play() & ~position.face_down() & ~position.undealt();
}

// Of many cards the highest two will do.
Cards few_of(Cards cards) {
    for (const bool is_many = std::popcount(cards) > kMostNamed;
         is_many && std::popcount(cards) > 2;) {
        take_lowest(cards);
    }
    return cards;
}

std::string only_place_of(Card card) {
    return code_of(card) + " can go only on " + code_of(own_parent(card));
}

// The smallest ring of face-up cards in which each covers the parent of the one before.
std::optional<Reason> ring(const Blocking& blocking) {
    const Cards visible = visible_cards(blocking.start());
    const Cards plain = blocking.start().loose() & visible & (visible >> kSuits);
    Cards smallest = 0;
    for (Cards firsts = plain; firsts != 0;) {
        const Card first = take_lowest(firsts);
        Cards cards = 0;
        Card at = first;
        for (; has(plain & ~cards, at); at = blocking.cover(own_parent(at))) {
            cards |= bit(at);
        }
        if (at == first && (smallest == 0 || std::popcount(cards) < std::popcount(smallest))) {
            smallest = cards;
        }
    }
    if (smallest == 0) {
        return std::nullopt;
    }
    const auto first = static_cast<Card>(std::countr_zero(smallest));
    const Card second = blocking.cover(own_parent(first));
    std::string text = only_place_of(first) + ", which is covered by " + code_of(second) + ". ";
    if (std::popcount(smallest) == 2) {
        text += only_place_of(second) + ", which is covered by " + code_of(first) +
                ". Neither can go first.";
    } else {
        text += code_of(second) + " waits in the same way, and so on round a ring of " +
                std::to_string(std::popcount(smallest)) + " cards that comes back to " +
                code_of(first) + ". None of them can go first.";
    }
    return Reason{text, bit(first) | bit(own_parent(first)) | bit(second)};
}

// The cards in a ring. After `ring` has found none, each such ring has a face-down card in it.
Cards in_rings(const Blocking& blocking) {
    Cards found = 0;
    for (Cards cards = blocking.start().loose(); cards != 0;) {
        const Card card = take_lowest(cards);
        found |= blocking.needs(card) & bit(card);
    }
    return found;
}

// A few cards of which none can ever go home, and as few hidden ones as can be.
Cards stuck_cards(Knots& knots, const Pattern& start) {
    const Blocking& blocking = knots.blocking();
    const Cards hidden = ~visible_cards(blocking.start());
    for (const Cards left_out : {hidden | in_rings(blocking), hidden}) {
        if (const Pattern part = blocking.without(start, left_out); knots.knotted(part) != 0) {
            return knots.learn(part).loose;
        }
    }
    return knots.learn(start).loose;
}

// For when the cards that are to blame are all hidden.
Reason stuck_out_of_sight(const Position& position, Cards all_stuck) {
    for (Cards cards = visible_cards(position); cards != 0;) {
        const Card card = take_lowest(cards);
        const Card under = position.under(card);
        if (has(position.face_down(), under) && has(all_stuck | ~position.loose(), card)) {
            return {code_of(card) +
                        " can never leave the card beneath it. So that card stays face down, and "
                        "its suit cannot be finished.",
                    bit(card)};
        }
    }
    const std::string text = "A card that is still hidden can never be played. So ";
    for (Cards cards = visible_cards(position); cards != 0;) {
        if (const Card card = take_lowest(cards); (all_stuck & whole_suit(suit_of(card))) != 0) {
            return {text + "the suit of " + code_of(card) + " cannot be finished.", bit(card)};
        }
    }
    return {text + "its suit cannot be finished."};
}

Reason stuck(const Blocking& blocking, Cards cards) {
    const Cards visible = cards & visible_cards(blocking.start());
    const Cards shown = few_of(visible);
    std::string text = list_of(shown) + " can never be played. ";
    if (visible != cards || (cards & in_rings(blocking)) != 0) {
        text += "Some cards block each other for good, and not all of them are face up yet.";
    } else if (shown != cards) {
        text += "They are among " + std::to_string(std::popcount(cards)) +
                " cards that all wait for each other.";
    } else {
        text += "Each waits for another of them, so none can go first.";
    }
    if ((shown & kKings) != 0) {
        text += " A king needs an empty column, and no column can be emptied.";
    }
    return {text, shown};
}

// For cards of which some can go home, but never all. A card stands for all that it needs, so a
// few are enough to name.
Reason never_all_played(const Blocking& blocking, Cards cards) {
    const Cards visible = visible_cards(blocking.start()) & blocking.start().loose();
    Cards named = 0;
    for (int size = 0; size < kMostNamed; ++size) {
        Card best = kTable;
        Cards most = 0;
        for (Cards each = visible; each != 0;) {
            const Card card = take_lowest(each);
            const Cards covered = cards & (blocking.needs(card) | bit(card));
            if (std::popcount(covered) > std::popcount(most)) {
                best = card;
                most = covered;
            }
        }
        named |= bit(best) & kDeck;
        cards &= ~most;
    }
    if (named == 0) {
        return {"some cards that are still hidden cannot all be played."};
    }
    if (cards != 0) {
        return {list_of(named) + ", with some other cards, cannot all be played.", named};
    }
    constexpr std::array kEndings{" can never be played.", " cannot both be played.",
                                  " cannot all be played."};
    return {list_of(named) + kEndings[std::min(count_few(named), 3) - 1], named};
}

}  // namespace

Reason why_lost(const Position& position) {
    const Limits limits{.positions = kReasonPositions};
    Budget budget(limits);
    Memory memory(limits.bytes);
    Knots knots(position, budget, memory, {.glancing = false});
    const Pattern start = knots.blocking().pattern_of(position);
    if (const auto reason = ring(knots.blocking())) {
        return *reason;
    }
    try {
        if (const Cards all_stuck = knots.knotted(start); all_stuck != 0) {
            const Cards few = stuck_cards(knots, start);
            return (few & visible_cards(position)) != 0 ? stuck(knots.blocking(), few)
                                                        : stuck_out_of_sight(position, all_stuck);
        }
        if (!knots.untangle(start)) {
            const Reason few = never_all_played(knots.blocking(), knots.covering(start)->loose);
            return {"Whichever card goes first, others end up blocked for good. So " + few.text,
                    few.cards};
        }
        Search search(position, budget, memory, knots.shortcuts());
        search.find_win();
        Cards knotted = 0;
        for (const Pattern& knot : search.proof()) {
            knotted |= knot.loose;
        }
        const Reason few = never_all_played(knots.blocking(), knotted);
        // With no card to name, it points at where the reserve would fall.
        const Cards ends = bit(position.end(0)) | bit(position.end(1)) | bit(position.end(2));
        return {std::string("The reserve has to be dealt") +
                    (position.has_late_reserve() ? " when no other move is left" : "") +
                    ", and it covers the first three columns. Whenever that is done, " + few.text,
                few.cards != 0 ? few.cards : ends & kDeck};
    } catch (const Stopped&) {
        return {"Every line of play has been ruled out. There is no short reason for it."};
    }
}

}  // namespace patience::scorpion
