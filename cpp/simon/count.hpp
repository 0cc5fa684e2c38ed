// Counts the room in a stage, to tell with no search which breaks can never be lifted.
// docs/solver.md has the proof.
//
// All 13 ranks are counted at once. A set of cards has four bits for each rank, and so has a tally,
// which keeps a number there. A shift right by kSuits gives each rank what the next higher one had.
// Tallies add and subtract rank by rank as long as every result stays within 0 to 15.
#pragma once

#include "simon/position.hpp"
#include "support/index.hpp"

namespace patience::simon {

// A stage as the count sees it: a suit that nothing hinders any more has gone.
struct Standing {
    Cards breaks;
    Cards tops;  // the breaks with none above them
    Cards free;  // in play, no break, and under none
    bool assumes_clearing = false;
};

// A number for each rank, in that rank's four bits.
using Tally = std::uint64_t;

// All cards of the ranks whose number is not zero.
// Each rank's four bits are ORed into its lowest, and times 0xF spreads that over all four.
constexpr Cards ranks_in(Tally tally) {
    tally |= tally >> 2;
    return ((tally | (tally >> 1)) & kOnePerRank) * 0xF;
}

// The cards from which a run of `linked` cards leads down to one of the `ends`.
// It climbs 1, 2, 4 and 8 ranks at a time: `linked` becomes the cards that head so long a run.
constexpr Cards run_heads(Cards ends, Cards linked) {
    linked <<= kSuits;
    for (int step = kSuits; step < 64; step *= 2) {
        ends |= (ends << step) & linked;
        linked &= linked << step;
    }
    return ends;
}

// The free cards of each rank for which there is no parent, and which must lie on the table.
// That is free[r] - open[r+1], or 0 if that is negative. 8 is added first, so that no rank borrows
// from the next: the bit worth 8 then survives only where the difference is not negative, and is
// spread into a mask for the three bits below it.
constexpr Tally fewest_on_table(Cards free, Cards tops) {
    const Tally excess =
        count_by_rank(free) + (8 * kOnePerRank) - (count_by_rank(free | tops) >> kSuits);
    return excess & (((excess >> 3) & kOnePerRank) * 7);
}

// What holds for every position of a stage that has at least so many cards on the table.
struct Room {
    // The columns that are neither held by a top nor taken by those cards.
    int slack;
    // All cards of the ranks that then have a parent to spare, and of rank 0.
    Cards spared;
    // The cards that can have only their own run on them without costing a column.
    Cards bare;

    static Room of(Cards free, Cards tops, Tally on_table) {
        // spare[r] = on_table[r] + open[r+1] - free[r], which is never negative.
        const Tally spare_parents =
            on_table + (count_by_rank(free | tops) >> kSuits) - count_by_rank(free);
        const Cards spared = ranks_in(spare_parents) | whole_rank(0);
        // Times kOnePerRank sums all ranks into the highest four bits. The sum is at most 10.
        const auto taken = static_cast<int>(((on_table + count_by_rank(tops)) * kOnePerRank) >> 60);
        return {kColumns - taken, spared, run_heads(spared << kSuits, free)};
    }
    static Room of(Cards free, Cards tops) { return of(free, tops, fewest_on_table(free, tops)); }

    // A move takes a place to go, and a run with nothing on it. Each may cost a column.
    [[nodiscard]] Cards movable() const {
        const Cards tight = slack == 1 ? spared | bare : spared & bare;
        return slack > 1 ? kDeck : tight;
    }
};

class Count {
public:
    // The plain count takes each stage by itself. The strict one also carries over, through the
    // stages that have little room, what the cards can and cannot have done so far.
    enum class Kind : std::uint8_t { kPlain, kStrict };
    static constexpr int kNeverAmple = kColumns + 1;

    Count(const Deal& deal, Memory& memory, Kind kind = Kind::kPlain);

    [[nodiscard]] Standing standing(Cards breaks) const;
    [[nodiscard]] Standing after_lifting(const Standing& before, Card top) const;

    // False proves that every position with these breaks is lost.
    bool is_alive(Cards breaks);
    // False proves that the position is lost. To save time, a stage with `ample` slack can be taken
    // to be alive.
    bool is_alive(const Position& position, int ample = kNeverAmple);

private:
    // Bounds on some positions of a stage.
    struct Leeway {
        Tally on_table;  // at least so many
        Cards linked;    // no other card lies on its own parent
        Cards last;      // no other card ends a column

        bool operator==(const Leeway&) const = default;
    };
    static constexpr int kDead = -1;
    struct Known {
        Cards breaks;
        Cards free;
        Leeway leeway;
        int ample;  // the most with which it has been found alive, or kDead
    };

    static Leeway widest(const Standing& stage);
    static Cards widen(const Standing& stage, Leeway& leeway, Room& room);
    bool is_alive(const Standing& stage, Leeway leeway, int ample);
    std::uint32_t number_of(const Known& wanted);
    void take_off(Standing& stage, Card top) const;
    void clear_suits(Standing& stage) const;

    const Deal& deal_;
    Kind kind_;
    Buffer<Known> known_;
    Index index_;
};

}  // namespace patience::simon
