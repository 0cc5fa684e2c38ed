#include "simon/shortening/bound.hpp"

namespace patience::simon {
namespace {
constexpr int kNoWait = -1;
}  // namespace

LowerBound::LowerBound(const Deal& deal, Memory& memory)
    : deal_(deal), known_(memory), index_(memory) {
    const Position& start = deal.start();
    const Cards misplaced = start.key.breaks() | start.key.on_other_parent();
    Cards last_cards = start.last_cards();
    for (std::uint8_t column = 0; last_cards != 0; ++column) {
        Card above = kTable;
        for (Card card = take_lowest(last_cards); card != kTable; card = deal.dealt_on(card)) {
            column_of_[card] = column;
            if (has(misplaced, card)) {
                unmoved_from_[card] = bit(card) | (deal.buried_by(card) & misplaced);
                covered_by_[deal.dealt_on(card)] = card;
                next_under_[above] = card;
                above = card;
            }
        }
    }
}

int LowerBound::over_own_parent(const Position& position) const {
    const Key& key = position.key;
    int cards = 0;
    for (Cards lying = key.on_other_parent() & position.over_break & position.open &
                       ~(position.open >> kSuits);
         lying != 0;) {
        const Card card = take_lowest(lying);
        Card base = card;
        while (!has(key.odd, base)) {
            base = position.head_of(deal_.under(key, base));
        }
        cards += static_cast<int>(has(deal_.buried_by(base), own_parent(card)));
    }
    return cards;
}

int LowerBound::in_rings(const Position& position) {
    const Cards breaks = position.key.breaks();
    Known& recent = recent_[mix(breaks) % recent_.size()];
    if (recent.cards == breaks) {
        return recent.spare_moves;
    }
    Unmoved unmoved{};
    for (Cards tops = breaks & position.open; tops != 0;) {
        const Card top = take_lowest(tops);
        unmoved.cards |= unmoved_from_[top];
        unmoved.last[column_of_[top]] = top;
    }
    recent = {breaks, untie(unmoved)};
    return recent.spare_moves;
}

// The fewest spare moves that free these cards, given any number of empty columns.
int LowerBound::untie(Unmoved unmoved) {
    const std::uint32_t number = index_.find_or_add(
        mix(unmoved.cards), known_.size(),
        [&](std::uint32_t known) { return known_[known].cards == unmoved.cards; });
    if (number != known_.size()) {
        return known_[number].spare_moves;
    }
    known_.push({unmoved.cards, 0});

    // First the cards about which there is no choice: those that need not wait, and those that
    // wait for their own column.
    const Cards before = unmoved.cards;
    PerColumn<int> waits_for{};
    int spare_moves = 0;
    for (Cards left = 0; left != unmoved.cards;) {
        left = unmoved.cards;
        for (int column = 0; column < kColumns; ++column) {
            while (unmoved.last[column] != kTable) {
                waits_for[column] = column_waited_for(unmoved, column);
                if (waits_for[column] != kNoWait && waits_for[column] != column) {
                    break;
                }
                spare_moves += static_cast<int>(waits_for[column] == column);
                remove_last(unmoved, column);
            }
        }
    }
    if (unmoved.cards != 0) {
        spare_moves += unmoved.cards == before ? untie_ring(unmoved, waits_for) : untie(unmoved);
    }
    known_[number].spare_moves = spare_moves;
    return spare_moves;
}

// Every column now waits for one, so there is a ring. One of its last cards must move aside.
int LowerBound::untie_ring(const Unmoved& unmoved, const PerColumn<int>& waits_for) {
    int column = column_of_[std::countr_zero(unmoved.cards)];
    for (int step = 0; step < kColumns; ++step) {
        column = waits_for[column];
    }
    int fewest = kDeckSize;
    for (Cards tried = 0; !has(tried, column); column = waits_for[column]) {
        tried |= bit(column);
        Unmoved rest = unmoved;
        remove_last(rest, column);
        fewest = std::min(fewest, untie(rest));
    }
    return 1 + fewest;
}

void LowerBound::remove_last(Unmoved& unmoved, int column) const {
    unmoved.cards &= ~bit(unmoved.last[column]);
    unmoved.last[column] = next_under_[unmoved.last[column]];
}

// A king can leave from where it lies once its suit is finished, so it waits for all of that suit.
int LowerBound::column_waited_for(const Unmoved& unmoved, int column) const {
    const Card card = unmoved.last[column];
    for (Cards needed = rank_of(card) == kKing ? whole_suit(suit_of(card)) : bit(own_parent(card));
         needed != 0;) {
        const Card other = take_lowest(needed);
        if (has(unmoved.cards, covered_by_[other])) {
            return column_of_[other];
        }
    }
    return kNoWait;
}

}  // namespace patience::simon
