// The best play there is, where few enough cards are hidden to try every order of them.
#pragma once

#include <memory>

#include "fair/instinct.hpp"
#include "support/index.hpp"

namespace patience::fair {

// Its answers count orders of the hidden cards. Each throws Stopped when the budget ends.
class Exact {
public:
    static constexpr int kMostHidden = 8;

    struct Best {
        int won;
        Move move;  // if any order is won
    };

    Exact(const View& view, const Limits& limits);

    // The move that wins most orders. Playing it and asking again never goes in a circle.
    Best best() { return best_of(guesses_, 0); }
    // How many are won after a move, if the rest of the play is best. It has a budget of its own.
    int won_after(Move move);

private:
    using Order = std::array<Card, kMostHidden>;
    // One order, with a byte for each card, and the position that play has made of it.
    struct Guess {
        Position position;
        std::uint64_t order;
    };
    // They all look alike. Some that cannot be won may have been left out.
    using Guesses = std::vector<Guess>;
    struct Known {
        scorpion::Key key;
        std::uint64_t seen;
        int least;
        int most;
    };

    void add_orders(const View& view, Order order, int placed);
    // These three are exact where the answer is above `floor`. Otherwise it is an upper bound.
    Best best_of(Guesses guesses, int floor);
    int won_after(Guesses guesses, Move move, int floor);
    int won_of(Guesses guesses, int floor);
    bool can_be_won(const Position& position);

    Limits each_solve_;
    const Limits& limits_;
    std::unique_ptr<Budget> budget_ = std::make_unique<Budget>(limits_);
    Memory memory_{limits_.bytes};
    Buffer<Known> known_{memory_};
    Index index_{memory_};
    Guesses guesses_;
};

}  // namespace patience::fair
