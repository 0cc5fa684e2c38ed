#include "coach/review.hpp"

#include "coach/commentary.hpp"
#include "coach/hints.hpp"
#include "game/words.hpp"

namespace patience::coach {
namespace {

// In Scorpion a move does its harm by what it carries: a parent that comes to lie above its child.
Reason burying(const Table& before, Move move) {
    const Pile& source = before.column(move.source);
    const Pile& target = before.column(move.target);
    for (int depth = target.size() - 1; depth >= 0; --depth) {
        const Card parent = own_parent(target[depth]);
        const int place = source.depth_of(parent);
        if (!has(before.hidden(), target[depth]) && place >= source.depth_of(move.card) &&
            place < source.size()) {
            return {"That carried " + name_of(parent) + " into the column of " +
                        name_of(target[depth]) + ", which needs it.",
                    bit(parent) | bit(target[depth])};
        }
    }
    return {};
}

// Of the cards that can now never move: one that wanted what the move took, or else the first that
// the win would have moved.
Card most_wronged(Cards stuck, int rank, std::span<const Move> win) {
    stuck &= (stuck & whole_rank(rank)) != 0 ? whole_rank(rank) : kDeck;
    const auto move =
        std::ranges::find_if(win, [stuck](Move each) { return has(stuck, each.card); });
    return move != win.end() ? move->card : take_lowest(stuck);
}

Reason what_needed_it(const Table& before, Move move, const Table& after,
                      std::span<const Move> win) {
    const Cards stuck = stuck_cards(after.game(), after.bytes());
    if (stuck == 0) {
        return comment_on_loss(after);
    }
    const bool takes_column = move.target != kFoundations && before.column(move.target).empty();
    const Card card = most_wronged(stuck, takes_column ? kKing : rank_of(move.card), win);
    if (rank_of(card) == kKing) {
        return {"Now " + code_of(card) + " can never reach an empty column.", bit(card)};
    }
    if (takes_column || rank_of(card) == rank_of(move.card)) {
        return {code_of(card) + " needed " + any_of_rank(rank_of(card) + 1) +
                    " or an empty column, and now can never move.",
                bit(card)};
    }
    return {"Too little room is left now: " + code_of(card) + " can never move.", bit(card)};
}

}  // namespace

TurningPoint turning_point(const Table& start, std::span<const Move> moves, Inquiry& inquiry) {
    const std::vector<Table> tables = tables_along(start, moves);
    TurningPoint point{inquiry.verdict_on(tables.back()), -1, true};
    // A lost game stays lost, so halving finds it.
    int beyond = point.verdict == Verdict::kUnwinnable ? static_cast<int>(moves.size()) : 0;
    while (beyond - point.moves_before > 1) {
        const int middle = (point.moves_before + beyond) / 2;
        const Verdict verdict = inquiry.verdict_on(tables[middle]);
        if (verdict == Verdict::kWinnable) {
            point.moves_before = middle;
        } else {
            beyond = middle;
            point.is_proved = verdict == Verdict::kUnwinnable;
        }
    }
    return point;
}

Reason what_it_used(const Table& before, Move move) {
    if (move == kDealReserve) {
        return {"That dealt the reserve too soon."};
    }
    const Table after = before.after(move);
    if (Cards gone = before.cards() & ~after.cards() & whole_rank(kKing); gone != 0) {
        return {"That sent the " + suit_name(suit_of(take_lowest(gone))) +
                " off the table too soon."};
    }
    if (move.target == kFoundations) {
        return {};
    }
    const Card parent = before.column(move.target).last();
    const bool is_last = std::ranges::none_of(after.columns(), [parent](const Pile& pile) {
        return rank_of(pile.last()) == rank_of(parent);
    });
    if (parent == kTable) {
        return {is_last ? "That filled the last empty column." : "That filled an empty column."};
    }
    if (before.game().is_scorpion()) {
        return burying(before, move);
    }
    return {is_last ? "That covered the last free " + rank_name(rank_of(parent)) + "."
                    : "That covered " + name_of(parent) + ".",
            bit(parent)};
}

std::optional<Mistake> mistake_of(const Table& table, Move move, Inquiry& inquiry) {
    const std::vector<Move> win = hint(table, false, Effort::kShort, inquiry).line;
    if (win.empty()) {
        return std::nullopt;
    }
    const Table after = table.after(move);
    const Reason used = what_it_used(table, move);
    const Reason needed = what_needed_it(table, move, after, win);
    const std::vector<Option> options = hint(table, true, Effort::kQuick, inquiry).options;
    const auto safe = std::ranges::count(options, Verdict::kWinnable, &Option::verdict);
    return Mistake{{in_sentences(used.text + (used.text.empty() ? "" : " ") + needed.text),
                    used.cards | needed.cards},
                   win[0],
                   static_cast<int>(safe),
                   static_cast<int>(options.size())};
}

}  // namespace patience::coach
