#include "simon/count.hpp"

namespace patience::simon {

Count::Count(const Deal& deal, Memory& memory, Kind kind)
    : deal_(deal), kind_(kind), known_(memory), index_(memory) {}

Standing Count::standing(Cards breaks) const {
    Cards buried = 0;
    for (Cards left = breaks; left != 0;) {
        buried |= deal_.buried_by(take_lowest(left));
    }
    Standing stage{breaks, breaks & ~buried, kDeck & ~(deal_.start().key.gone() | breaks | buried)};
    clear_suits(stage);
    return stage;
}

Standing Count::after_lifting(const Standing& before, Card top) const {
    Standing stage = before;
    take_off(stage, top);
    clear_suits(stage);
    return stage;
}

void Count::take_off(Standing& stage, Card top) const {
    stage.breaks ^= bit(top);
    stage.tops ^= bit(top) | (deal_.opened_by(top) & stage.breaks);
    stage.free |= bit(top) | (deal_.opened_by(top) & ~stage.breaks);
}

void Count::clear_suits(Standing& stage) const {
    for (;;) {
        const Cards hindered = suits_in(kDeck & ~(stage.free | (stage.tops & whole_rank(kKing))));
        if (hindered == 0xF) {
            return;
        }
        const int suit = std::countr_one(hindered);
        if (const Card king = make_card(kKing, suit); has(stage.tops, king)) {
            take_off(stage, king);
        }
        stage.free &= ~whole_suit(suit);
        stage.assumes_clearing = true;
    }
}

bool Count::is_alive(Cards breaks) {
    const Standing stage = standing(breaks);
    return is_alive(stage, widest(stage), kNeverAmple);
}

bool Count::is_alive(const Position& position, int ample) {
    if (position.empty_columns() >= ample) {
        return true;
    }
    const Key& key = position.key;
    Standing stage{key.breaks(), key.breaks() & position.open, position.open & ~key.breaks()};
    clear_suits(stage);
    return is_alive(stage,
                    {count_by_rank(key.on_table() & stage.free), key.on_own_parent() & stage.free,
                     position.last_cards()},
                    ample);
}

Count::Leeway Count::widest(const Standing& stage) {
    const Cards open = stage.free | stage.tops;
    return {fewest_on_table(stage.free, stage.tops), stage.free & (open >> kSuits), open};
}

// Widens the leeway until no move within the stage leaves it. Returns the cards that may move.
Cards Count::widen(const Standing& stage, Leeway& leeway, Room& room) {
    const Cards open = stage.free | stage.tops;
    while (room.slack < 2) {
        const Cards bare = run_heads(leeway.last & (room.spared << kSuits), leeway.linked);
        const Cards movable = room.slack == 0
                                  ? bare & room.spared
                                  : bare | (run_heads(leeway.last, leeway.linked) & room.spared);
        const Cards moving = movable & stage.free;
        const Cards ranks = ranks_in(moving);
        const Tally leaving_table = ranks & room.spared & ranks_in(leeway.on_table) & kOnePerRank;
        const Leeway wider{leeway.on_table - leaving_table,
                           leeway.linked | (moving & (open >> kSuits)),
                           leeway.last | ((ranks << kSuits) & open)};
        if (wider == leeway) {
            return movable;
        }
        leeway = wider;
        if (leaving_table != 0) {
            room = Room::of(stage.free, stage.tops, leeway.on_table);
        }
    }
    leeway = widest(stage);
    room = Room::of(stage.free, stage.tops, leeway.on_table);
    return kDeck;
}

bool Count::is_alive(const Standing& stage, Leeway leeway, int ample) {
    const bool is_plain = kind_ == Kind::kPlain || stage.assumes_clearing;
    if (is_plain) {
        leeway = widest(stage);
    }
    Room room = Room::of(stage.free, stage.tops, leeway.on_table);
    if (stage.breaks == 0 || room.slack >= ample) {
        return true;
    }
    Cards liftable = stage.tops & (is_plain ? room.movable() : widen(stage, leeway, room));
    if (liftable == 0 || room.slack >= ample) {
        return liftable != 0;
    }
    const std::uint32_t number =
        number_of({stage.breaks, stage.free, is_plain ? Leeway{} : leeway, 0});
    if (known_[number].ample == kDead || known_[number].ample >= ample) {
        return known_[number].ample != kDead;
    }
    const Key& dealt = deal_.start().key;
    while (liftable != 0) {
        // A top with a parent to go to is the likeliest to lead on.
        Cards first = (liftable & room.spared) != 0 ? liftable & room.spared : liftable;
        const Card top = take_lowest(first);
        liftable ^= bit(top);
        const Cards opened = deal_.opened_by(top);
        const Leeway after{
            leeway.on_table + count_by_rank(opened & dealt.on_table()) +
                count_by_rank(bit(top) & ~room.spared),
            leeway.linked | (opened & dealt.on_own_parent()) | (bit(top) & (leeway.last >> kSuits)),
            leeway.last | bit(deal_.dealt_on(top))};
        if (is_alive(after_lifting(stage, top), after, ample)) {
            known_[number].ample = ample;
            return true;
        }
    }
    known_[number].ample = kDead;
    return false;
}

std::uint32_t Count::number_of(const Known& wanted) {
    const auto& [on_table, linked, last] = wanted.leeway;
    const std::uint64_t hash =
        mix(wanted.breaks ^ std::rotl(mix(on_table + std::rotl(linked, 21)) + last, 32));
    // The entry comes first, so that running out of memory leaves the index sound.
    const std::uint32_t fresh = known_.push(wanted);
    const std::uint32_t number = index_.find_or_add(hash, fresh, [&](std::uint32_t other) {
        const Known& known = known_[other];
        return known.breaks == wanted.breaks && known.free == wanted.free &&
               known.leeway == wanted.leeway;
    });
    if (number != fresh) {
        known_.pop();
    }
    return number;
}

}  // namespace patience::simon
