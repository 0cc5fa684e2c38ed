#include "coach/plans.hpp"

#include "game/words.hpp"

namespace patience::coach {
namespace {

constexpr int kUsualMoves = 6;
constexpr int kMostMoves = 12;
constexpr int kCostOfAnAim = 58;

enum class Kind : std::uint8_t {
    kPlace,
    kUncover,
    kRun,
    kTurnUp,
    kKing,
    kEmpty,
    kDeal,
    kSort,
    kTakeOff
};

// What some moves achieve, and how much it says. `subject` is a card, or a column.
struct Achievement {
    int worth = -1;
    Kind kind = Kind::kPlace;
    std::uint8_t subject = 0;
};

int empty_columns(const Table& table) {
    return static_cast<int>(std::ranges::count_if(table.columns(), &Pile::empty));
}

const Pile* column_with(const Table& table, Card card) {
    const auto found = std::ranges::find_if(
        table.columns(), [card](const Pile& pile) { return pile.depth_of(card) < pile.size(); });
    return found == table.columns().end() ? nullptr : &*found;
}

// Whether the card is in a column, on that card or on the table.
bool lies_on(const Table& table, Card card, Card under) {
    const Pile* pile = column_with(table, card);
    return pile != nullptr && pile->under(card) == under;
}

// The highest and the lowest card of the run that a card of a column is in.
std::pair<Card, Card> run_with(const Table& table, Card card) {
    std::pair run(card, card);
    while (lies_on(table, run.first, own_parent(run.first))) {
        run.first += kSuits;
    }
    while (lies_on(table, run.second - kSuits, run.second)) {
        run.second -= kSuits;
    }
    return run;
}

// The most telling thing that `move` brings about, of those that were not so `at_first`.
Achievement achievement_of(const Table& at_first, const Table& before, Move move,
                           const Table& after, Cards hidden) {
    if (move == kDealReserve) {
        return {50, Kind::kDeal};
    }
    Achievement best{0, Kind::kPlace, move.card};
    const auto offer = [&](bool is_new, int worth, Kind kind, std::uint8_t subject) {
        best = is_new && worth > best.worth ? Achievement{worth, kind, subject} : best;
    };
    const auto is_seen = [hidden](Card card) { return card != kTable && !has(hidden, card); };
    const Cards sorted = after.finished_kings() & ~before.finished_kings();
    if (Cards kings = sorted & ~at_first.finished_kings(); kings != 0) {
        return {70, Kind::kSort, take_lowest(kings)};
    }
    if (move.target == kFoundations && !before.game().is_solvitaires) {
        return {70, Kind::kTakeOff, move.card};
    }
    const Card uncovered = after.column(move.source).last();
    offer(uncovered == kTable && !at_first.column(move.source).empty(),
          empty_columns(after) > empty_columns(at_first) ? 60 - (10 * empty_columns(at_first)) : 25,
          Kind::kEmpty, move.source);
    offer(rank_of(move.card) == kKing && is_seen(move.card) && lies_on(after, move.card, kTable) &&
              !lies_on(at_first, move.card, kTable),
          42, Kind::kKing, move.card);
    offer(has(before.face_down(), uncovered), 45, Kind::kTurnUp, move.source);
    if (const Pile* pile = is_seen(uncovered) ? column_with(at_first, uncovered) : nullptr) {
        const int depth = pile->size() - 1 - pile->depth_of(uncovered);
        offer(depth > 0, 20 + (3 * std::min(depth, 5)), Kind::kUncover, uncovered);
    }
    if (lies_on(after, move.card, own_parent(move.card)) &&
        !lies_on(at_first, move.card, own_parent(move.card))) {
        const auto [high, low] = run_with(after, move.card);
        const int length = 1 + rank_of(high) - rank_of(low);
        offer(is_seen(high) && is_seen(low) && length > 2, 10 + (3 * length), Kind::kRun,
              move.card);
    }
    return best;
}

std::string words_for(Achievement found, Move move, const Table& after, Cards hidden) {
    const Card card = found.subject;
    const std::string column = "column " + std::to_string(found.subject + 1);
    switch (found.kind) {
        case Kind::kSort:
            return "Sort the " + suit_name(suit_of(card));
        case Kind::kTakeOff:
            return "Take off the " + suit_name(suit_of(card));
        case Kind::kDeal:
            return "Deal the reserve";
        case Kind::kEmpty:
            return "Empty " + column;
        case Kind::kKing:
            return "Give " + name_of(card) + " a column";
        case Kind::kTurnUp:
            return "Turn up a card in " + column;
        case Kind::kUncover:
            return "Free " + name_of(card);
        case Kind::kRun: {
            const auto [high, low] = run_with(after, card);
            return "Join the " + suit_name(suit_of(card)) + " from the " +
                   rank_name(rank_of(high)) + " down to the " + rank_name(rank_of(low));
        }
        case Kind::kPlace:
            break;
    }
    const std::string name = has(hidden, card) ? "a card" : name_of(card);
    return "Bring " + name + " to " +
           (move.target == kFoundations ? "the foundations"
                                        : "column " + std::to_string(move.target + 1));
}

std::string moves_later(int moves) {
    return moves == 1 ? "after the next move" : std::to_string(moves) + " moves later";
}

}  // namespace

// The cuts that say most: each aim earns its worth, and pays for being long or short.
std::vector<Aim> plan_of(const Table& start, std::span<const Move> line) {
    const std::vector<Table> tables = tables_along(start, line);
    struct Cut {
        int score = 0;
        int moves = 0;
        Achievement found;
    };
    std::vector<Cut> best(tables.size());
    for (int end = 1; end < std::ssize(tables); ++end) {
        for (int moves = 1; moves <= std::min(end, kMostMoves); ++moves) {
            const Achievement found = achievement_of(tables[end - moves], tables[end - 1],
                                                     line[end - 1], tables[end], start.hidden());
            const int score = best[end - moves].score + found.worth - kCostOfAnAim -
                              ((moves - kUsualMoves) * (moves - kUsualMoves));
            // A move that achieves nothing can end only an aim of its own.
            if (moves == 1 || (score > best[end].score && found.kind != Kind::kPlace)) {
                best[end] = {score, moves, found};
            }
        }
    }
    std::vector<Aim> plan;
    for (std::size_t end = line.size(); end > 0; end -= best[end].moves) {
        plan.insert(plan.begin(),
                    {words_for(best[end].found, line[end - 1], tables[end], start.hidden()),
                     best[end].moves});
    }
    return plan;
}

std::string excuse_for(const Table& table, std::span<const Move> line) {
    const auto [card, source, target] = line[0];
    if (source == kReserve || target == kFoundations || table.game().is_scorpion()) {
        return {};
    }
    const Card parent = own_parent(card);
    const Card under = table.column(source).under(card);
    const bool splits = under == parent;
    const bool fills = table.column(target).empty() && under != kTable && rank_of(card) != kKing;
    const bool passes_over = rank_of(card) != kKing && table.column(target).last() != parent &&
                             std::ranges::count(table.columns(), parent, &Pile::last) != 0;
    Table later = table.after(line[0]);
    for (int moves = 1; (splits || fills || passes_over) && moves < std::ssize(line); ++moves) {
        const Move move = line[moves];
        const bool is_linked = move.card == card && move.target != kFoundations &&
                               later.column(move.target).last() == parent;
        later.play(move);
        if (is_linked && (splits || passes_over)) {
            return (splits ? std::string(" That splits a run, but it is joined again ")
                           : " That passes over " + name_of(parent) + ", but it gets there ") +
                   moves_later(moves) + ".";
        }
        if (!splits && !passes_over && empty_columns(later) >= empty_columns(table)) {
            return moves > kMostMoves
                       ? " That fills an empty column for a long time, but this win can spare it."
                       : " That fills an empty column, but you get one back " + moves_later(moves) +
                             ".";
        }
    }
    return {};
}

}  // namespace patience::coach
