#include "scorpion/reasons.hpp"

#include "game/words.hpp"
#include "scorpion/knots.hpp"

namespace patience::scorpion {
namespace {

constexpr std::uint64_t kReasonPositions = 20'000;
constexpr int kMostNamed = 4;

Cards visible_cards(const Position& position) {
    return position.in_play() & ~position.face_down() & ~position.undealt();
}

// Such as "KS, 7H and 3C", or "KS, 7H, 3C and 5 other cards".
std::string list_of(Cards cards) {
    std::vector<std::string> names;
    while (cards != 0) {
        names.insert(names.begin(), code_of(take_lowest(cards)));
    }
    if (names.size() > kMostNamed) {
        names[kMostNamed - 1] = std::to_string(names.size() - kMostNamed + 1) + " other cards";
        names.resize(kMostNamed);
    }
    std::string list = names.front();
    for (std::size_t at = 1; at < names.size(); ++at) {
        list += (at + 1 < names.size() ? ", " : " and ") + names[at];
    }
    return list;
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
    return Reason{text, smallest};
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
    return {"A card that is still hidden can never be played. So its suit cannot be finished."};
}

Reason stuck(const Blocking& blocking, Cards cards) {
    const Cards shown = cards & visible_cards(blocking.start());
    std::string text = list_of(shown) + " can never be played. ";
    text += shown != cards || (cards & in_rings(blocking)) != 0
                ? "Some cards block each other for good, and not all of them are face up yet."
                : "Each waits for another of them, so none can go first.";
    if ((shown & kKings) != 0) {
        text += " A king needs an empty column, and no column can be emptied.";
    }
    return {text, shown};
}

// Cards of which some can go home, but never all.
Reason tangled(const Position& position, Cards cards) {
    const Cards shown = cards & visible_cards(position);
    std::string text = "Some cards that are still hidden";
    if (shown != 0) {
        text = list_of(shown) + (shown == cards ? "" : ", with what is still hidden,");
    }
    return {text + " cannot all be played. Whichever goes first, others end up blocked for good.",
            shown};
}

}  // namespace

Reason why_lost(const Position& position) {
    const Limits limits{.positions = kReasonPositions};
    Budget budget(limits);
    Memory memory(limits.bytes);
    Knots knots(position, budget, memory);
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
            return tangled(position, knots.covering(start)->loose);
        }
        return {std::string("The reserve has to be dealt") +
                (position.has_late_reserve() ? " when no other move is left" : "") +
                ", and it covers the first three columns. Whenever that is done, some cards end up "
                "blocked for good."};
    } catch (const Stopped&) {
        return {"Every order of play has been tried. In each, some cards end up blocked for good."};
    }
}

}  // namespace patience::scorpion
