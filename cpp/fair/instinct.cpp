#include "fair/instinct.hpp"

namespace patience::fair {
namespace {

using namespace scorpion;

// Each group of traits has a range of numbers, in the order in which they are noted.
class Notes {
public:
    explicit Notes(Traits& traits, int first) : traits_(traits), next_(first) {}

    void one_of(int count, int which) {
        traits_.numbers[traits_.size++] = next_ + std::min(which, count - 1);
        next_ += count;
    }
    void whether(bool holds) {
        traits_.numbers[traits_.size] = next_++;
        traits_.size += holds ? 1 : 0;
    }

private:
    Traits& traits_;
    int next_;
};

constexpr int kFirstOfEnds = 17;
constexpr int kFirstOfMove = 33;
constexpr int kFirstOfLandings = 96;
constexpr int kFirstOfDeal = 112;

// 0, 1, 2, or 3 for more.
constexpr int few(Cards cards) {
    const Cards but_one = cards & (cards - 1);
    return (cards != 0 ? 1 : 0) + (but_one != 0 ? 1 : 0) + ((but_one & (but_one - 1)) != 0 ? 1 : 0);
}

// What the traits of all the moves of a position are made from.
struct Sight {
    const Position& position;
    Cards hidden = position.hidden();
    Cards loose = position.loose_in_sight();
    Cards movable = 0;
    PerColumn chains{};
};

// What can come of a card that ends a column: nothing, a hidden child, or a child in some place.
int prospect_of(const Sight& sight, Card card, Cards carried, Cards source, Cards target) {
    const Cards child = bit(card) >> kSuits;
    return ((child & sight.hidden) != 0 ? 1 : 0) + ((child & carried) != 0 ? 1 : 0) +
           ((child & source) != 0 ? 2 : 0) + ((child & target) != 0 ? 3 : 0) +
           ((child & sight.loose) != 0 ? 2 : 0);
}

// An uncovered card lets its child come, which uncovers the next, and so on. The kind of such a
// chain says whether it has any move, and if it ends in an empty column, a face-down card, an ace
// or a card whose child is hidden. The reserve does little harm to the first and the third.
constexpr int kChains = 8;
int chain_from(const Sight& sight, Card card) {
    const Cards going_on = (sight.loose << kSuits) & ~sight.hidden;
    const int moves = has(going_on, card) ? 4 : 0;
    for (int length = 0; length < kKing && has(going_on, card); ++length) {
        card = sight.position.under(own_child(card));
    }
    return moves + (has(sight.hidden, card) ? 1 : std::min(rank_of(card), 2) + (card != kTable));
}

// A card of the target whose parent is carried over it must wait for a card between them to leave.
int danger_of(const Sight& sight, Move move, Cards trapped) {
    if (trapped == 0) {
        return 0;
    }
    Position after = sight.position;
    after.play(move);
    int fewest = 3;
    for (trapped &= after.in_play(); trapped != 0;) {
        const Card card = take_lowest(trapped);
        int links = 0;
        for (Card at = own_parent(card); at != card && at != kTable; at = after.under(at)) {
            links += has(sight.loose & ~bit(move.card), at) ? 1 : 0;
        }
        fewest = std::min(fewest, links);
    }
    return fewest == 0 ? 4 : fewest;
}

void note_move(const Sight& sight, Move move, Traits& traits) {
    const Position& position = sight.position;
    const Cards carried = position.carried_by(move.card, move.source);
    const Cards whole_source = position.column(move.source);
    const Cards source = whole_source & ~carried & sight.loose;
    const Cards target = position.column(move.target) & sight.loose;
    const Cards riders = carried & sight.loose & ~bit(move.card);
    const Card under = position.under(move.card);
    const Card end = position.end(move.source);
    const bool turns_up = has(sight.hidden, under);
    const int kind = is_king(move.card) ? (under == kTable ? 2 : 1) : 0;
    const int left = turns_up          ? 6 + few(whole_source & sight.hidden)
                     : under == kTable ? 6
                                       : prospect_of(sight, under, riders, source, target);
    const int uncovered = chain_from(sight, under);
    Notes notes(traits, kFirstOfMove);
    notes.one_of(5, (2 * kind) + (position.has_reserve() ? 0 : 1));
    notes.one_of(10, left);
    notes.one_of(6, prospect_of(sight, end, riders, source, target));
    notes.one_of(4, uncovered % 4);
    notes.one_of(4, sight.chains[move.source] % 4);
    notes.one_of(5, danger_of(sight, move, target & (carried >> kSuits)));
    notes.one_of(4, few(target & ~kKings));
    notes.one_of(4, few(position.column(move.target) & sight.hidden));
    notes.one_of(3, few(target & (sight.hidden >> kSuits)));
    notes.one_of(4, few(riders));
    notes.one_of(3, few(source));
    notes.whether((source & (carried >> kSuits)) != 0);
    notes.whether((target & kKings) != 0);
    notes.whether((riders & kKings) != 0);
    notes.whether((target & sight.movable) != 0);
    notes.whether((source & sight.movable) != 0);
    notes.whether((riders & sight.movable) != 0);
    notes.whether((carried & (sight.hidden << kSuits)) != 0);
    notes.whether((riders & (position.column(move.target) >> kSuits)) != 0);
    notes.whether(!turns_up && (whole_source & sight.hidden) != 0);
    const auto note_landing = [&](int column, int chain_before, int chain_after) {
        if (column < kReserveCards && position.has_reserve()) {
            Notes landings(traits, kFirstOfLandings);
            landings.one_of(kChains, chain_before);
            landings.one_of(kChains, chain_after);
        }
    };
    note_landing(move.source, sight.chains[move.source], uncovered);
    note_landing(move.target, sight.chains[move.target], sight.chains[move.source]);
}

void note_deal(const Sight& sight, Traits& traits) {
    for (int column = 0; column < kReserveCards; ++column) {
        const Cards cards = sight.position.column(column);
        Notes notes(traits, kFirstOfDeal);
        notes.one_of(kChains, sight.chains[column]);
        notes.one_of(4, few(cards & sight.hidden));
        notes.one_of(4, few(cards & (sight.hidden << kSuits) & ~sight.hidden));
    }
}

// Four units share a word, so that a row takes four additions on any processor. Each weight is
// raised by kBias, so that no unit borrows from the next.
using Units = std::array<std::uint64_t, kUnits / 4>;
constexpr int kBias = 128;

[[gnu::always_inline]] inline Units plus_row(Units sums, const Weights::value_type& row) {
    constexpr std::uint64_t kLowBytes = 0x00FF'00FF'00FF'00FF;
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(row);
    const std::uint64_t first = words[0] ^ 0x8080'8080'8080'8080;
    const std::uint64_t second = words[1] ^ 0x8080'8080'8080'8080;
    return {sums[0] + (first & kLowBytes), sums[1] + (second & kLowBytes),
            sums[2] + ((first >> 8) & kLowBytes), sums[3] + ((second >> 8) & kLowBytes)};
}

Units summed(Units sums, const Traits& traits, int first, const Weights& weights) {
    for (int index = first; index < traits.size; ++index) {
        sums = plus_row(sums, weights[traits.numbers[index]]);
    }
    return sums;
}

int score_of(const Units& sums, int rows, const Weights& weights) {
    using Apart = std::array<std::int16_t, kUnits>;
    const auto units = std::bit_cast<Apart>(sums);
    const auto shares = std::bit_cast<Apart>(plus_row({}, weights[kTraits]));
    int score = 0;
    for (int unit = 0; unit < kUnits; ++unit) {
        score += std::max(units[unit] - (kBias * rows), 0) * (shares[unit] - kBias);
    }
    return score;
}

// A column changes place only so that the reserve falls on an ace and not on the table, or on the
// table and not on another card. That cannot go on for ever.
bool spares_a_card(const Position& position, Move move) {
    const bool ends_in_ace = rank_of(position.end(move.source)) == kAce;
    return (move.source >= kReserveCards) == ends_in_ace &&
           (move.target < kReserveCards) == ends_in_ace;
}

}  // namespace

void Choices::sort() {
    for (int next = 1; next < size; ++next) {
        for (int at = next; at > 0 && scores[at] > scores[at - 1]; --at) {
            std::swap(scores[at], scores[at - 1]);
            std::swap(moves[at], moves[at - 1]);
        }
    }
}

Move Choices::best() const {
    return moves[std::max_element(scores.begin(), scores.begin() + size) - scores.begin()];
}

// Once the reserve is dealt, a move can only do harm by carrying a parent over its loose child.
bool is_safe(const Position& position, Move move) {
    if (position.has_reserve() || move.target == kFoundations) {
        return !position.has_reserve();
    }
    const Cards in_the_way = position.loose_in_sight() & ~kKings;
    return !is_king(move.card) && (position.column(move.target) & in_the_way) == 0;
}

Choices choices_in(const Position& position, const Weights& weights, Traits* traits) {
    Choices choices;
    Sight sight{position};
    for (const Move move : Moves(position)) {
        if (move.target == kFoundations || is_safe(position, move)) {
            choices.moves[0] = move;
            choices.size = 1;
            break;
        }
        if (!position.is_idle(move) || spares_a_card(position, move)) {
            choices.moves[choices.size++] = move;
            sight.movable |= bit(move.card);
        }
    }
    choices.scores[0] = 0;
    if (choices.size < 2) {
        return choices;
    }
    Traits noted;
    int empty_columns = 0;
    for (int column = 0; column < kColumns; ++column) {
        const int chain = chain_from(sight, position.end(column));
        sight.chains[column] = chain;
        empty_columns += chain == 0 ? 1 : 0;
        const bool is_landing = column < kReserveCards && position.has_reserve();
        Notes(noted, kFirstOfEnds).one_of(2 * kChains, chain + (is_landing ? kChains : 0));
    }
    Notes notes(noted, 0);
    notes.one_of(5, (std::popcount(position.face_down()) + 2) / 3);
    notes.one_of(3, empty_columns);
    notes.one_of(3, few(sight.loose & kKings));
    notes.one_of(3, few(sight.hidden & kKings));
    notes.one_of(3, choices.size - 2);
    const Units common = summed({}, noted, 0, weights);
    for (int index = 0, shared = noted.size; index < choices.size; ++index) {
        noted.size = shared;
        if (is_deal(choices.moves[index])) {
            note_deal(sight, noted);
        } else {
            note_move(sight, choices.moves[index], noted);
        }
        choices.scores[index] =
            score_of(summed(common, noted, shared, weights), noted.size, weights);
        if (traits != nullptr) {
            traits[index] = noted;
        }
    }
    return choices;
}

}  // namespace patience::fair
