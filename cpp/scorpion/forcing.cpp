#include "scorpion/forcing.hpp"

namespace patience::scorpion {
namespace {

Cards carried_by(const Position& position, Card card) {
    return position.carried_by(card, position.column_of(card));
}

// Whether other moves could bring the card's parent to lie above it, which would block it.
bool may_lose_its_parent(const Blocking& blocking, const Position& position, Card card,
                         Cards movable) {
    movable &= ~(bit(card) | blocking.needed_by(card));
    for (Cards above = carried_by(position, card); !has(above, own_parent(card));) {
        Cards coming = (above >> kSuits) & movable;
        if (coming == 0) {
            return false;
        }
        for (movable &= ~coming; coming != 0;) {
            above |= carried_by(position, take_lowest(coming));
        }
    }
    return true;
}

}  // namespace

Moves forced_moves(const Blocking& blocking, const Position& position) {
    Cards movable = position.loose() & ~kKings & ~position.undealt();
    for (Cards waiting = (position.undealt() >> kSuits) & movable; waiting != 0;) {
        const Card card = take_lowest(waiting);
        movable &= ~(bit(card) | blocking.needed_by(card));
    }
    const Moves moves(position);
    for (const Move move : moves) {
        if (!is_deal(move) && !is_king(move.card) &&
            !may_lose_its_parent(blocking, position, move.card, movable)) {
            return Moves(move);
        }
    }
    return moves;
}

}  // namespace patience::scorpion
