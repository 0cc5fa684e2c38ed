// Games that the instinct plays to their end, in guessed orders of the hidden cards.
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
    // The game after a move, from the last guess or a position that it leads to.
    Fate play_out(Position position, Move move);
    // The guesses, and the moves played.
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

private:
    static constexpr std::size_t kRemembered = 1024;
    static constexpr std::size_t kLongestGame = 128;

    const View& view_;
    const Weights& weights_;
    std::uint64_t state_;
    std::uint64_t salt_ = 0;  // tells one guess from another
    std::uint64_t positions_ = 0;
    std::uint32_t guesses_ = 0;
    std::array<Card, kDeckSize> order_{};
    Position guessed_ = view_.position();
    // Games that begin differently soon meet. An entry is a hash, with the fate in its last bits:
    // no proof rests on it.
    std::array<std::uint64_t, kRemembered> fates_{};
};

}  // namespace patience::fair
