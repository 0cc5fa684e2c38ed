#include "simon/position.hpp"

namespace patience::simon {

Deal::Deal(const Board& board)
    : suits_may_stay_(board.game().finished_suit == FinishedSuit::kMayStay) {
    Key& key = start_.key;
    key.odd = key.high = kDeck;
    for (int column = 0; column < kColumns; ++column) {
        Card under = kTable;
        Cards buried = 0;
        Cards pile = 0;
        for (const Card card : board.column(column)) {
            const bool is_break = under != kTable && !is_parent(under, card);
            key.lay(card, is_break ? kTable : under);
            key.low |= is_break ? bit(card) : 0;
            opened_by_[card] = is_break ? pile : 0;
            pile = (is_break ? 0 : pile) | bit(card);
            dealt_on_[card] = under;
            buried_by_[card] = buried;
            buried |= bit(card);
            start_.over_break |= pile == buried ? 0 : bit(card);
            for (int suits = 0; suits < kSuits; ++suits) {
                under_[card][suits] = own_parent(card) ^ suits;
            }
            under_[card][5] = under;
            under = card;
        }
        start_.ends += bit(under);
        start_.heads |= bit(start_.head_of(under)) & kDeck;
        start_.open |= pile;
    }
}

Position Deal::position_of(const Key& key) const {
    const Cards in_play = kDeck & ~key.gone();
    Position position{key, in_play, 0, in_play, 0};
    for (Cards cards = in_play; cards != 0;) {
        const Card card = take_lowest(cards);
        position.ends &= ~bit(under(key, card));
        position.open &= has(key.breaks(), card) ? ~buried_by_[card] : kDeck;
        Card base = card;
        while (!has(key.odd, base)) {
            base = under(key, base);
        }
        position.over_break |= has(key.breaks(), base) ? bit(card) : 0;
    }
    for (Cards cards = position.ends; cards != 0;) {
        position.heads |= bit(position.head_of(take_lowest(cards)));
    }
    position.ends += kColumns - std::popcount(position.ends);
    return position;
}

}  // namespace patience::simon
