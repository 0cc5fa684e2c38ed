#include "puzzles/mining.hpp"

#include "coach/dealer.hpp"
#include "deals/deals.hpp"
#include "game/words.hpp"

namespace patience::puzzles {
namespace {

constexpr int kFewestMoves = 3;
constexpr std::array<int, kKinds> kMostMoves{6, 7, 6, 10};
constexpr int kCandidatesPerDeal = 3;
// Scorpion needs some thousand deals for a puzzle of a given level. Only tight limits fail so many.
constexpr std::uint32_t kMostTries = 100'000;
// A long solution is hard for a beginner, however natural each of its moves.
constexpr int kMostAtFirstLevel = 4;
constexpr int kPlays = 96;
// A puzzle has the first level whose number of plays, or more, the simple player wins.
constexpr std::array<int, kLevels> kLeastSolved{18, 9, 4, 1, 0};

// The same numbers on every build.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(mix(seed)) {}
    std::size_t below(std::size_t bound) { return mix(++state_) % bound; }

private:
    std::uint64_t state_;
};

// How much a move tempts a player who looks no further: most if it nears the goal or joins a suit.
int appeal_of(const Table& table, Move move, const Goal& goal, int distance) {
    const int gain = distance - goal.distance(table.after(move));
    const Card onto =
        move.target == kFoundations ? own_parent(move.card) : table.column(move.target).last();
    const Card under = table.column(move.source).under(move.card);
    if (under == own_parent(move.card) || (under == kTable && onto == kTable)) {
        return 0;
    }
    const int by_place = onto == own_parent(move.card) ? 6 : onto == kTable ? 1 : 2;
    return by_place * (gain > 0 ? 16 : gain == 0 ? 4 : 1);
}

// One try, with no move taken back. Without dice, each move is the most tempting one.
bool is_solved_by_whim(Table table, const Goal& goal, std::size_t moves, Dice* dice,
                       coach::Inquiry& inquiry) {
    for (Card moved = kTable; !goal.is_met(table); --moves) {
        const int distance = goal.distance(table);
        if (distance > static_cast<int>(moves)) {
            return false;
        }
        Move chosen{};
        int total = 0;
        for (const Move move : table.legal_moves()) {
            const int appeal = move.card == moved ? 0 : appeal_of(table, move, goal, distance);
            const bool is_taken =
                dice == nullptr
                    ? appeal > total
                    : appeal > 0 && static_cast<int>(dice->below(total + appeal)) < appeal;
            chosen = is_taken ? move : chosen;
            total = dice == nullptr ? std::max(total, appeal) : total + appeal;
        }
        if (total == 0) {
            return false;
        }
        table.play(chosen);
        moved = chosen.card;
    }
    return is_winnable(table, inquiry);
}

// The card that a tempting move would uncover at the cost of the game, or kTable.
Card bait_in(const Table& table, coach::Inquiry& inquiry) {
    for (const Move move : table.legal_moves()) {
        const Table after = table.after(move);
        const Card uncovered = after.column(move.source).last();
        if (uncovered != kTable && after.disorder() < table.disorder() &&
            !is_winnable(after, inquiry)) {
            return uncovered;
        }
    }
    return kTable;
}

std::string words_for(const Goal& goal, std::size_t moves) {
    const std::string limit = " in " + std::to_string(moves) + " moves";
    if (goal.kind == Kind::kWin) {
        return "Win" + limit + ".";
    }
    const std::string task = goal.kind == Kind::kTrap ? "Uncover " + patience::name_of(goal.card)
                             : goal.kind == Kind::kEmptyColumn ? "Empty a column"
                                                               : "Finish a suit";
    return task + limit + ", and keep the game winnable.";
}

std::optional<Puzzle> puzzle_at(const Table& table, const Goal& goal, int most, Dice& dice,
                                coach::Inquiry& inquiry) {
    const auto found = fewest_moves(table, goal, most, inquiry);
    if (!found || found->moves.size() < kFewestMoves ||
        (found->has_shorter_way && goal.kind != Kind::kTrap) ||
        is_solved_by_whim(table, goal, found->moves.size(), nullptr, inquiry)) {
        return std::nullopt;
    }
    int solved = 0;
    for (int play = 0; play < kPlays; ++play) {
        solved += is_solved_by_whim(table, goal, found->moves.size(), &dice, inquiry) ? 1 : 0;
    }
    int level = std::ssize(found->moves) > kMostAtFirstLevel ? 2 : 1;
    while (solved < kLeastSolved[level - 1]) {
        ++level;
    }
    return Puzzle{0, {}, table, goal, words_for(goal, found->moves.size()), level, found->moves};
}

// Tries a few of the positions along a win from which that win soon meets the goal.
std::optional<Puzzle> puzzle_in(const Table& start, Kind kind, int most, Dice& dice,
                                coach::Inquiry& inquiry) {
    if (!is_winnable(start, inquiry)) {
        return std::nullopt;
    }
    const auto tables = tables_along(start, inquiry.solve(start, Effort::kQuick).moves);
    const std::size_t first = dice.below(tables.size());
    int tried = 0;
    for (std::size_t step = 0; step < tables.size() && tried < kCandidatesPerDeal; ++step) {
        const std::size_t played = (first + (step * 7)) % tables.size();
        const Table& table = tables[played];
        if (table.hidden() != 0) {
            continue;
        }
        const Goal goal{kind, table.finished_kings(),
                        kind == Kind::kTrap ? bait_in(table, inquiry) : kTable};
        const auto is_met = [&](const Table& later) { return goal.is_met(later); };
        const auto ahead = std::ranges::find_if(std::span(tables).subspan(played), is_met) -
                           std::span(tables).subspan(played).begin();
        if (ahead < (kind == Kind::kTrap ? 1 : kFewestMoves) || ahead > most + 2) {
            continue;
        }
        ++tried;
        if (auto puzzle = puzzle_at(table, goal, most, dice, inquiry)) {
            puzzle->name = "+" + std::to_string(played);
            return puzzle;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Puzzle> find_puzzle(const Game& game, std::string_view seed, std::uint32_t place,
                                  int level, const Limits& limits) {
    coach::Inquiry inquiry(limits);
    for (std::uint32_t tries = 0; tries < kMostTries && !inquiry.must_stop(); ++tries, ++place) {
        const std::uint32_t number = coach::number_at(seed, place);
        Dice dice(number);
        try {
            const Table start(game, deals::deal(game, "", {number}, 1).bytes);
            const std::size_t kind = dice.below(kKinds);
            // The first level is the rarest, and is found far sooner without the long searches.
            const int most = level == 1 ? kMostAtFirstLevel : kMostMoves[kind];
            auto puzzle = puzzle_in(start, static_cast<Kind>(kind), most, dice, inquiry);
            if (puzzle && (level == 0 || puzzle->level == level)) {
                puzzle->place = place;
                puzzle->name.insert(0, std::to_string(number));
                return puzzle;
            }
        } catch (const Stopped&) {  // NOLINT(*-empty-catch): another deal is cheaper
        }
    }
    return std::nullopt;
}

const char* name_of(Kind kind) {
    constexpr std::array kNames{"empty-column", "finish-suit", "trap", "win"};
    return kNames[static_cast<int>(kind)];
}

}  // namespace patience::puzzles
