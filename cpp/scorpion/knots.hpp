// Finds the order in which the loose cards can go home, and learns from each dead end.
//
// A knot is a pattern in which no loose card can be the first to go home: each is blocked, or
// leads into a knot that was found before. docs/scorpion.md has the argument.
#pragma once

#include <optional>
#include <vector>

#include "scorpion/blocking.hpp"
#include "support/memory.hpp"

namespace patience::scorpion {

// With all of these off a knot is one position, and the search is a plain one.
struct Shortcuts {
    bool blocking = true;    // see a knot among some of the cards while others can still move
    bool commuting = true;   // widen it over the moves made that have no bearing on it
    bool bystanders = true;  // widen it over the loose cards that have no part in it
    bool any_deal = true;    // widen it over the cards that the reserve may fall on
    bool forcing = true;     // before a late reserve, try one order of moves that do not compete
    bool glancing = true;    // pass over what is lost at a glance, which leaves no knot to prove it
};

class Knots {
public:
    Knots(const Position& start, Budget& budget, Memory& memory, Shortcuts shortcuts = {})
        : blocking_(start), shortcuts_(shortcuts), budget_(budget), all_(memory), near_(memory) {}

    [[nodiscard]] const Blocking& blocking() const { return blocking_; }
    [[nodiscard]] Shortcuts shortcuts() const { return shortcuts_; }
    // In the order in which they were found.
    [[nodiscard]] const Buffer<Pattern>& all() const { return all_; }
    // A knot that covers the pattern, of those from number `first` on. Null if there is none.
    [[nodiscard]] const Pattern* covering(const Pattern& pattern, std::uint32_t first = 0) const;

    // The loose cards that block each other, or lead each other into known knots.
    [[nodiscard]] Cards knotted(const Pattern& pattern);
    // For a pattern with knotted cards: adds a knot that covers it, as wide as comes easily.
    Pattern learn(const Pattern& pattern);
    // An order in which all the loose cards can go home. If there is none, a knot now covers the
    // pattern. A card of the reserve whose landing is left open covers nothing.
    std::optional<std::vector<Card>> untangle(const Pattern& pattern);

private:
    void gather_near(const Pattern& pattern);
    [[nodiscard]] bool is_free(const Pattern& pattern, Card card) const;
    [[nodiscard]] Card first_free(const Pattern& pattern) const;
    [[nodiscard]] Cards tighten(Pattern pattern, Cards essential = 0);
    bool widen(Pattern& knot, const Pattern& wider, Cards essential = 0);
    void widen_over_landings(Pattern& knot);
    void widen_from_last(Pattern& knot, Cards cards);
    void widen_over_bystanders(Pattern& knot);

    Blocking blocking_;
    Shortcuts shortcuts_;
    Budget& budget_;
    Buffer<Pattern> all_;
    Buffer<Pattern> near_;  // those that the pattern in hand may lead into
};

}  // namespace patience::scorpion
