// The cards of any game as they lie, and its rules. It is made for clarity: no search runs on it.
#pragma once

#include <vector>

#include "game/answers.hpp"
#include "game/pile.hpp"

namespace patience {

class Table {
public:
    // Throws std::invalid_argument, with the cause, for a board that is no position of the game.
    Table(const Game& game, BoardBytes board);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] std::span<const Pile> columns() const {
        return std::span(columns_).first(game_.width());
    }
    [[nodiscard]] const Pile& column(int index) const { return columns_[index]; }
    [[nodiscard]] const Pile& reserve() const { return reserve_; }
    [[nodiscard]] Cards cards() const { return cards_; }
    [[nodiscard]] Cards face_down() const { return face_down_; }
    [[nodiscard]] Cards hidden() const { return face_down_ | reserve_.cards(); }
    // How many face-up cards at the end of a column descend in one suit.
    [[nodiscard]] int run_length(int column) const;
    // The kings of the suits that have left, or that lie finished at the end of a column.
    [[nodiscard]] Cards finished_kings() const;
    [[nodiscard]] bool is_won() const;
    // No move raises this, and one that lowers it can never be undone.
    [[nodiscard]] int disorder() const;
    [[nodiscard]] std::vector<std::uint8_t> bytes() const;

    // In the order of Python's `legal_moves`.
    [[nodiscard]] std::vector<Move> legal_moves() const;
    [[nodiscard]] bool allows(Move move) const;
    // For a legal move.
    void play(Move move);
    [[nodiscard]] Table after(Move move) const {
        Table next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const Table& other) const {
        return columns_ == other.columns_ && reserve_ == other.reserve_ &&
               face_down_ == other.face_down_;
    }

private:
    static constexpr int kMostColumns = 10;

    void check() const;
    [[nodiscard]] bool may_lie_on(Card card, Card under) const;
    [[nodiscard]] std::vector<Move> moves_going_up() const;
    void settle(int column);
    void take_off(int column, int kept);

    Game game_;
    std::array<Pile, kMostColumns> columns_{};
    Pile reserve_;
    Cards cards_ = 0;
    Cards face_down_ = 0;
};

// The start and the table after each move. Throws std::invalid_argument for an illegal one.
std::vector<Table> tables_along(const Table& start, std::span<const Move> moves);

}  // namespace patience
