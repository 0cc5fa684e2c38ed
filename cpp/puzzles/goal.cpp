#include "puzzles/goal.hpp"

#include <utility>

#include "support/index.hpp"

namespace patience::puzzles {
namespace {

constexpr std::uint32_t kMostPositions = 3'000;
constexpr std::uint64_t kQuickVerdict = 1'000;
constexpr int kMostVerdicts = 30;

// The runs from a depth to the end of a pile. Each needs a move of its own before it is gone, but
// for a whole suit.
int runs_from(const Pile& pile, int depth) {
    int runs = 0;
    for (int head = depth, at = depth + 1; at <= pile.size(); ++at) {
        if (at == pile.size() || pile[at - 1] != own_parent(pile[at])) {
            runs += at - std::exchange(head, at) < kKing ? 1 : 0;
        }
    }
    return runs;
}

// The cards that have yet to be moved onto their own suit.
Cards unlinked(const Table& table) {
    Cards cards = table.cards() & ~whole_rank(kKing);
    for (const Pile& pile : table.columns()) {
        for (int depth = 1; depth < pile.size(); ++depth) {
            cards &= pile[depth - 1] == own_parent(pile[depth]) ? ~bit(pile[depth]) : kDeck;
        }
    }
    return cards;
}

// Depth first through every legal move that leaves the goal within reach.
class Search {
public:
    Search(const Goal& goal, coach::Inquiry& inquiry) : goal_(goal), inquiry_(inquiry) {}

    bool reaches(const Table& table, int left) {
        const bool is_met = goal_.is_met(table);
        if (goal_.distance(table) > left || !is_new(table, is_met ? kDeckSize : left)) {
            return false;
        }
        if (is_met) {
            if (++verdicts_ > kMostVerdicts) {
                throw Stopped{Spent::kPositions};
            }
            return is_winnable(table, inquiry_);
        }
        for (const Move move : table.legal_moves()) {
            if (reaches(table.after(move), left - 1)) {
                moves_.insert(moves_.begin(), move);
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] bool has_met_goal() const { return verdicts_ > 0; }

private:
    // What each card lies on tells a position, column order aside.
    struct Seen {
        PerCard<Card> under;
        int left;
    };

    // Whether the table has not been tried with as many moves left.
    bool is_new(const Table& table, int left) {
        Seen seen{{}, -1};
        std::uint64_t hash = 0;
        for (const Pile& pile : table.columns()) {
            for (Card under = 1; const Card card : pile) {
                hash += mix((card << 8) | under);
                seen.under[card] = std::exchange(under, card);
            }
        }
        const std::uint32_t number = index_.find_or_add(
            hash, seen_.size(),
            [&](std::uint32_t known) { return seen_[known].under == seen.under; });
        if (number == seen_.size() && seen_.push(seen) == kMostPositions) {
            throw Stopped{Spent::kPositions};
        }
        return std::exchange(seen_[number].left, std::max(left, seen_[number].left)) < left;
    }

    const Goal& goal_;
    coach::Inquiry& inquiry_;
    Memory memory_{Limits().bytes};
    Buffer<Seen> seen_{memory_};
    Index index_{memory_};
    int verdicts_ = 0;
    std::vector<Move> moves_;
};

}  // namespace

bool Goal::is_met(const Table& table) const {
    switch (kind) {
        case Kind::kEmptyColumn:
            return std::ranges::any_of(table.columns(), &Pile::empty);
        case Kind::kFinishSuit:
            return (table.finished_kings() & ~finished) != 0;
        case Kind::kTrap:
            return !has(table.cards(), card) ||
                   std::ranges::count(table.columns(), card, &Pile::last) != 0;
        case Kind::kWin:
            break;
    }
    return table.is_won();
}

int Goal::distance(const Table& table) const {
    if (is_met(table)) {
        return 0;
    }
    int least = kDeckSize;
    if (kind == Kind::kWin) {
        least = std::popcount(unlinked(table));
    } else if (kind == Kind::kFinishSuit) {
        const Cards cards = unlinked(table);
        for (Cards kings = whole_rank(kKing) & ~finished; kings != 0;) {
            least = std::min(least, count_few(cards & whole_suit(suit_of(take_lowest(kings)))));
        }
    } else if (table.game().is_scorpion()) {
        least = 1;  // one move can carry any number of runs
    } else {
        for (const Pile& pile : table.columns()) {
            const int depth = kind == Kind::kTrap ? pile.depth_of(card) + 1 : 0;
            least = depth <= pile.size() ? std::min(least, runs_from(pile, depth)) : least;
        }
    }
    return std::max(least, 1);
}

bool is_winnable(const Table& table, coach::Inquiry& inquiry) {
    const Verdict verdict =
        inquiry.verdict_within(table, std::min(kQuickVerdict, inquiry.positions()));
    if (verdict == Verdict::kUnknown) {
        throw Stopped{Spent::kPositions};
    }
    return verdict == Verdict::kWinnable;
}

std::optional<Solution> fewest_moves(const Table& start, const Goal& goal, int most,
                                     coach::Inquiry& inquiry) {
    Search search(goal, inquiry);
    for (int moves = goal.distance(start); moves <= most; ++moves) {
        const bool has_shorter_way = search.has_met_goal();
        if (search.reaches(start, moves)) {
            return Solution{search.moves(), has_shorter_way};
        }
    }
    return std::nullopt;
}

}  // namespace patience::puzzles
