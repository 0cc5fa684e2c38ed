#include "simon/shortening/beam.hpp"

#include "search/best_first.hpp"
#include "simon/search/crowds.hpp"

namespace patience::simon {

[[gnu::flatten]] std::optional<std::vector<Stride>> Beam::run(const Position& start, Gait gait,
                                                              std::uint32_t width, int most_moves,
                                                              Budget& budget) {
    const bool is_tidy = gait == Gait::kStrides;
    const Stride::Ending ending = is_tidy ? Stride::kTidy : Stride::kAtOnce;
    Visited<Position, Stride> visited(memory_);
    Crowds crowds(weights_, std::uint64_t{32} * width, memory_);
    const auto play = [&](std::uint32_t from, Stride stride) {
        Visit<Position, Stride> visit{visited[from].position, from, visited[from].cost, stride};
        visit.cost += cost_.play(rules_, visit.position, stride);
        return visit;
    };
    // Each step takes one of the moves that are counted: the spare ones, or all.
    int left = most_moves - (is_tidy ? bound_.links(start) : 0);
    visited.add({start, 0, 0, {}});
    visited.add(play(0, {{}, ending, 0}));
    if (left >= 0 && visited[visited.size() - 1].position.is_won()) {
        return visited.moves_to_last();
    }
    for (std::uint32_t next = 0; left > 0 && next < visited.size(); --left) {
        Queue<Candidate<Stride>> candidates(memory_);
        for (; next < visited.size(); ++next) {
            budget.spend_one();
            const Position& position = visited[next].position;
            MoveList moves;
            if (!is_tidy) {
                add_links(position, moves);
            }
            StandardRules::add_shifts(position,
                                      position.heads | (is_tidy ? 0 : position.run_tails()), moves);
            for (const CardMove move : moves) {
                const Visit<Position, Stride> visit = play(next, {move, ending, 0});
                const Position& after = visit.position;
                const int spare = bound_.spare_moves(after);
                if (spare + (is_tidy ? 0 : bound_.links(after)) < left) {
                    const int cost = visit.cost + (weights_.spare_move * spare) +
                                     cost_.outlook(after) + crowds.enter(after);
                    candidates.push(priority_of(cost), {next, false, {move, ending, 0}});
                }
            }
        }
        while (!candidates.empty() && visited.size() - next < width) {
            const int priority = candidates.lowest();
            const Candidate<Stride> candidate = candidates.pop();
            const Visit<Position, Stride> visit = play(candidate.from, candidate.move);
            if (!rules_.is_lost(visit.position, is_tidy ? weights_.ample : Count::kNeverAmple)) {
                if (visited.add(visit) && visit.position.is_won()) {
                    return visited.moves_to_last();
                }
            } else if (candidate.move.ending == Stride::kTidy) {
                // It may be a link that loses, and not the move.
                candidates.push(priority + weights_.untidy,
                                {candidate.from, false, {candidate.move.move, Stride::kAtOnce, 0}});
            }
        }
    }
    return std::nullopt;
}

}  // namespace patience::simon
