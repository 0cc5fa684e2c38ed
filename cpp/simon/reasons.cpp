#include "simon/reasons.hpp"

#include "game/words.hpp"
#include "simon/outlook.hpp"
#include "simon/rules.hpp"

namespace patience::simon {
namespace {

constexpr int kFewestNamed = 2;  // besides the example

// What keeps a break from moving, the easiest to see first.
enum class Hindrance : std::uint8_t { kParentsBuried, kNoColumn, kNoPlace, kBoth };

std::vector<Card> listed(Cards cards) {
    std::vector<Card> list;
    while (cards != 0) {
        list.push_back(take_lowest(cards));
    }
    return list;
}

class Explainer {
public:
    Explainer(const Deal& deal, const Outlook& outlook) : deal_(deal), outlook_(outlook) {
        for (const Card card : listed(blockers_)) {
            buried_ |= deal.buried_by(card);
        }
    }

    [[nodiscard]] Reason stuck_cards() const {
        const Card example = std::ranges::min(listed(blockers_), {}, [&](Card card) {
            return std::pair(hindrance(card), std::popcount(over_parents(card)));
        });
        return {"However you play, " + listing(example) + " can never be moved. " + needs(example),
                blockers_};
    }

private:
    // The other blockers that bury a parent of the card.
    [[nodiscard]] Cards over_parents(Card card) const {
        Cards over = 0;
        for (const Card other : listed(blockers_ & ~bit(card))) {
            over |= (deal_.buried_by(other) & parents_of(card)) != 0 ? bit(other) : 0;
        }
        return over;
    }

    [[nodiscard]] Hindrance hindrance(Card card) const {
        const Cards parents = parents_of(card) & kDeck & ~deal_.start().key.gone();
        if (rank_of(card) < kKing && (parents & ~buried_) == 0 && !outlook_.empties_a_column) {
            return Hindrance::kParentsBuried;
        }
        if (!has(outlook_.placed, card)) {
            return rank_of(card) == kKing ? Hindrance::kNoColumn : Hindrance::kNoPlace;
        }
        return Hindrance::kBoth;
    }

    // The example comes first, and then those that bury its parents.
    [[nodiscard]] std::string listing(Card example) const {
        if (blockers_ == bit(example)) {
            return code_of(example);
        }
        const Cards over = over_parents(example);
        std::vector<Card> cards = listed(blockers_ & ~bit(example));
        std::ranges::stable_partition(cards, [&](Card card) { return has(over, card); });
        const std::size_t named =
            std::min<std::size_t>(cards.size() - 1, std::max(kFewestNamed, std::popcount(over)));
        std::string text = code_of(example);
        for (std::size_t at = 0; at < named; ++at) {
            text += ", " + code_of(cards[at]);
        }
        const std::size_t rest = cards.size() - named;
        return text + " and " +
               (rest == 1 ? code_of(cards.back())
                          : "a card in each of " + std::to_string(rest) + " other columns");
    }

    [[nodiscard]] std::string needs(Card card) const {
        const std::string code = code_of(card);
        switch (hindrance(card)) {
            case Hindrance::kParentsBuried:
                return wants(card) + "no column can ever be emptied and every " +
                       rank_name(rank_of(card) + 1) + " stays buried under " +
                       (blockers_ == bit(card) ? "it." : "those cards.");
            case Hindrance::kNoColumn:
                return code + " can go only to an empty column, " +
                       (outlook_.empties_a_column ? "but none is left by the time it is reached."
                                                  : "and no column can ever be emptied.");
            case Hindrance::kNoPlace:
                return wants(card) + "by the time it is reached no column is empty, and every " +
                       rank_name(rank_of(card) + 1) + " is buried or has another " +
                       rank_name(rank_of(card)) + " on it.";
            case Hindrance::kBoth:
                break;
        }
        return code + " needs room for any cards that cover it, and then a place for itself, " +
               "and there is never enough for both.";
    }

    static std::string wants(Card card) {
        return code_of(card) + " needs " + any_of_rank(rank_of(card) + 1) +
               " or an empty column, but ";
    }

    const Deal& deal_;
    const Outlook& outlook_;
    Cards buried_ = 0;
    Cards blockers_ = outlook_.stuck;
};

bool has_moves(const Deal& deal) { return !every_move<StandardRules>(deal.start()).empty(); }

}  // namespace

Reason why_lost(const Board& board) {
    const Deal deal(board);
    const Outlook outlook = outlook_of(deal);
    if (outlook.stuck == 0) {
        return {"Every line of play has been ruled out. There is no short reason for it."};
    }
    Reason reason = Explainer(deal, outlook).stuck_cards();
    if (!has_moves(deal)) {
        reason.text =
            "No card can move. No column is empty, and no column ends in a card that is one rank "
            "higher than a card that is free to move.";
    }
    return reason;
}

Cards stuck_cards(const Board& board) { return outlook_of(Deal(board)).stuck; }

}  // namespace patience::simon
