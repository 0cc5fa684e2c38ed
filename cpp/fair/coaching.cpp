#include "fair/coaching.hpp"

#include "coach/commentary.hpp"
#include "game/words.hpp"
#include "scorpion/glance.hpp"

namespace patience::fair {
namespace {

Reason why_hopeless(const View& view) {
    if (view.unseen().empty()) {
        return coach::comment_on_loss(view.stand_in());
    }
    // Most stuck cards only wait for the few that block each other.
    Cards stuck = scorpion::stuck_in_sight(view.position());
    for (Cards untried = stuck; untried != 0; untried &= stuck) {
        const Cards fewer =
            scorpion::stuck_in_sight(view.position(), ~stuck | bit(take_lowest(untried)));
        stuck = fewer != 0 ? fewer : stuck;
    }
    std::string text = "Wherever the hidden cards lie, ";
    for (Cards left = stuck; left != 0;) {
        text += code_of(take_lowest(left));
        text += left == 0 ? " can never move." : (left & (left - 1)) == 0 ? " and " : ", ";
    }
    return {coach::with_card_names(stuck != 0 ? text : text + "no line of play wins."), stuck};
}

// What speaks for a move, beside what it achieves.
std::string prospect(const View& view, const Advice& advice, Move move) {
    const Position& position = view.position();
    if (advice.verdict == Verdict::kWinnable) {
        return view.unseen().empty() ? "" : " The win needs no luck.";
    }
    if (is_safe(position, move)) {
        return " It risks nothing.";
    }
    Choices choices = choices_in(position);
    choices.sort();
    if (scorpion::is_deal(move)) {
        return choices.size == 1 ? " Nothing else is left to do." : " Waiting would gain nothing.";
    }
    // Only where dealing is what comes to mind first.
    for (int column = 0; column < scorpion::kReserveCards; ++column) {
        if (const Card end = position.end(column);
            scorpion::is_deal(choices.moves[0]) && rank_of(end) > kAce && column != move.target) {
            return coach::with_card_names(" Dealing now would cover " + code_of(end) + ".");
        }
    }
    return "";
}

}  // namespace

Hint hint(const View& view, bool all, const Limits& limits) {
    Hint found{advise(view, limits, all ? view.stand_in().legal_moves() : std::vector<Move>()), {}};
    const Advice& advice = found.advice;
    std::vector<Option>& options = found.advice.options;
    const auto rank = [&](const Option& option) {
        return option.chance + (option.move == advice.move ? 1 : 0);
    };
    for (std::size_t next = 1; next < options.size(); ++next) {
        for (std::size_t at = next; at > 0 && rank(options[at]) > rank(options[at - 1]); --at) {
            std::swap(options[at], options[at - 1]);
        }
    }
    if (advice.move) {
        found.reason.text = coach::comment_on_first(view.stand_in(), {&*advice.move, 1}) +
                            prospect(view, advice, *advice.move);
    } else {
        found.reason = advice.chance > 0 ? Reason{"The game is won."} : why_hopeless(view);
    }
    return found;
}

Review review(const Table& start, std::span<const Move> moves, const Limits& limits) {
    const Budget whole(limits);
    const std::vector<Table> tables = tables_along(start, moves);
    Review found;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        whole.check_clock();
        const auto played = moves.subspan(index, index < moves.size() ? 1 : 0);
        const Advice& now = found.last = advise(View(tables[index]), limits, played);
        if (index > 0 && tables[index].hidden() != tables[index - 1].hidden()) {
            Judged& last = found.moves.back();
            last.luck = now.chance - (last.chance - last.cost);
        }
        for (const Option& option : now.options) {
            found.moves.push_back(
                {now.chance, now.chance - option.chance, 0, option.is_mistake, now.move});
        }
    }
    return found;
}

}  // namespace patience::fair
