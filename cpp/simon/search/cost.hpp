// How far a position seems from a win. It steers the searches and can never change a verdict.
#pragma once

#include "simon/count.hpp"
#include "simon/stride.hpp"

namespace patience::simon {

// A cost is a sum of terms, each from a table. These say where each table begins.
namespace term {

// For each card that is not on its own parent, by its rank: on another parent with the table below
// or with a break, on the table, or a break.
inline constexpr int kLying = 0;
// For each break, by what it buries.
inline constexpr int kBreaksUnder = kLying + (4 * kKing);
inline constexpr int kParentsUnder = kBreaksUnder + 8;
inline constexpr int kKingUnder = kParentsUnder + (3 * (kSuits + 1));
// For the position.
inline constexpr int kMostRoom = 4;
inline constexpr int kRoom = kKingUnder + 2;  // by empty columns and slack
inline constexpr int kTopsWithSpareParent = kRoom + ((kMostRoom + 1) * (kMostRoom + 1));
inline constexpr int kRunsWithParent = kTopsWithSpareParent + kColumns + 1;
inline constexpr int kTopsWithParent = kRunsWithParent + kColumns + 1;
inline constexpr int kColumnsWithParent = kTopsWithParent + kColumns + 1;
inline constexpr int kRanksOnTop = kColumnsWithParent + kColumns + 1;
inline constexpr int kLinksLeft = kRanksOnTop + kColumns + 1;
// For each card that has gone, where they go one at a time.
inline constexpr int kGone = kLinksLeft + kColumns + 1;
inline constexpr int kAll = kGone + 1;

// For a card that is in play, and not on its own parent.
inline int way_of(const Position& position, Card card) {
    return (2 * static_cast<int>(has(position.key.odd, card))) +
           static_cast<int>(has(position.over_break, card));
}
inline constexpr int kAsBreak = 3;
constexpr int of_lying(Card card, int way) { return kLying + (4 * (rank_of(card) - kAce)) + way; }

inline std::array<int, 3> of_break(const Deal& deal, Card card) {
    const Cards buried = deal.buried_by(card);
    const Cards breaks = buried & deal.start().key.breaks();
    // Its own parent is not under it, is under a further break, or comes to light with it.
    const int own = static_cast<int>(has(buried, own_parent(card))) +
                    static_cast<int>(has(deal.opened_by(card), own_parent(card)));
    return {kBreaksUnder + std::min(count_few(breaks), 7),
            kParentsUnder + (3 * count_few(buried & parents_of(card))) + own,
            kKingUnder + static_cast<int>((breaks & whole_rank(kKing)) != 0)};
}

inline std::array<int, 7> of_outlook(const Position& position) {
    const Cards tops = position.key.breaks() & position.open;
    const Room room = Room::of(position.open & ~tops, tops);
    const Cards welcome = children_of(position.last_cards());
    const Cards movable = position.heads & welcome;
    return {kRoom + ((kMostRoom + 1) * std::min(position.empty_columns(), kMostRoom)) +
                std::clamp(room.slack, 0, kMostRoom),
            kTopsWithSpareParent + count_few(tops & room.spared),
            kRunsWithParent + count_few(movable),
            kTopsWithParent + count_few(movable & tops),
            kColumnsWithParent + count_few(movable & position.key.on_table()),
            kRanksOnTop + count_few(welcome & kOnePerRank),
            kLinksLeft + (position.links() == 0 ? 0 : count_few(position.links()))};
}

}  // namespace term

// scripts/learn.py reads these names, in this order. A cost of 64 makes a win e times less likely.
struct Weights {
    // Each doubling of the positions seen with the same stage, or skeleton within the stage.
    int crowded_stage;
    int crowded_skeleton;
    // If above 0, it takes a stride that gains so much without scoring the others, and puts off
    // digging that leads to no link.
    int haste;
    // How long it puts off moves that lead to no link, moves that leave links unplayed, and splits.
    int idle;
    int untidy;
    int split;
    // It asks the count once it has seen so many positions, and only as far as so much slack.
    int count_after;
    int ample;
    // Each move that the lower bound counts besides the links. Only the beam works that out.
    int spare_move;
    std::array<std::int8_t, term::kAll> terms;
};

class Cost {
public:
    Cost(const Deal& deal, const Weights& weights);

    // Plays a stride, and returns what that adds to the cost of where the cards lie.
    template <class Rules>
    int play(const Rules& rules, Position& position, Stride stride) const {
        int change = -gone<Rules>(position);
        const auto leaving = [&](Card card) { change -= lying(position, card); };
        const auto shift = [&](CardMove move) {
            // The end part of a run cost nothing where it lay.
            if (has(position.key.on_own_parent(), move.card)) [[unlikely]] {
                change += lying(position, move.card);
            }
            rules.play(position, move, leaving);
            if (move.onto != kUp && move.onto != own_parent(move.card)) {
                change += lying(position, move.card);
            }
        };
        walk(rules.deal(), position, stride, shift, [&] { rules.deal().tidy(position, leaving); });
        return change + gone<Rules>(position);
    }

    // The cost of having little room and few moves.
    [[nodiscard]] int outlook(const Position& position) const {
        return sum(term::of_outlook(position));
    }

private:
    [[nodiscard]] int lying(const Position& position, Card card) const {
        return lying_[card][term::way_of(position, card)];
    }

    template <class Rules>
    [[nodiscard]] int gone(const Position& position) const {
        return Rules::kSendsUpSingles ? w_.terms[term::kGone] * std::popcount(position.key.gone())
                                      : 0;
    }

    template <std::size_t kSize>
    [[nodiscard]] int sum(const std::array<int, kSize>& terms) const {
        int total = 0;
        for (const int index : terms) {
            total += w_.terms[index];
        }
        return total;
    }

    const Weights& w_;
    PerCard<std::array<std::int16_t, 4>> lying_{};
};

}  // namespace patience::simon
