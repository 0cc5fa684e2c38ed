// Games that the instinct plays, in guessed orders of the hidden cards.
#pragma once

#include "fair/instinct.hpp"

namespace patience::fair {

// How far a game gets: it is lost by the time that the reserve is dealt, or later, or won.
enum class Fate : std::uint8_t { kLostEarly, kLostLate, kWon };

class Playouts {
public:
    // The same seed gives the same guesses.
    explicit Playouts(const View& view, std::uint64_t seed, const Weights& weights = kWeights)
        : view_(view), weights_(weights), state_(seed) {
        std::ranges::copy(view.unseen(), order_.begin());
    }

    // Guesses another order. False if that one is lost at a glance, and not worth playing.
    // Throws Stopped if the budget's time has run out.
    bool guess(const Budget& budget);
    [[nodiscard]] const Position& guessed() const { return guessed_; }

    // Begins a game with a move, in a position that the last guess leads to.
    void begin(int game, const Position& position, Move move);
    // Plays the games that were begun. If they all meet they end alike, and unless it is asked to
    // `finish` it does not find out how, and gives false.
    bool play(bool finish);
    [[nodiscard]] Fate fate(int game) const;

    // The guesses, and the moves played.
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

private:
    struct Game {
        Position position;
        int to_go = 0;   // it never grows, so games that meet do so when theirs are equal
        int joined = 0;  // the game that it has met, or itself
        Fate fate = Fate::kLostEarly;
    };

    void arrive(int number);
    bool step(Game& game);

    const View& view_;
    const Weights& weights_;
    std::uint64_t state_;
    std::uint64_t positions_ = 0;
    std::uint32_t guesses_ = 0;
    std::array<Card, kDeckSize> order_{};
    Position guessed_ = view_.position();
    std::vector<Game> games_ = std::vector(Choices::kMost, Game{guessed_});
    std::uint64_t running_ = 0;
};

}  // namespace patience::fair
