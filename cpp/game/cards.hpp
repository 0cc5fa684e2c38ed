// Cards as small numbers, and sets of cards as bits.
#pragma once

#include <array>
#include <cstdint>

#include "support/bits.hpp"

namespace patience {

// 4 * rank + suit, with ranks from 1 (ace) to 13 (king). Zero stands for the bare table.
using Card = std::uint8_t;
// Bit n stands for card n, so a shift by four steps through a suit.
using Cards = std::uint64_t;

inline constexpr int kSuits = 4;
inline constexpr int kAce = 1;
inline constexpr int kKing = 13;
inline constexpr int kDeckSize = 52;
inline constexpr Card kTable = 0;
inline constexpr Cards kDeck = 0x00FF'FFFF'FFFF'FFF0;
inline constexpr Cards kOnePerRank = 0x1111'1111'1111'1111;

template <class T>
using PerCard = std::array<T, 56>;

constexpr int rank_of(Card card) { return card >> 2; }
constexpr int suit_of(Card card) { return card & 3; }
constexpr Card make_card(int rank, int suit) { return static_cast<Card>((4 * rank) + suit); }
constexpr bool is_parent(Card parent, Card card) { return rank_of(parent) == rank_of(card) + 1; }
constexpr Card own_parent(Card card) { return card + kSuits; }

constexpr Cards whole_rank(int rank) { return Cards{0xF} << (4 * rank); }
constexpr Cards whole_suit(int suit) { return (kOnePerRank << suit) & kDeck; }
constexpr Cards parents_of(Card card) { return whole_rank(rank_of(card) + 1); }

// Every card that has a parent among `parents`.
constexpr Cards children_of(Cards parents) {
    parents |= parents >> 2;
    parents |= parents >> 1;
    return ((parents & kOnePerRank) * 0xF) >> 4;
}

// One bit for each suit that has a card in the set: all ranks are folded into the lowest four bits.
constexpr Cards suits_in(Cards cards) {
    for (int half = 32; half >= kSuits; half /= 2) {
        cards |= cards >> half;
    }
    return cards & 0xF;
}

// The sizes of sets are worked out by hand, as not every x86-64 processor counts bits.
// How many cards of each rank, in that rank's four bits.
constexpr Cards count_by_rank(Cards cards) {
    cards -= (cards >> 1) & (5 * kOnePerRank);
    return (cards & (3 * kOnePerRank)) + ((cards >> 2) & (3 * kOnePerRank));
}
// For fewer than 16 cards.
constexpr int count_few(Cards cards) {
    return static_cast<int>((count_by_rank(cards) * kOnePerRank) >> 60);
}

}  // namespace patience
