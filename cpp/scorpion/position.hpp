// A position of Scorpion, and the rules of play.
#pragma once

#include <array>
#include <span>

#include "game/answers.hpp"

namespace patience::scorpion {

inline constexpr std::uint8_t kColumns = 7;
// The reserve has a card for each of the first three columns.
inline constexpr std::uint8_t kReserveCards = 3;
inline constexpr Cards kKings = whole_rank(kKing);

using PerColumn = std::array<std::uint8_t, kColumns>;

constexpr Card own_child(Card card) { return card - kSuits; }
constexpr bool is_king(Card card) { return rank_of(card) == kKing; }
// Follows the cards that are `home` from one to its parent, and gives the first that is not.
constexpr Card head_of(Card card, Cards home) {
    return card + lowest((~home >> card) & kOnePerRank);
}
constexpr bool is_deal(Move move) { return move.source == kReserve; }

// Tells apart the positions that one start leads to, leaving out the order of the columns that the
// reserve will not fall on. A loose card still lies where it began, or where it was dealt.
struct Key {
    Cards loose;
    // What each card of the reserve lies on while it is loose, or would lie on if dealt now.
    std::array<Card, kReserveCards> under_reserve;
    bool has_reserve;
    std::uint8_t suits_in_play;

    bool operator==(const Key&) const = default;
    [[nodiscard]] std::uint64_t hash() const {
        const std::uint64_t rest = under_reserve[0] | (under_reserve[1] << 6) |
                                   (under_reserve[2] << 12) | (has_reserve ? 1 << 18 : 0) |
                                   (suits_in_play << 19);
        return mix(loose ^ mix(rest));
    }
};

class Position {
public:
    // Throws std::invalid_argument for a board that is no position of the game.
    explicit Position(BoardBytes board, const Game& game = {Family::kScorpion});

    [[nodiscard]] FinishedSuit finished_suit() const { return finished_suit_; }
    [[nodiscard]] bool has_late_reserve() const { return has_late_reserve_; }
    [[nodiscard]] bool is_won() const {
        return (finished_suit_ == FinishedSuit::kStays ? loose_ : in_play_) == 0;
    }
    [[nodiscard]] Cards in_play() const { return in_play_; }
    [[nodiscard]] Cards face_down() const { return face_down_; }
    // The cards that are not home. A king's home is the table, and any other card's its parent.
    // A face-down card under its own child is sealed: it can never turn up, and counts as loose.
    [[nodiscard]] Cards loose() const { return loose_; }
    // The face-up ones, for a player who cannot see whether a card lies on its face-down parent.
    [[nodiscard]] Cards loose_in_sight() const {
        return (loose_ | ((face_down_ >> kSuits) & kDeck)) & ~hidden();
    }
    [[nodiscard]] bool has_reserve() const { return undealt_ != 0; }
    [[nodiscard]] Cards undealt() const { return undealt_; }
    [[nodiscard]] Cards hidden() const { return face_down_ | undealt_; }
    [[nodiscard]] Cards column(int index) const { return columns_[index]; }
    [[nodiscard]] Card reserve_card(int column) const { return reserve_[column]; }
    // The last card of a column, or kTable.
    [[nodiscard]] Card end(int column) const { return ends_[column]; }
    [[nodiscard]] Card under(Card card) const { return under_[card]; }
    // For a card that lies in a column.
    [[nodiscard]] std::uint8_t column_of(Card card) const;
    [[nodiscard]] Key key() const;

    // The move that takes off the finished suit at the end of a column, where that is a move.
    [[nodiscard]] std::optional<Move> taking_off(std::uint8_t column) const;
    [[nodiscard]] bool allows(Move move) const;
    // Whether the move only carries a whole column to an empty one, and so can be taken back.
    [[nodiscard]] bool is_idle(Move move) const {
        return is_king(move.card) && move.target != kFoundations && under_[move.card] == kTable;
    }
    // The card and all that lies on it.
    [[nodiscard]] Cards carried_by(Card card, int column) const {
        Cards cards = bit(card);
        for (Card at = ends_[column]; at != card; at = under_[at]) {
            cards |= bit(at);
        }
        return cards;
    }
    // For a move that is allowed.
    void play(Move move);
    // Lays the hidden cards anew: the first `depths[c]` places of each column, which lie under
    // `covers[c]`, and then the reserve.
    void hide(const Card* order, const PerColumn& depths, const PerColumn& covers);

private:
    void lay(Card card, int column);
    void settle(int column);
    [[nodiscard]] bool ends_in_finished_suit(int column) const;
    void take_off_suit(int column);

    Cards in_play_ = 0;
    Cards face_down_ = 0;
    Cards loose_ = 0;
    Cards undealt_ = 0;
    std::array<Cards, kColumns> columns_{};
    PerCard<Card> under_{};
    std::array<Card, kColumns> ends_{};
    std::array<Card, kReserveCards> reserve_{};
    FinishedSuit finished_suit_;
    bool has_late_reserve_;
};

// Whether the moves are all allowed, and win.
bool wins(Position position, std::span<const Move> moves);

// The legal moves, but for those that differ only in an order of columns that Key leaves out.
// They come likeliest first: finished suits, onto parents, loose kings, the deal, and kings that
// only change column.
class Moves {
public:
    explicit Moves(const Position& position);
    explicit Moves(Move only) : moves_{only}, size_(1) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Move operator[](int index) const { return moves_[index]; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

private:
    void add_kings(const Position& position, Cards kings);

    // Four kings to each of four empty columns, a card onto or a suit off each other, and the deal.
    std::array<Move, 20> moves_{};
    std::uint8_t size_ = 0;
};

}  // namespace patience::scorpion
