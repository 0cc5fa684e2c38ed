#include "coach/precedents.hpp"

namespace patience::coach {
namespace {

Outcome won_by(Move first, std::span<const Move> rest) {
    Outcome outcome{.verdict = Verdict::kWinnable, .moves = {}};
    // With room for the move that is being judged.
    outcome.moves.reserve(rest.size() + 2);
    outcome.moves.push_back(first);
    outcome.moves.insert(outcome.moves.end(), rest.begin(), rest.end());
    return outcome;
}

bool leads(const Table& from, Move move, const Table& to) {
    return from.allows(move) && from.after(move) == to;
}

// A column that fits, and `usual` if that one does. If none fits, any.
template <class Fits>
std::uint8_t column_that(const Table& table, std::uint8_t usual, Fits fits) {
    for (std::uint8_t other = 0; other < table.game().width() && !fits(table.column(usual));) {
        usual = other++;
    }
    return usual;
}

}  // namespace

Precedents::Precedents(const Table& table, std::span<const Move> win) : table_(table), win_(win) {
    landings_.reserve(win.size());
    for (Table along = table; const Move move : win) {
        landings_.push_back(move.target < kReserve ? along.column(move.target).last() : kTable);
        along.play(move);
    }
}

std::optional<Outcome> Precedents::judge(Move move) const {
    const Table after = table_.after(move);
    auto outcome = by_one_step(move, after);
    return outcome || win_.empty() ? std::move(outcome) : by_the_same_win(after);
}

// A table wins if a move leads from it to a win, and loses if one leads to it from a loss.
std::optional<Outcome> Precedents::by_one_step(Move move, const Table& after) const {
    const auto [card, source, target] = move;
    if (!win_.empty() && leads(after, {card, target, source}, table_)) {
        return won_by({card, target, source}, win_);
    }
    for (const auto& [other, outcome] : cases_) {
        if (other.card != card) {
            continue;
        }
        const Table beside = table_.after(other);
        const Move across{card, target, other.target};
        if (outcome->verdict == Verdict::kWinnable && leads(after, across, beside)) {
            return won_by(across, outcome->moves);
        }
        if (outcome->verdict == Verdict::kUnwinnable &&
            leads(beside, {card, other.target, target}, after)) {
            return *outcome;
        }
    }
    return std::nullopt;
}

// Lays the same cards on the same cards, in whichever columns they now are.
std::optional<Outcome> Precedents::by_the_same_win(Table table) const {
    Outcome outcome{.verdict = Verdict::kWinnable, .moves = {}};
    outcome.moves.reserve(win_.size() + 1);
    for (std::size_t index = 0; index < win_.size(); ++index) {
        Move move = win_[index];
        const Card onto = landings_[index];
        const auto holds = [&](const Pile& pile) { return pile.depth_of(move.card) < pile.size(); };
        if (move != kDealReserve) {
            move.source = column_that(table, move.source, holds);
        }
        if (move.target < kReserve) {
            move.target = column_that(table, move.target,
                                      [&](const Pile& pile) { return pile.last() == onto; });
        }
        if (table.allows(move)) {
            table.play(move);
            outcome.moves.push_back(move);
        } else if (move != kDealReserve && holds(table.column(move.source)) &&
                   table.column(move.source).under(move.card) != onto) {
            return std::nullopt;
        }
    }
    return table.is_won() ? std::optional(std::move(outcome)) : std::nullopt;
}

}  // namespace patience::coach
