#include "simon/board.hpp"

#include <algorithm>
#include <stdexcept>

namespace patience::simon {

Board::Board(BoardBytes columns, const Game& game) : game_(game) {
    if (std::ranges::count(columns, 0) != kColumns - 1) {
        throw std::invalid_argument("a position has ten columns");
    }
    Cards seen = 0;
    int index = 0;
    for (const Card card : columns) {
        if (card == 0) {
            ++index;
        } else if (rank_of(card) < kAce || rank_of(card) > kKing) {
            throw std::invalid_argument("a position holds something that is no card");
        } else if (has(seen, card)) {
            throw std::invalid_argument("a position holds a card twice");
        } else {
            seen |= bit(card);
            column_of_[card] = index;
            cards_[index][heights_[index]++] = card;
        }
    }
    for (int suit = 0; suit < kSuits; ++suit) {
        const Cards present = seen & whole_suit(suit);
        const bool has_gap = ((present << kSuits) & kDeck & ~present) != 0;
        if (has_gap || (present != 0 && present != whole_suit(suit) && !game.is_solvitaires)) {
            throw std::invalid_argument("a position holds only part of a suit");
        }
    }
    for (index = 0; index < kColumns; ++index) {
        clear_finished_suits(index);
    }
}

bool Board::is_won() const { return heights_ == PerColumn<std::uint8_t>{}; }

std::uint8_t Board::empty_column() const {
    return std::ranges::find(heights_, 0) - heights_.begin();
}

bool Board::play(Move move) {
    const auto [card, source, target] = move;
    if (source >= kColumns || source == target || heights_[source] == 0) {
        return false;
    }
    if (target >= kColumns) {
        return target == kFoundations && send_up(card, source);
    }
    const int length = 1 + rank_of(card) - rank_of(column(source).back());
    if (length < 1 || length > heights_[source]) {
        return false;
    }
    if (heights_[target] > 0) {
        const Card parent = column(target).back();
        const bool takes_any_suit = !game_.is_solvitaires || length == 1;
        if (takes_any_suit ? !is_parent(parent, card) : parent != own_parent(card)) {
            return false;
        }
    }
    // The cards are copied as they are checked, and count only once the heights change.
    const Card* run = &cards_[source][heights_[source] - length];
    Card* landed = &cards_[target][heights_[target]];
    bool is_run = true;
    for (int at = 0; at < length; ++at) {
        is_run &= run[at] == card - (kSuits * at);
        landed[at] = run[at];
        column_of_[run[at]] = target;
    }
    if (!is_run) {
        return false;
    }
    heights_[source] -= length;
    heights_[target] += length;
    clear_finished_suits(source);
    clear_finished_suits(target);
    return true;
}

bool Board::send_up(Card card, int source) {
    if (game_.finished_suit == FinishedSuit::kMayStay) {
        const bool is_finished =
            run_length(source) == kKing && column(source).last(kKing).front() == card;
        heights_[source] -= is_finished ? kKing : 0;
        return is_finished;
    }
    if (!game_.is_solvitaires || column(source).back() != card ||
        std::ranges::count(column(column_of_[card - kSuits]), card - kSuits) != 0) {
        return false;
    }
    --heights_[source];
    clear_finished_suits(source);
    return true;
}

int Board::run_length(int index) const {
    const auto cards = column(index);
    const int height = heights_[index];
    int length = std::min(1, height);
    while (length < height && cards[height - length - 1] == own_parent(cards[height - length])) {
        ++length;
    }
    return length;
}

void Board::clear_finished_suits(int index) {
    while (heights_[index] >= kKing && game_.finished_suit == FinishedSuit::kLeaves &&
           run_length(index) == kKing) {
        heights_[index] -= kKing;
    }
}

}  // namespace patience::simon
