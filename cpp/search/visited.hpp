// The positions that a search has seen, and how it came to each.
#pragma once

#include <vector>

#include "game/answers.hpp"
#include "support/index.hpp"

namespace patience {

template <class Position, class Move>
struct Visit {
    Position position;
    std::uint32_t previous;
    std::int16_t cost;
    Move move;
};

// A position has a `key`, which has a `hash()` and is compared whole.
template <class Position, class Move>
class Visited {
public:
    explicit Visited(Memory& memory) : visits_(memory), index_(memory) {}

    [[nodiscard]] std::uint32_t size() const { return visits_.size(); }
    [[nodiscard]] const Visit<Position, Move>& operator[](std::uint32_t number) const {
        return visits_[number];
    }

    // Adds a position unless it has been seen, and says whether it was new.
    bool add(const Visit<Position, Move>& visit) {
        const auto& key = visit.position.key;
        const std::uint32_t number = index_.find_or_add(
            key.hash(), size(),
            [&](std::uint32_t known) { return visits_[known].position.key == key; });
        return number == size() && visits_.push(visit) == number;
    }

    // The moves from the first position to the newest.
    [[nodiscard]] std::vector<Move> moves_to_last() const {
        std::size_t length = 0;
        for (std::uint32_t at = size() - 1; at != 0; at = visits_[at].previous) {
            ++length;
        }
        std::vector<Move> moves(length);
        for (std::uint32_t at = size() - 1; at != 0; at = visits_[at].previous) {
            moves[--length] = visits_[at].move;
        }
        return moves;
    }

private:
    Buffer<Visit<Position, Move>> visits_;
    Index index_;
};

}  // namespace patience
