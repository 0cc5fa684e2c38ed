// A position as people see it: ten columns of cards. The engines work on denser forms, and every
// win that they report is replayed here first.
#pragma once

#include "game/answers.hpp"

namespace patience::simon {

inline constexpr int kColumns = 10;
template <class T>
using PerColumn = std::array<T, kColumns>;

class Board {
public:
    // Ten columns, buried card first, with a zero between one and the next.
    // Throws std::invalid_argument unless they hold each card of some whole suits once.
    // Under Solvitaire's rules the low cards of a suit may have gone too.
    explicit Board(BoardBytes columns, const Game& game = {});

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] std::span<const Card> column(int index) const {
        return {cards_[index].data(), heights_[index]};
    }
    [[nodiscard]] std::uint8_t column_of(Card card) const { return column_of_[card]; }
    // The first, or kColumns if there is none.
    [[nodiscard]] std::uint8_t empty_column() const;
    [[nodiscard]] bool is_won() const;

    // Plays the move if it is legal, and says whether it was.
    [[nodiscard]] bool play(Move move);

private:
    [[nodiscard]] int run_length(int index) const;
    [[nodiscard]] bool send_up(Card card, int source);
    void clear_finished_suits(int index);

    PerColumn<std::array<Card, kDeckSize>> cards_{};
    PerColumn<std::uint8_t> heights_{};
    PerCard<std::uint8_t> column_of_{};
    Game game_;
};

}  // namespace patience::simon
