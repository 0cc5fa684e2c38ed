// Proves a loss by finding every position that can be reached, stage by stage.
#pragma once

#include <map>

#include "simon/count.hpp"
#include "simon/prover/symbolic.hpp"

namespace patience::simon {

// The breaks that remain and the suits that have gone. Play never returns to a stage.
struct Stage {
    Cards breaks;
    Suits cleared;

    static Stage of(const Key& key) {
        return {key.breaks(), static_cast<Suits>((key.gone() >> kSuits) & kAllSuits)};
    }

    // Every way into a stage comes from one with more left to do.
    [[nodiscard]] int left_to_do() const {
        return std::popcount(breaks) + kSuits - std::popcount(cleared);
    }
};

class Prover {
public:
    struct Reached {
        Stage stage;
        Set positions;
    };

    // `next_turn` grants the prover work, counted in positions. It may throw.
    // With a `count`, no stage is entered that it shows to be dead, the first aside.
    Prover(const Deal& deal, Memory& memory, std::function<std::uint64_t()> next_turn,
           Count* count = nullptr);

    // Finishes one more stage, and says kUnknown while there are others.
    // kUnwinnable is a proof. kWinnable has no moves, and lets a finished suit stay.
    Verdict advance();

    // What is left of the last turn.
    [[nodiscard]] std::uint64_t unused() const;
    void charge(std::uint64_t positions);

    [[nodiscard]] Symbolic& symbolic() { return symbolic_; }
    [[nodiscard]] std::span<const Reached> finished() const { return finished_; }
    // All that enters the stage whose turn it is.
    [[nodiscard]] Set next_entries() const {
        return (waiting_.begin()->second.stages.end() - 1)->positions;
    }

private:
    // The stages that have equally much left to do, and all that enters each.
    struct Layer {
        explicit Layer(Memory& memory) : stages(memory), index(memory) {}
        Buffer<Reached> stages;
        Index index;
    };

    [[nodiscard]] bool is_alive(Cards breaks) const {
        return count_ == nullptr || count_->is_alive(breaks);
    }
    void enter(Stage stage, Set positions);
    void leave(Stage stage, Set positions);
    void free_garbage();

    const Deal& deal_;
    Memory& memory_;
    Count* count_;
    Symbolic symbolic_;
    std::map<int, Layer, std::greater<>> waiting_;
    Buffer<Reached> finished_;
    std::size_t collect_at_;
};

}  // namespace patience::simon
