#include "scorpion/knots.hpp"

namespace patience::scorpion {

const Pattern* Knots::covering(const Pattern& pattern, std::uint32_t first) const {
    const Pattern* found = std::find_if(all_.begin() + first, all_.end(),
                                        [&](const Pattern& knot) { return knot.covers(pattern); });
    return found == all_.end() ? nullptr : found;
}

Cards Knots::knotted(const Pattern& pattern) {
    gather_near(pattern);
    return tighten(pattern);
}

Pattern Knots::learn(const Pattern& pattern) {
    Pattern knot = blocking_.without(pattern, pattern.loose & ~knotted(pattern));
    if (shortcuts_.any_deal) {
        widen_over_landings(knot);
    }
    if (shortcuts_.commuting) {
        widen_from_last(knot, knot.home);
    }
    // Most searches end after a knot or two, sooner than widening them over bystanders would pay.
    constexpr std::uint32_t kHastyKnots = 3;
    if (shortcuts_.bystanders && (!shortcuts_.glancing || all_.size() >= kHastyKnots)) {
        widen_over_bystanders(knot);
    }
    all_.push(knot);
    return knot;
}

std::optional<std::vector<Card>> Knots::untangle(const Pattern& pattern) {
    if (covering(pattern) != nullptr) {
        return std::nullopt;
    }
    std::vector<Card> order;
    order.reserve(kDeckSize);
    std::array<Pattern, kDeckSize + 1> line{pattern};
    gather_near(pattern);
    while (line[order.size()].loose != 0) {
        budget_.spend_one();
        const Pattern& now = line[order.size()];
        if (const Card card = first_free(now); card != kTable) {
            line[order.size() + 1] = blocking_.after(now, card);
            order.push_back(card);
            continue;
        }
        const Pattern knot = learn(now);
        for (; knot.covers(line[order.size()]); order.pop_back()) {
            if (order.empty()) {
                return std::nullopt;
            }
        }
        gather_near(line[order.size()]);
    }
    return order;
}

void Knots::gather_near(const Pattern& pattern) {
    Pattern any_later = pattern;
    any_later.home = kDeck;
    near_.resize(0);
    for (const Pattern& knot : all_) {
        if (knot.covers(any_later)) {
            near_.push(knot);
        }
    }
}

bool Knots::is_free(const Pattern& pattern, Card card) const {
    if (blocking_.is_blocked(pattern, card)) {
        return false;
    }
    const Pattern next = blocking_.after(pattern, card);
    return std::ranges::none_of(near_, [&](const Pattern& knot) { return knot.covers(next); });
}

// A king is moved only if nothing else is free, as it may yet leave from where it lies.
Card Knots::first_free(const Pattern& pattern) const {
    Card moving_king = kTable;
    for (Cards cards = pattern.loose; cards != 0;) {
        const Card card = take_lowest(cards);
        if ((blocking_.needs(card) & pattern.loose) == 0 && is_free(pattern, card)) {
            if (!is_king(card) || !blocking_.is_unfinished(pattern, card)) {
                return card;
            }
            moving_king = card;
        }
    }
    return moving_king;
}

// Sets aside one free card after another, and returns the loose cards that are left: the largest
// knot within the pattern. It gives up, with none, if one of the `essential` cards comes free.
Cards Knots::tighten(Pattern pattern, Cards essential) {
    budget_.spend_one();
    Cards held = 0;  // by something other than their needs
    for (Cards waiting = pattern.loose; waiting != 0;) {
        const Card card = take_lowest(waiting);
        if ((blocking_.needs(card) & pattern.loose) != 0) {
            continue;
        }
        if (!is_free(pattern, card)) {
            held |= bit(card);
        } else if (has(essential, card) || !shortcuts_.blocking) {
            return 0;
        } else {
            pattern = blocking_.without(pattern, bit(card));
            waiting |= (blocking_.needed_by(card) | held) & pattern.loose;
            held = 0;
        }
    }
    return pattern.loose;
}

// Replaces the knot if there is one within the wider pattern.
bool Knots::widen(Pattern& knot, const Pattern& wider, Cards essential) {
    const Cards stuck = tighten(wider, essential);
    if (stuck != 0) {
        knot = blocking_.without(wider, wider.loose & ~stuck);
    }
    return stuck != 0;
}

void Knots::widen_over_landings(Pattern& knot) {
    for (int column = 0; column < kReserveCards; ++column) {
        if (knot.landings.knows(column)) {
            Pattern wider = knot;
            wider.landings.forget(column);
            widen(knot, wider);
        }
    }
}

// Tries the knot without each of these cards. Of cards that need each other the last is tried
// first, and one that must stay keeps all that it needs.
void Knots::widen_from_last(Pattern& knot, Cards cards) {
    while (cards != 0) {
        Card card = kTable;
        for (Cards later = cards; later != 0; later &= blocking_.needed_by(card)) {
            card = take_lowest(later);
        }
        cards &= ~bit(card);
        if (!widen(knot, blocking_.without(knot, bit(card)))) {
            cards &= ~blocking_.needs(card);
        }
    }
}

// Leaving out the first of a chain of loose cards lets in more positions. Leaving out the last only
// makes the knot shorter to write and to explain.
void Knots::widen_over_bystanders(Pattern& knot) {
    Cards essential = 0;
    for (Cards untried = knot.loose; untried != 0;) {
        const Card card = take_lowest(untried);
        if ((blocking_.needs(card) & ~blocking_.needed_by(card) & knot.loose) != 0) {
            continue;
        }
        if (widen(knot, blocking_.without(knot, bit(card)), essential)) {
            untried = knot.loose & ~essential;
        } else {
            essential |= bit(card);
        }
    }
    widen_from_last(knot, knot.loose & ~essential);
}

}  // namespace patience::scorpion
