#include "scorpion/position.hpp"

#include <algorithm>
#include <stdexcept>

namespace patience::scorpion {
namespace {

void require(bool holds, const char* rule) {
    if (!holds) {
        throw std::invalid_argument(rule);
    }
}

constexpr bool is_home(Card card, Card under) {
    return under == (is_king(card) ? kTable : own_parent(card));
}

}  // namespace

Position::Position(BoardBytes board, const Game& game)
    : finished_suit_(game.finished_suit), has_late_reserve_(game.has_late_reserve) {
    int column = 0;
    std::size_t reserved = 0;
    for (const std::uint8_t byte : board) {
        if (byte == 0) {
            require(++column <= kColumns, "a position has seven columns");
            continue;
        }
        const Card card = byte & ~kFaceDown;
        require(rank_of(card) >= kAce && rank_of(card) <= kKing,
                "a position holds something that is no card");
        require(!has(in_play_, card), "a position holds a card twice");
        in_play_ |= bit(card);
        if (column == kColumns) {
            require(reserved < kReserveCards, "a position has a reserve of three cards or none");
            require(byte == card, "a position writes its reserve face up");
            reserve_[reserved++] = card;
            undealt_ |= bit(card);
            loose_ |= bit(card);
            continue;
        }
        if (byte != card) {
            require(ends_[column] == kTable || has(face_down_, ends_[column]),
                    "a position has no face-down card on a face-up one");
            face_down_ |= bit(card);
        }
        lay(card, column);
    }
    require(column >= kColumns - 1, "a position has seven columns");
    require(reserved % kReserveCards == 0, "a position has a reserve of three cards or none");
    for (int suit = 0; suit < kSuits; ++suit) {
        const Cards present = in_play_ & whole_suit(suit);
        require(present == 0 || present == whole_suit(suit),
                "a position holds only part of a suit");
    }
    for (column = 0; column < kColumns; ++column) {
        settle(column);
    }
    loose_ |= face_down_ & ((in_play_ & ~loose_) << kSuits);
}

std::uint8_t Position::column_of(Card card) const {
    // A sum, as the end of a loop would be mispredicted.
    int found = 0;
    for (int column = 1; column < kColumns; ++column) {
        found += has(columns_[column], card) ? column : 0;
    }
    return static_cast<std::uint8_t>(found);
}

Key Position::key() const {
    Key key{loose_, {}, has_reserve(), static_cast<std::uint8_t>(in_play_ >> (kSuits * kKing))};
    for (int column = 0; column < kReserveCards; ++column) {
        const Card card = reserve_[column];
        if (has(loose_, card)) {
            key.under_reserve[column] = has_reserve() ? ends_[column] : under_[card];
        }
    }
    return key;
}

std::optional<Move> Position::taking_off(std::uint8_t column) const {
    if (finished_suit_ != FinishedSuit::kMayStay || !ends_in_finished_suit(column)) {
        return std::nullopt;
    }
    return Move{make_card(kKing, suit_of(ends_[column])), column, kFoundations};
}

bool Position::allows(Move move) const {
    if (is_deal(move)) {
        return has_reserve() && (!has_late_reserve_ || Moves(*this)[0] == kDealReserve);
    }
    if (move.target == kFoundations) {
        return move.source < kColumns && taking_off(move.source) == move;
    }
    if (move.source >= kColumns || move.target >= kColumns || move.source == move.target) {
        return false;
    }
    return rank_of(move.card) <= kKing && has(columns_[move.source] & ~face_down_, move.card) &&
           is_home(move.card, ends_[move.target]);
}

void Position::play(Move move) {
    if (is_deal(move)) {
        loose_ &= ~undealt_;
        undealt_ = 0;
        for (int column = 0; column < kReserveCards; ++column) {
            lay(reserve_[column], column);
            settle(column);
        }
        return;
    }
    if (move.target == kFoundations) {
        take_off_suit(move.source);
        settle(move.source);
        return;
    }
    const Card carried_end = ends_[move.source];
    const Cards carried = carried_by(move.card, move.source);
    columns_[move.source] &= ~carried;
    columns_[move.target] |= carried;
    ends_[move.source] = under_[move.card];
    under_[move.card] = ends_[move.target];
    ends_[move.target] = carried_end;
    loose_ &= ~bit(move.card);
    settle(move.source);
    settle(move.target);
}

void Position::hide(const Card* order, const PerColumn& depths, const PerColumn& covers) {
    const Cards was_hidden = hidden();
    face_down_ = 0;
    loose_ |= was_hidden;
    for (int column = 0; column < kColumns; ++column) {
        if (depths[column] == 0) {
            continue;
        }
        Cards cards = 0;
        Card under = kTable;
        loose_ &= ~(bit(*order) & kKings);
        for (int depth = 0; depth < depths[column]; ++depth) {
            cards |= bit(*order);
            under_[*order] = under;
            under = *order++;
        }
        under_[covers[column]] = under;
        loose_ |= bit(covers[column]);
        columns_[column] = (columns_[column] & ~was_hidden) | cards;
        face_down_ |= cards;
    }
    undealt_ = was_hidden & ~face_down_;
    std::copy_n(order, has_reserve() ? kReserveCards : 0, reserve_.begin());
    // A card on its face-down parent is home, and seals it.
    for (Cards cards = (face_down_ >> kSuits) & in_play_ & ~undealt_; cards != 0;) {
        const Card card = take_lowest(cards);
        loose_ &= under_[card] == own_parent(card) ? ~bit(card) : kDeck;
    }
    loose_ |= face_down_ & ((in_play_ & ~loose_) << kSuits);
}

void Position::lay(Card card, int column) {
    loose_ |= is_home(card, ends_[column]) ? 0 : bit(card);
    under_[card] = ends_[column];
    ends_[column] = card;
    columns_[column] |= bit(card);
}

// Turns up the last card, and lets each finished suit leave if the rules say so.
void Position::settle(int column) {
    face_down_ &= ~bit(ends_[column]);
    while (ends_in_finished_suit(column) && finished_suit_ == FinishedSuit::kLeaves) {
        take_off_suit(column);
        face_down_ &= ~bit(ends_[column]);
    }
}

// All of it must lie face up.
bool Position::ends_in_finished_suit(int column) const {
    const Card last = ends_[column];
    const Cards astray = whole_suit(suit_of(last)) & ((loose_ & ~kKings) | face_down_);
    return astray == 0 && rank_of(last) == kAce;
}

void Position::take_off_suit(int column) {
    const int suit = suit_of(ends_[column]);
    ends_[column] = under_[make_card(kKing, suit)];
    columns_[column] &= ~whole_suit(suit);
    in_play_ &= ~whole_suit(suit);
    loose_ &= ~whole_suit(suit);
}

bool wins(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        if (!position.allows(move)) {
            return false;
        }
        position.play(move);
    }
    return position.is_won();
}

Moves::Moves(const Position& position) {
    const Cards face_up = position.in_play() & ~position.face_down() & ~position.undealt();
    if (position.finished_suit() == FinishedSuit::kMayStay) {
        for (std::uint8_t source = 0; source < kColumns; ++source) {
            if (const auto move = position.taking_off(source)) {
                moves_[size_++] = *move;
            }
        }
    }
    std::uint64_t targets = 0;
    for (int target = 0; target < kColumns; ++target) {
        const Cards welcome = (face_up & ~position.column(target)) << kSuits;
        targets |= ((welcome >> position.end(target)) & 1) << target;
    }
    while (targets != 0) {
        const std::uint8_t target = take_lowest(targets);
        const Card card = own_child(position.end(target));
        moves_[size_++] = {card, position.column_of(card), target};
    }
    add_kings(position, face_up & kKings & position.loose());
    if (position.has_reserve()) {
        if (size_ == 0 || !position.has_late_reserve()) {
            moves_[size_++] = kDealReserve;
        }
        add_kings(position, face_up & kKings & ~position.loose());
    }
}

void Moves::add_kings(const Position& position, Cards kings) {
    const std::uint8_t ordered = position.has_reserve() ? kReserveCards : 0;
    std::uint64_t empty = 0;
    for (int column = 0; column < kColumns; ++column) {
        empty |= static_cast<std::uint64_t>(position.column(column) == 0) << column;
    }
    while (empty != 0 && kings != 0) {
        const std::uint8_t target = take_lowest(empty);
        for (Cards left = kings; left != 0;) {
            const Card king = take_lowest(left);
            const std::uint8_t source = position.column_of(king);
            if (has(position.loose(), king) || std::min(source, target) < ordered) {
                moves_[size_++] = {king, source, target};
            }
        }
        if (target >= ordered) {
            return;  // the other empty columns are just like this one
        }
    }
}

}  // namespace patience::scorpion
