// What a player sees of a game of Scorpion.
#pragma once

#include "game/table.hpp"
#include "scorpion/position.hpp"

namespace patience::fair {

using scorpion::Position;

// It forgets where the hidden cards lay, so tables that look alike give the same view. The fair
// player is given nothing else.
class View {
public:
    // Throws std::invalid_argument for a game that hides no cards.
    explicit View(const Table& table);

    // A table that looks like this, with the unseen cards in the order of the pack.
    [[nodiscard]] const Table& stand_in() const { return stand_in_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Pile& unseen() const { return unseen_; }
    // The position if the unseen cards lie in this order: column by column, and then the reserve.
    [[nodiscard]] Position with(const Card* order) const {
        Position guess = position_;
        guess.hide(order, depths_, covers_);
        return guess;
    }

private:
    Table stand_in_;
    Position position_;
    Pile unseen_;
    scorpion::PerColumn depths_{};
    scorpion::PerColumn covers_{};
};

// Reads a board as `table_of` does, where "??" or "<??>" is a hidden card that is not known.
// Throws std::invalid_argument, with the cause, unless it can be completed to a pack.
View view_of(const Game& game, std::string_view text);

}  // namespace patience::fair
