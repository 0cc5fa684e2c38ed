// Best-first search for a win. It plays every move on offer in the end, so running dry proves a
// loss.
#pragma once

#include "search/visited.hpp"
#include "support/queue.hpp"

namespace patience {

// A move that has not been played yet. Scoring moves is most of the work, so a candidate can
// instead stand for a lot of moves that are yet to be scored, which its `move` then names.
template <class Move>
struct Candidate {
    std::uint32_t from : 31;
    std::uint32_t is_lot : 1;
    Move move;
};

// A game's rules, and its opinion of which moves are good.
template <class G, class Position = G::Position, class Move = G::Move>
concept SearchGuide =
    requires(G guide, Visit<Position, Move> visit, const Visited<Position, Move> visited,
             Queue<Candidate<Move>> frontier) {
        // Plays the visit's move on its position, and updates its cost.
        guide.play(visit);
        // Adds to the frontier one lot of a visit's moves. `Move{}` comes first, and names any
        // others. A position that is proved lost needs none.
        guide.offer(visited, std::uint32_t{}, /*lot=*/Move{}, /*priority=*/0, frontier);
    };

template <SearchGuide Guide>
class BestFirst {
public:
    using Position = Guide::Position;
    using Move = Guide::Move;

    // The arguments after the second are the guide's.
    template <class... Arguments>
    BestFirst(const Position& start, Memory& memory, Arguments&&... arguments)
        : start_(start),
          guide_(std::forward<Arguments>(arguments)...),
          visited_(memory),
          frontier_(memory) {}

    // Goes on for at most so many new positions.
    Verdict advance(std::uint64_t positions) {
        const std::uint64_t last = visited_.size() + positions;
        if (visited_.size() == 0 && visit({start_, 0, 0, {}}, priority_of(0))) {
            return Verdict::kWinnable;
        }
        for (auto tries = kTriesPerTurn + (4 * positions); !frontier_.empty(); --tries) {
            if (visited_.size() >= last || tries == 0) {
                return Verdict::kUnknown;
            }
            const int priority = frontier_.lowest();
            const Candidate<Move> candidate = frontier_.pop();
            if (candidate.is_lot) {
                guide_.offer(visited_, candidate.from, candidate.move, priority, frontier_);
                continue;
            }
            const Visit<Position, Move>& before = visited_[candidate.from];
            Visit<Position, Move> next{before.position, candidate.from, before.cost,
                                       candidate.move};
            guide_.play(next);
            if (visit(next, priority)) {
                return Verdict::kWinnable;
            }
        }
        return Verdict::kUnwinnable;
    }

    [[nodiscard]] std::uint64_t positions() const { return visited_.size(); }
    [[nodiscard]] const Visited<Position, Move>& visited() const { return visited_; }
    // The moves of the win, once advance has found one.
    [[nodiscard]] std::vector<Move> solution() const { return visited_.moves_to_last(); }

private:
    // A search that is running dry meets only known positions, and its turn must still end.
    static constexpr std::uint64_t kTriesPerTurn = 100'000;

    // Says whether the position is won.
    bool visit(const Visit<Position, Move>& next, int priority) {
        if (!visited_.add(next)) {
            return false;
        }
        if (next.position.is_won()) {
            return true;
        }
        guide_.offer(visited_, visited_.size() - 1, {}, priority, frontier_);
        return false;
    }

    const Position& start_;
    Guide guide_;
    Visited<Position, Move> visited_;
    Queue<Candidate<Move>> frontier_;
};

}  // namespace patience
