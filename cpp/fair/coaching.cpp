#include "fair/coaching.hpp"

#include "coach/commentary.hpp"
#include "coach/review.hpp"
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

// Moves of which each takes the card that the one before uncovered. So a player looks ahead.
struct Chain {
    std::vector<Move> moves;
    Card end = kTable;  // what the last of them uncovers
};

Chain chain_from(Table table, Move move) {
    const Cards hidden = table.hidden();
    Chain chain{{move}};
    while (move != kDealReserve && move.target != kFoundations) {
        chain.end = table.column(move.source).under(move.card);
        table.play(move);
        const std::vector<Move> legal = table.legal_moves();
        const auto next = std::ranges::find(legal, move.source, &Move::target);
        if (chain.end == kTable || table.hidden() != hidden || next == legal.end() ||
            next->card != scorpion::own_child(chain.end)) {
            break;
        }
        move = chain.moves.emplace_back(*next);
    }
    return chain;
}

// Nothing if it leads nowhere.
std::string where_it_leads(const Table& table, const Chain& chain) {
    const std::size_t more = chain.moves.size() - 1;
    const bool turns_up = has(table.face_down(), chain.end);
    if (more == 0 || (!turns_up && chain.end != kTable)) {
        return "";
    }
    return (more == 1 ? " With one more move" : " With " + std::to_string(more) + " more moves") +
           (turns_up ? " you can turn up a card in column " : " you can empty column ") +
           std::to_string(chain.moves.back().source + 1) + ".";
}

// What speaks for the first move, beside what it achieves.
std::string prospect(const View& view, const Advice& advice, const Chain& chain) {
    const Position& position = view.position();
    const Move move = chain.moves[0];
    if (advice.verdict == Verdict::kWinnable) {
        return view.unseen().empty() ? "" : " The win needs no luck.";
    }
    if (is_safe(position, move)) {
        return " It risks nothing.";
    }
    Choices choices = choices_in(position);
    choices.sort();
    if (scorpion::is_deal(move)) {
        return choices.size == 1 ? " Nothing else is left to do." : " Waiting looks no better.";
    }
    if (std::string words = where_it_leads(view.stand_in(), chain); !words.empty()) {
        return words;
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
        const Chain chain = chain_from(view.stand_in(), *advice.move);
        found.reason.text =
            coach::comment_on_first(view.stand_in(), chain.moves) + prospect(view, advice, chain);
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
        const View view(tables[index]);
        const Advice& now = found.last = advise(view, limits, played);
        if (index > 0 && tables[index].hidden() != tables[index - 1].hidden()) {
            Judged& last = found.moves.back();
            last.luck = now.chance - (last.chance - last.cost);
        }
        for (const Option& option : now.options) {
            found.moves.push_back(
                {now.chance, now.chance - option.chance, 0, option.is_mistake, now.move,
                 option.is_mistake ? coach::what_it_used(view.stand_in(), option.move) : Reason{}});
        }
    }
    return found;
}

}  // namespace patience::fair
