#include "scorpion/search.hpp"

#include "scorpion/forcing.hpp"
#include "scorpion/glance.hpp"
#include "support/index.hpp"

namespace patience::scorpion {
namespace {

// A glance teaches nothing, so after so many bad deals it is better to learn their knots.
constexpr int kGlances = 32;

// The fewest moves in which each position has been reached.
class Depths {
public:
    explicit Depths(Memory& memory) : entries_(memory), index_(memory) {}

    // Whether the position is new, or nearer than it was.
    bool lower(const Key& key, std::uint32_t depth) {
        const std::uint32_t number =
            index_.find_or_add(key.hash(), entries_.size(),
                               [&](std::uint32_t known) { return entries_[known].key == key; });
        if (number == entries_.size()) {
            entries_.push({key, depth});
        } else if (depth < entries_[number].depth) {
            entries_[number].depth = depth;
        } else {
            return false;
        }
        return true;
    }

private:
    struct Entry {
        Key key;
        std::uint32_t depth;
    };

    Buffer<Entry> entries_;
    Index index_;
};

// Each loose card but a king takes one move, and no more. So does each suit that may stay.
int cards_to_move(const Position& position) {
    const bool takes_off = position.finished_suit() == FinishedSuit::kMayStay;
    return std::popcount((position.loose() & ~kKings) |
                         (takes_off ? position.in_play() & kKings : 0));
}

// The cards of the reserve whose parents can be uncovered before the deal, if no move does harm.
int count_lucky_cards(const Blocking& blocking) {
    const Position& start = blocking.start();
    const Cards after_deal = start.undealt() | (start.undealt() >> kSuits);
    int count = 0;
    for (Cards cards = start.undealt() & ~kKings; cards != 0;) {
        const Card card = take_lowest(cards);
        const bool waits =
            has(start.undealt(), own_parent(card)) || (blocking.needs(card) & after_deal) != 0;
        count += waits ? 0 : 1;
    }
    return count;
}

// Once the reserve has been dealt, nothing is gained by letting a suit stay.
void take_off_suits(Position& position, std::vector<Move>& moves) {
    for (std::uint8_t column = 0; column < kColumns; ++column) {
        while (const auto move = position.taking_off(column)) {
            position.play(*move);
            moves.push_back(*move);
        }
    }
}

// Adds the moves that take the cards home in this order, once the reserve has been dealt.
void play_out(Position position, std::span<const Card> order, std::vector<Move>& moves) {
    take_off_suits(position, moves);
    for (const Card card : order) {
        if (has(position.loose(), card)) {  // or else it is a king that left with its suit
            const Card home = is_king(card) ? kTable : own_parent(card);
            Move move{card, position.column_of(card), 0};
            while (move.target < kColumns - 1 && position.end(move.target) != home) {
                ++move.target;
            }
            position.play(move);
            moves.push_back(move);
            take_off_suits(position, moves);
        }
    }
}

}  // namespace

// A position before the deal, on the line of play in hand.
struct Search::Step {
    Position position;
    Moves moves;
    int tried;
    int fewest_moves;           // of any win that follows the line this far
    std::uint32_t knots_asked;  // the first so many knots do not cover it
};

bool Search::find_win() {
    const Blocking& blocking = knots_.blocking();
    const Position& start = blocking.start();
    if (!knots_.shortcuts().glancing && knots_.knotted(blocking.pattern_of(start)) != 0) {
        return false;
    }
    return start.has_reserve() ? walk() : finish(start, {});
}

void Search::shorten() {
    const Position& start = knots_.blocking().start();
    shortening_ = true;
    lucky_cards_ = count_lucky_cards(knots_.blocking());
    lower_bound_ = cards_to_move(start) + (start.has_reserve() ? 1 - lucky_cards_ : 0);
    if (lower_bound_ < length() && start.has_reserve()) {
        lower_bound_ = fewest_moves(start);
        walk();
    } else if (lower_bound_ < length()) {
        finish(start, {});
    }
    lower_bound_ = length();
}

const Buffer<Pattern>& Search::proof() {
    // Most losses show at the start, and a verdict has no use for the knot itself.
    if (knots_.all().empty()) {
        knots_.learn(knots_.blocking().pattern_of(knots_.blocking().start()));
    }
    return knots_.all();
}

// Depth first, and on a stack of its own: kings that change columns make some lines very long.
bool Search::walk() {
    const Blocking& blocking = knots_.blocking();
    const bool forces = blocking.start().has_late_reserve() && knots_.shortcuts().forcing;
    const auto moves_from = [&](const Position& position) {
        return forces ? forced_moves(blocking, position) : Moves(position);
    };
    int glances = knots_.shortcuts().glancing && !shortening_ ? kGlances : 0;
    Depths depths(memory_);
    Buffer<Step> line(memory_);
    depths.lower(blocking.start().key(), 0);
    line.push({blocking.start(), moves_from(blocking.start()), 0, lower_bound_, 0});
    while (!line.empty()) {
        Step& step = line[line.size() - 1];
        if (step.tried == step.moves.size() || (shortening_ && step.fewest_moves >= length()) ||
            knots_.covering(blocking.pattern_of(step.position), step.knots_asked) != nullptr) {
            line.pop();
            continue;
        }
        step.knots_asked = knots_.all().size();
        const Move move = step.moves[step.tried++];
        Position next = step.position;
        next.play(move);
        if (is_deal(move)) {
            if (glances > 0 && is_lost_at_a_glance(next)) {
                --glances;
                continue;
            }
            if (finish(next, line) && !shortening_) {
                return true;
            }
        } else if (depths.lower(next.key(), shortening_ ? line.size() : 0)) {
            budget_.spend_one();
            const int fewest = shortening_ && is_king(move.card)
                                   ? static_cast<int>(line.size()) + fewest_moves(next)
                                   : step.fewest_moves;
            line.push({next, moves_from(next), 0, fewest, 0});
        }
    }
    return false;
}

// Seeks a win from the position that the line ends in, or a shorter one than is known.
bool Search::finish(const Position& dealt, std::span<const Step> line) {
    const Pattern pattern = knots_.blocking().pattern_of(dealt);
    const Cards kings = dealt.loose() & kKings;
    int moved = count_few(kings);
    if (shortening_) {
        moved =
            std::min(moved, length() - 1 - static_cast<int>(line.size()) - cards_to_move(dealt));
    }
    bool found = false;
    for (; moved >= 0 && (shortening_ || !found); --moved) {
        const auto order = untangle_moving(pattern, kings, moved);
        if (!order) {
            break;
        }
        found = true;
        std::vector<Move> moves;
        moves.reserve(line.size() + kDeckSize);
        for (const Step& step : line) {
            moves.push_back(step.moves[step.tried - 1]);
        }
        play_out(dealt, *order, moves);
        if (!shortening_ || moves.size() < win_.size()) {
            win_ = std::move(moves);
        }
    }
    return found;
}

// Untangles a pattern with all but so many of these kings pinned, whichever they are.
std::optional<std::vector<Card>> Search::untangle_moving(Pattern pattern, Cards kings, int moved) {
    for (Cards moving = kings;; moving = (moving - 1) & kings) {
        if (count_few(moving) == moved) {
            pattern.pinned = kings & ~moving;
            if (auto order = knots_.untangle(pattern)) {
                return order;
            }
        }
        if (moving == 0) {
            return std::nullopt;
        }
    }
}

// What a win from before the deal would take if the reserve covered nothing.
int Search::fewest_moves(const Position& position) {
    const Pattern pattern = knots_.blocking().pattern_of(position);
    const Cards kings = position.loose() & kKings & ~position.undealt();
    for (int moved = 0; moved <= count_few(kings); ++moved) {
        if (untangle_moving(pattern, kings, moved)) {
            return cards_to_move(position) + 1 - lucky_cards_ + moved;
        }
    }
    return length();
}

}  // namespace patience::scorpion
