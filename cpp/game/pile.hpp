// A list of cards that needs no heap, so that a whole table is cheap to copy.
#pragma once

#include <algorithm>
#include <span>

#include "game/cards.hpp"

namespace patience {

class Pile {
public:
    [[nodiscard]] const Card* begin() const { return cards_.data(); }
    [[nodiscard]] const Card* end() const { return cards_.data() + size_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Card operator[](int depth) const { return cards_[depth]; }
    // kTable if the pile is empty.
    [[nodiscard]] Card last() const { return empty() ? kTable : cards_[size_ - 1]; }
    // The pile's size if the card is not in it.
    [[nodiscard]] int depth_of(Card card) const {
        // From the end, where the cards that move are.
        for (int depth = size_ - 1; depth >= 0; --depth) {
            if (cards_[depth] == card) {
                return depth;
            }
        }
        return size_;
    }
    // For a card of the pile. kTable if it is the first.
    [[nodiscard]] Card under(Card card) const {
        return card == cards_[0] ? kTable : cards_[depth_of(card) - 1];
    }
    [[nodiscard]] Cards cards() const {
        Cards all = 0;
        for (const Card card : *this) {
            all |= bit(card);
        }
        return all;
    }

    void add(Card card) { cards_[size_++] = card; }
    void keep(int size) { size_ = static_cast<std::uint8_t>(size); }

    bool operator==(const Pile& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<Card, kDeckSize> cards_{};
    std::uint8_t size_ = 0;
};

}  // namespace patience
