#include "simon/search/cost.hpp"

namespace patience::simon {

Cost::Cost(const Deal& deal, const Weights& weights) : w_(weights) {
    for (Card card = make_card(kAce, 0); rank_of(card) <= kKing; ++card) {
        std::copy_n(&w_.terms[term::of_lying(card, 0)], 4, lying_[card].begin());
    }
    for (Cards breaks = deal.start().key.breaks(); breaks != 0;) {
        const Card card = take_lowest(breaks);
        std::int16_t& cost = lying_[card][term::kAsBreak];
        cost = static_cast<std::int16_t>(cost + sum(term::of_break(deal, card)));
    }
}

}  // namespace patience::simon
