// Tells the best-first search which moves there are, and how good each looks.
#pragma once

#include "search/portfolio.hpp"
#include "simon/line.hpp"
#include "simon/rules.hpp"
#include "simon/search/crowds.hpp"

namespace patience::simon {

// Two moves in three of a win are links, and a link is seldom wrong. So the first choice is a
// stride that leads to some. Single moves come later, and with them every position is reached in
// the end.
template <class GameRules>
class Guide {
public:
    using Rules = GameRules;
    using Position = simon::Position;
    using Move = Stride;
    using Weights = simon::Weights;

    Guide(Rules& rules, const Attempt<Weights>& attempt, Memory& memory)
        : rules_(rules),
          weights_(attempt.weights),
          cost_(rules.deal(), weights_),
          crowds_(weights_, attempt.positions, memory) {}

    void play(Visit<Position, Stride>& visit) {
        if (best_.from != visit.previous || best_.stride != visit.move) {
            best_ = {visit.previous, visit.move, 0, judge(visit.position, visit.move)};
        }
        visit.position = best_.end.position;
        visit.cost += best_.end.change;
    }

    // A lot is named by a stride: its `digs` say which, and its card with which run to go on.
    [[gnu::flatten]] void offer(const Visited<Position, Stride>& visited, std::uint32_t from,
                                Stride named, int priority, Queue<Candidate<Stride>>& frontier) {
        const Visit<Position, Stride>& visit = visited[from];
        const Position& position = visit.position;
        const auto score = [&](Stride stride) { add(visit, from, stride, frontier); };
        const auto put_off = [&](int wait, int lot, Card head) {
            const Stride name{{head, kTable}, {}, static_cast<std::uint8_t>(lot)};
            frontier.push(priority + wait, {from, true, name});
        };
        best_.priority = kNone;
        if (named == Stride{}) {
            if (is_lost(visited, from)) {
                return;
            }
            if (position.links() != 0) {
                score({{}, Rules::kEnding, 0});
            }
        }
        int lot = named.digs;
        if (lot >= kUntidy) {
            MoveList moves;
            if (lot == kUntidy) {
                add_links(position, moves);
                put_off(weights_.split, kSplits, kTable);
            }
            Rules::add_shifts(position, lot == kUntidy ? position.heads : position.run_tails(),
                              moves);
            for (const CardMove move : moves) {
                score({move, Stride::kAtOnce, 0});
            }
            return;
        }
        const Cards movable = Rules::movable(position);
        const Cards moved = just_moved(visited, visit);
        for (Cards passed = bit(named.move.card) - 1; lot < kIdle; ++lot, passed = 0) {
            const Cards odd = position.key.odd;
            for (Cards heads = movable & ~passed & (lot == kOffSuit ? ~odd : odd); heads != 0;) {
                const Card head = take_lowest(heads);
                if (weights_.haste > 0 && best_.priority <= priority - weights_.haste) {
                    return put_off(0, lot, head);
                }
                each_stride(position, head, has(moved, head), true, score);
            }
        }
        if (named.digs < kIdle && best_.priority != kNone) {
            return put_off(weights_.idle, kIdle, kTable);
        }
        for (Cards heads = movable; heads != 0;) {
            const Card head = take_lowest(heads);
            each_stride(position, head, has(moved, head), false, score);
        }
        put_off(weights_.untidy, kUntidy, kTable);
    }

private:
    // In the order in which they are scored. The first two are of the strides that lead to a link.
    enum Lot : std::uint8_t { kOffSuit, kBreaks, kIdle, kUntidy, kSplits };
    static constexpr int kMostDigs = 4;
    static constexpr int kNone = std::numeric_limits<int>::max();

    struct End {
        Position position;
        int change;  // in the cost of where the cards lie
        int outlook;
    };
    struct Best {
        std::uint32_t from;
        Stride stride;
        int priority;
        End end;
    };

    [[gnu::flatten, gnu::noinline]] End judge(const Position& position, Stride stride) const {
        Position after = position;
        const int change = cost_.play(rules_, after, stride);
        return {after, change, cost_.outlook(after)};
    }

    [[gnu::noinline]] void add(const Visit<Position, Stride>& visit, std::uint32_t from,
                               Stride stride, Queue<Candidate<Stride>>& frontier) {
        const End end = judge(visit.position, stride);
        const int priority =
            priority_of(visit.cost + end.change + end.outlook + crowds_.enter(end.position));
        frontier.push(priority, {from, false, stride});
        if (priority <= best_.priority) {
            best_ = {from, stride, priority, end};
        }
    }

    // Within a stage every move can be undone, so it is enough to ask on entering one.
    bool is_lost(const Visited<Position, Stride>& visited, std::uint32_t number) {
        const Visit<Position, Stride>& visit = visited[number];
        const Key& before = visited[visit.previous].position.key;
        const bool is_known = std::cmp_greater(visit.previous, weights_.count_after) &&
                              before.stage() == visit.position.key.stage();
        return std::cmp_greater_equal(number, weights_.count_after) && !is_known &&
               rules_.is_lost(visit.position, weights_.ample);
    }

    // The strides that begin with a run, and that do or do not lead to a link. The runs of its
    // column are parked one after another, for as long as there are places.
    template <class Score>
    void each_stride(const Position& position, Card head, bool has_just_moved, bool linking,
                     Score score) const {
        Card under = rules_.deal().under(position.key, head);
        Card next = position.head_of(under);
        const auto is_linking = [&] {
            return has(((position.heads << kSuits) >> under) | (position.ends >> own_parent(next)),
                       0);
        };
        const CardMove first{head, parking_for(head, position.ends)};
        const bool digs_on = Rules::kEnding == Stride::kEager && !has(position.links(), head);
        if (digs_on && linking) {
            if (is_linking() && !has_just_moved) {
                score({first, Rules::kEnding, 0});
            }
        } else if (!has_just_moved && (digs_on || is_linking() == linking)) {
            MoveList moves;
            Rules::add_shifts(position, bit(head), moves);
            for (const CardMove move : moves) {
                if (!digs_on || move != first || !is_linking()) {
                    score({move, Rules::kEnding, 0});
                }
            }
        }
        Cards ends = position.ends + bit(under) - bit(first.onto);
        for (std::uint8_t digs = 1; digs_on && digs <= kMostDigs && under != kTable; ++digs) {
            const Card onto = parking_for(next, ends);
            const bool is_link = has(ends, own_parent(next));
            under = rules_.deal().under(position.key, next);
            if (is_link || (onto == kTable && (under == kTable || (ends & ~kDeck) == 0))) {
                return;
            }
            ends += bit(under) - bit(onto);
            next = position.head_of(under);
            const bool comes_first = is_linking() || (weights_.haste <= 0 && onto != kTable);
            if (linking ? comes_first : !comes_first && onto != kTable) {
                score({first, Rules::kEnding, digs});
            }
        }
    }

    // Where nothing else has changed, moving a card again reaches only what its last move could.
    static Cards just_moved(const Visited<Position, Stride>& visited,
                            const Visit<Position, Stride>& visit) {
        const Key& now = visit.position.key;
        const Key& before = visited[visit.previous].position.key;
        const bool is_same =
            now.stage() == before.stage() && now.on_own_parent() == before.on_own_parent();
        return is_same ? bit(visit.move.move.card) : 0;
    }

    Rules& rules_;
    const Weights& weights_;
    Cost cost_;
    Crowds crowds_;
    // The best stride of the last lot, which is as a rule played next.
    Best best_{~0U, {}, kNone, {}};
};

}  // namespace patience::simon
