// A player that does not look ahead: a small network scores each move by what can be seen of it.
// It plays a game in a few microseconds, so that thousands can be tried for one hint.
#pragma once

#include "fair/view.hpp"

namespace patience::fair {

inline constexpr int kTraits = 128;
inline constexpr int kUnits = 16;
// A score this much higher means that a move wins e times as often, where only one of two does.
inline constexpr int kScoreUnit = 256;

// A row for each trait, and then the weight of each unit in the score.
using Weights = std::array<std::array<std::int8_t, kUnits>, kTraits + 1>;
extern const Weights kWeights;

// What is true of a move, as numbers below kTraits. None depends on where a hidden card lies.
struct Traits {
    // Not bytes: a compiler must assume that writing a byte can change anything.
    std::array<std::uint16_t, 40> numbers;
    int size = 0;
};

// The moves that are worth a thought, with their scores. Playing them never goes in a circle.
struct Choices {
    static constexpr int kMost = 20;

    // Brings the best to the front, and keeps the order of equals.
    void sort();
    [[nodiscard]] Move best() const;

    std::array<Move, kMost> moves;
    std::array<int, kMost> scores;
    int size = 0;
};

// Whether playing the move now is at least as good as any other, wherever the hidden cards lie.
bool is_safe(const Position& position, Move move);

// A safe move alone, if there is one. Given `traits`, it leaves those of each move there.
Choices choices_in(const Position& position, const Weights& weights = kWeights,
                   Traits* traits = nullptr);

}  // namespace patience::fair
