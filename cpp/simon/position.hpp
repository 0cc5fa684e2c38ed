// The dense position that the explicit searches play on. It has no columns, only sets of cards.
#pragma once

#include "simon/board.hpp"

namespace patience::simon {

// What lies under each card, in three bit planes. It names a position exactly, column order aside.
//
//   odd high low
//    0    x   y   a parent, whose suit is the card's own xor the bits xy
//    1    0   0   the table
//    1    0   1   a break: the non-parent that it lay on at the start
//    1    1   0   nothing, as its suit has gone
struct Key {
    Cards odd = 0;
    Cards high = 0;
    Cards low = 0;

    [[nodiscard]] Cards on_own_parent() const { return kDeck & ~(odd | high | low); }
    [[nodiscard]] Cards on_other_parent() const { return ~odd & (high | low); }
    [[nodiscard]] Cards on_table() const { return odd & ~(high | low); }
    [[nodiscard]] Cards breaks() const { return odd & low; }
    [[nodiscard]] Cards gone() const { return odd & high; }
    // What no move brings back. Within a stage every move can be undone.
    [[nodiscard]] std::uint64_t stage() const { return odd & (high | low); }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(odd ^ (high * 0xBF58'476D'1CE4'E5B9) ^
                   std::rotl(low * 0x94D0'49BB'1331'11EB, 32));
    }
    bool operator==(const Key&) const = default;

    void link(Card card) {
        odd &= ~bit(card);
        high &= ~bit(card);
        low &= ~bit(card);
    }

    // Lays `card` on a parent or on the table.
    void lay(Card card, Card under) {
        const Cards suits = under == kTable ? 0 : suit_of(card ^ under);
        odd = (odd & ~bit(card)) | (static_cast<Cards>(under == kTable) << card);
        high = (high & ~bit(card)) | ((suits >> 1) << card);
        low = (low & ~bit(card)) | ((suits & 1) << card);
    }
};

// A move told by its cards, which keeps its meaning when the columns change places.
struct CardMove {
    Card card;
    Card onto;  // a parent, kTable or kUp

    bool operator==(const CardMove&) const = default;
};
// Where the king of a suit that has stayed goes with it, or under Solvitaire's rules a single card.
inline constexpr Card kUp = 1;

// A column ends in a pile: cards that descend by one, in any suits, from a base that is a break or
// lies on the table. All that is under a break is still as it was at the start.
struct Position {
    Key key;
    // The sum of bit(last card) over the columns, so its lowest four bits count the empty ones.
    Cards ends = 0;
    Cards heads = 0;       // the highest card of each column's last run
    Cards open = 0;        // in play, and under no break
    Cards over_break = 0;  // of the cards that are not on their own parent: their base is a break

    [[nodiscard]] bool is_won() const { return key.gone() == kDeck; }
    [[nodiscard]] Cards last_cards() const { return ends & kDeck; }
    [[nodiscard]] int empty_columns() const { return static_cast<int>(ends & 0xF); }
    // The runs that can go onto their own suit's parent.
    [[nodiscard]] Cards links() const { return heads & (ends >> kSuits); }

    // The kings of the suits that lie finished at the end of a column.
    [[nodiscard]] Cards finished() const {
        const Cards unlinked = (key.odd | key.high | key.low) & kDeck & ~whole_rank(kKing);
        return (~suits_in(unlinked) & (ends >> kSuits) & 0xF) << (kSuits * kKing);
    }

    // The highest card of the same-suit run that ends in `card`.
    [[nodiscard]] Card head_of(Card card) const {
        const Cards unlinked = key.odd | key.high | key.low | bit(kTable);
        return card + lowest((unlinked >> card) & kOnePerRank);
    }

    // The cards of the columns' last runs, their heads aside.
    [[nodiscard]] Cards run_tails() const {
        Cards tails = 0;
        for (Cards cards = last_cards() & ~heads; cards != 0; cards = (cards << kSuits) & ~heads) {
            tails |= cards;
        }
        return tails;
    }
};

// The start of a search, which says what each break hides.
class Deal {
public:
    explicit Deal(const Board& board);

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] bool suits_may_stay() const { return suits_may_stay_; }
    [[nodiscard]] Card dealt_on(Card card) const { return dealt_on_[card]; }
    // Everything under a card at the start.
    [[nodiscard]] Cards buried_by(Card card) const { return buried_by_[card]; }
    // What comes to light when a break moves: the cards under it, down to the next break.
    [[nodiscard]] Cards opened_by(Card card) const { return opened_by_[card]; }

    [[nodiscard]] Card under(const Key& key, Card card) const {
        const auto place = (((key.odd >> card) & 1) << 2) | (((key.high >> card) & 1) << 1) |
                           ((key.low >> card) & 1);
        return under_[card][place];
    }

    // A position that can be reached from the start.
    [[nodiscard]] Position position_of(const Key& key) const;

    // Plays a legal move. `leaving(card)` is told of the card, and of each king whose suit leaves,
    // while they still lie where they did.
    template <class Leaving>
    void play(Position& position, CardMove move, Leaving&& leaving) const {
        const auto [card, onto] = move;
        leaving(card);
        take_off(position, card);
        if (onto == kUp) [[unlikely]] {
            remove(position, whole_suit(suit_of(card)));
            return;
        }
        position.ends -= bit(onto);
        position.key.lay(card, onto);
        const Card parent_head = position.head_of(onto);
        position.heads |= bit(card);
        position.heads &= ~(onto == own_parent(card) ? bit(card) : bit(parent_head));
        const Cards over_break = (position.over_break >> parent_head) & 1;
        position.over_break = (position.over_break & ~bit(card)) | (over_break << card);
        if (!suits_may_stay_) {
            clear_finished(position, leaving);
        }
    }
    void play(Position& position, CardMove move) const {
        play(position, move, [](Card) {});
    }

    // Plays links until there is none. They never compete, so their order does not matter.
    // Every finished suit leaves, also one that could stay.
    template <class Leaving>
    void tidy(Position& position, Leaving&& leaving) const {
        do {
            for (Cards links = position.links(); links != 0; links = position.links()) {
                const Card card = take_lowest(links);
                leaving(card);
                take_off(position, card);
                position.ends -= bit(card) << kSuits;
                position.heads ^= bit(card);
                position.key.link(card);
            }
        } while (clear_finished(position, leaving));
    }

    // Solvitaire's rules only: the last card of a column leaves alone.
    template <class Leaving>
    void send_up(Position& position, Card card, Leaving&& leaving) const {
        leaving(card);
        take_off(position, card);
        remove(position, bit(card));
        clear_finished(position, leaving);
    }

private:
    void take_off(Position& position, Card card) const {
        const Card uncovered = under(position.key, card);
        position.ends += bit(uncovered);
        position.heads |= bit(position.head_of(uncovered)) & kDeck;
        position.open |= opened_by_[card];
    }

    static void remove(Position& position, Cards cards) {
        position.key.odd |= cards;
        position.key.high |= cards;
        position.key.low &= ~cards;
        position.ends &= ~cards;
        position.heads &= ~cards;
        position.open &= ~cards;
    }

    // Says whether a suit left.
    template <class Leaving>
    bool clear_finished(Position& position, Leaving& leaving) const {
        bool has_cleared = false;
        for (Cards kings = 0; (kings = position.finished()) != 0; has_cleared = true) [[unlikely]] {
            const Card king = take_lowest(kings);
            leaving(king);
            take_off(position, king);
            remove(position, whole_suit(suit_of(king)));
        }
        return has_cleared;
    }

    Position start_;
    bool suits_may_stay_;
    PerCard<Card> dealt_on_{};
    PerCard<std::array<Card, 8>> under_{};  // by the three bits of the key
    PerCard<Cards> buried_by_{};
    PerCard<Cards> opened_by_{};
};

}  // namespace patience::simon
