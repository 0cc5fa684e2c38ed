// What keeps a loose card from going home, in all the positions that one start leads to.
#pragma once

#include "scorpion/pattern.hpp"

namespace patience::scorpion {

class Blocking {
public:
    explicit Blocking(const Position& start);

    [[nodiscard]] const Position& start() const { return start_; }
    // The card that lies on this one at the start, or kTable.
    [[nodiscard]] Card cover(Card card) const { return covers_[card]; }
    // The cards that must go home first: those that cover its parent, or itself while it is face
    // down, and all that they need in turn.
    [[nodiscard]] Cards needs(Card card) const { return needs_[card]; }
    [[nodiscard]] Cards needed_by(Card card) const { return needed_by_[card]; }

    // All that there is to say of a position. It leaves open where an undealt reserve will land.
    [[nodiscard]] Pattern pattern_of(const Position& position) const;
    // Says no more of these cards than that they may be anywhere.
    [[nodiscard]] Pattern without(Pattern pattern, Cards cards) const;
    // The pattern at the moment when `card` is the first of its loose cards to go home.
    [[nodiscard]] Pattern after(const Pattern& pattern, Card card) const;

    // Whether `card` cannot be the first of the pattern's loose cards to go home.
    [[nodiscard]] bool is_blocked(const Pattern& pattern, Card card) const;
    // Whether the rules, or a loose card, keep the suit of this king from leaving.
    [[nodiscard]] bool is_unfinished(const Pattern& pattern, Card king) const;

private:
    [[nodiscard]] int landed_on(const Pattern& pattern, Card card) const;
    [[nodiscard]] bool carries_its_parent(const Pattern& pattern, Card card) const;
    [[nodiscard]] int columns_taken(const Pattern& pattern, Cards home) const;

    Position start_;
    Cards on_table_ = 0;
    PerCard<Card> covers_{};
    PerCard<Cards> needs_{};
    PerCard<Cards> needed_by_{};
};

}  // namespace patience::scorpion
