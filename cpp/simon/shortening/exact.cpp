#include "simon/shortening/exact.hpp"

namespace patience::simon {
namespace {

// Looking further ahead with the count costs more than it saves.
constexpr int kAmpleSlack = 2;

}  // namespace

std::optional<Line> ExactSearch::win_within(int moves) {
    const Position& start = rules_.start();
    const int spare = moves - bound_.links(start);
    const int in_rings = bound_.in_rings(start);
    const int unclaimed = spare - in_rings - bound_.over_own_parent(start);
    if (unclaimed < 0 || !wins({start, spare, in_rings, unclaimed, {}})) {
        return std::nullopt;
    }
    return Line(ending_.rbegin(), ending_.rend());
}

bool ExactSearch::wins(const Node& node) {
    const Position& position = node.position;
    if (position.is_won()) {
        return true;
    }
    const int too_few = failures_.too_few(position.key);
    if (too_few >= node.spare) {
        return false;
    }
    budget_.spend_one();
    if (too_few == Failures::kNone && node.is_new_stage && rules_.is_lost(position, kAmpleSlack)) {
        failures_.note(position.key, Failures::kEveryNumber);
        return false;
    }
    // Noted ahead, since a win ends the search. A way back here would have spent spare moves.
    failures_.note(position.key, node.spare);
    const std::size_t first = waiting_.size();
    add_children(node);
    for (std::size_t at = first, last = waiting_.size(); at < last; ++at) {
        if (const Node child = waiting_[at]; wins(child)) {
            ending_.push_back(child.move);
            return true;
        }
    }
    waiting_.resize(first);
    return false;
}

[[gnu::flatten]] void ExactSearch::add_children(const Node& node) {
    const Position& position = node.position;
    const Key& key = position.key;
    // Only a shift of one of these can be a move that the bound claims.
    const Cards claimed = key.breaks() | (key.on_other_parent() & position.over_break);
    MoveList moves;
    add_links(position, moves);
    StandardRules::add_shifts(
        position, node.unclaimed > 0 ? position.heads : position.heads & claimed, moves);
    if (node.unclaimed > 1) {
        StandardRules::add_shifts(position, position.run_tails(), moves);
    }
    for (const CardMove move : moves) {
        const int cost = move.onto == own_parent(move.card) || move.onto == kUp ? 0
                         : has(position.heads, move.card)                       ? 1
                                                                                : 2;
        Node child{position, node.spare - cost, node.in_rings, 0, move};
        rules_.deal().play(child.position, move);
        if (child.position.key.breaks() != key.breaks()) {
            child.is_new_stage = true;
            child.in_rings = bound_.in_rings(child.position);
        }
        child.unclaimed = child.spare - child.in_rings - bound_.over_own_parent(child.position);
        if (child.unclaimed >= 0) {
            failures_.expect(child.position.key);
            waiting_.push_back(child);
        }
    }
}

}  // namespace patience::simon
