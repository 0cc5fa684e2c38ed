// What limits fair play in Scorpion, and whether its chances come true. docs/fair-play.md has the
// arguments and the commands.
#include <cmath>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <unordered_set>
#include <utility>

#include "deals/deals.hpp"
#include "fair/exact.hpp"
#include "fair/player.hpp"
#include "fair/playouts.hpp"
#include "scorpion/solve.hpp"

namespace {

using namespace patience;
using fair::Position;
using fair::View;
using Guesses = std::vector<Position>;

constexpr Game kGame{Family::kScorpion};
// Apart from the deals that the player was tuned on.
constexpr std::uint32_t kFirstDeal = 5'000'001;
const Limits kBoundless;
const Limits kDefault{.positions = fair::kDefaultPositions};

bool is_winnable(const Position& position) {
    return scorpion::solve(position, kBoundless, Effort::kQuick).verdict == Verdict::kWinnable;
}
bool is_winnable(const Table& table) { return is_winnable(Position(table.bytes())); }

struct Drawn {
    Guesses winnable;
    int draws = 0;
};

// Draws orders, other than the player's, until so many are winnable. Some order must be.
Drawn draw(const View& view, std::size_t count) {
    const Budget budget(kBoundless);
    fair::Playouts orders(view, view.position().key().hash());
    Drawn drawn;
    for (; drawn.winnable.size() < count; ++drawn.draws) {
        if (orders.guess(budget) && is_winnable(orders.guessed())) {
            drawn.winnable.push_back(orders.guessed());
        }
    }
    return drawn;
}

Guesses winnable_after(Guesses guesses, Move move) {
    for (Position& guess : guesses) {
        guess.play(move);
    }
    std::erase_if(guesses, [](const Position& guess) { return !is_winnable(guess); });
    return guesses;
}

Table table_like(const Position& position) {
    std::vector<std::uint8_t> board;
    for (int column = 0; column < scorpion::kColumns; ++column) {
        const auto start = std::ssize(board);
        for (Card card = position.end(column); card != kTable; card = position.under(card)) {
            const int mark = has(position.face_down(), card) ? kFaceDown : 0;
            board.insert(board.begin() + start, card + mark);
        }
        board.push_back(0);
    }
    for (int column = 0; position.has_reserve() && column < scorpion::kReserveCards; ++column) {
        board.push_back(position.reserve_card(column));
    }
    return {kGame, board};
}

// The chance that a player wins, with less noise than one game has. Each stretch of play up to a
// new card counts by the share of the winnable orders that survive it, and a survivor plays on.
double strength(Table table, const Limits& limits) {
    constexpr int kGuesses = 24;
    double chance = 1;
    while (table.hidden() != 0) {
        Guesses alive = draw(View(table), kGuesses).winnable;
        for (const Cards hidden = table.hidden(); table.hidden() == hidden;) {
            const Move move = fair::choose(View(table), limits).value();
            alive = winnable_after(std::move(alive), move);
            if (alive.empty()) {
                return 0;
            }
            table.play(move);
        }
        chance *= static_cast<double>(alive.size()) / kGuesses;
        table = is_winnable(table) ? table : table_like(alive[0]);
    }
    return chance;
}

int winnable_orders(const View& view) {
    std::vector order(view.unseen().begin(), view.unseen().end());
    int count = 0;
    do {
        count += is_winnable(view.with(order.data())) ? 1 : 0;
    } while (std::ranges::next_permutation(order).found);
    return count;
}

// What the race's moves lose beside the best ones, summed over a game's views with so many cards
// hidden.
double regret(Table table, int fewest, int most) {
    const Budget budget(kBoundless);
    double lost = 0;
    while (std::popcount(table.hidden()) >= fewest && is_winnable(table)) {
        const View view(table);
        if (const auto choices = fair::choices_in(view.position());
            view.unseen().size() <= most && choices.size > 1) {
            fair::Exact exact(view, kBoundless);
            const Move move = fair::race(view, choices, kDefault.positions / 8, budget);
            const double fewer = exact.best().won - exact.won_after(move);
            lost += fewer > 0 ? fewer / winnable_orders(view) : 0;
        }
        table.play(fair::choose(view, kDefault).value());
    }
    return lost;
}

// The share of some winnable orders that the best line keeps so until a card shows.
double bound(const Table& table) {
    constexpr int kGuesses = 40;
    const auto hash = [](const scorpion::Key& key) { return key.hash(); };
    std::unordered_set<scorpion::Key, decltype(hash)> seen;
    std::size_t best = 0;
    for (std::vector<Guesses> waiting{draw(View(table), kGuesses).winnable}; !waiting.empty();) {
        const Guesses guesses = std::move(waiting.back());
        waiting.pop_back();
        for (const Move move : scorpion::Moves(guesses[0])) {
            Position next = guesses[0];
            next.play(move);
            const bool shows = next.hidden() != guesses[0].hidden();
            scorpion::Key key = next.key();
            key.loose &= ~next.hidden();
            if (guesses.size() <= best || (!shows && !seen.insert(key).second)) {
                continue;
            }
            if (Guesses kept = winnable_after(guesses, move); shows) {
                best = std::max(best, kept.size());
            } else if (!kept.empty()) {
                waiting.push_back(std::move(kept));
            }
        }
    }
    return static_cast<double>(best) / kGuesses;
}

std::vector<Table> winnable_deals(std::size_t count) {
    std::vector<Table> found;
    for (std::uint32_t number = kFirstDeal; found.size() < count; ++number) {
        if (const Table table(kGame, deals::deal(kGame, "", {number}, 1).bytes);
            is_winnable(table)) {
            found.push_back(table);
        }
    }
    return found;
}

// A ratio of sums, to which each deal adds once.
class Share {
public:
    void add(double part, double whole = 1) { deals_.emplace_back(part, whole); }

    // With its 95% interval.
    friend std::ostream& operator<<(std::ostream& out, const Share& share) {
        double parts = 0;
        double wholes = 0;
        double squares = 0;
        for (const auto& [part, whole] : share.deals_) {
            parts += part;
            wholes += whole;
        }
        for (const auto& [part, whole] : share.deals_) {
            squares += std::pow(part - (whole * parts / wholes), 2);
        }
        return out << 100 * parts / wholes << "% +- " << 196 * std::sqrt(squares) / wholes;
    }

private:
    std::vector<std::pair<double, double>> deals_;
};

void print_mean(int deals, const std::function<double(const Table&)>& measure) {
    Share mean;
    for (const Table& table : winnable_deals(deals)) {
        mean.add(measure(table));
    }
    std::cout << mean << " of the winnable deals, in "
              << 1000 * std::clock() / CLOCKS_PER_SEC / deals << " ms each\n";
}

// Only games that can still be won are played. Each position stands for all those that look like
// it, and the rest of them are lost.
void print_calibration(int deals) {
    constexpr int kFifths = 5;
    constexpr int kGuesses = 20;
    constexpr int kMovesApart = 4;
    struct Tally {
        double asked = 0, alike = 0, said = 0;
    };
    std::array<Share, kFifths> said, won;
    Share games;
    for (int moves = 0; Table table : winnable_deals(deals)) {
        std::array<Tally, kFifths> tallies;
        while (!table.is_won() && is_winnable(table)) {
            const View view(table);
            if (++moves % kMovesApart != 0) {
                table.play(fair::choose(view, kDefault).value());
                continue;
            }
            const fair::Advice advice = fair::advise(view, kDefault);
            const double chance = 1.0 * advice.chance / fair::kCertain;
            const double alike = 1.0 * draw(view, kGuesses).draws / kGuesses;
            Tally& tally = tallies[std::min(static_cast<int>(kFifths * chance), kFifths - 1)];
            tally = {tally.asked + 1, tally.alike + alike, tally.said + (alike * chance)};
            table.play(advice.move.value());
        }
        games.add(table.is_won() ? 1 : 0);
        for (int fifth = 0; const Tally& tally : tallies) {
            said[fifth].add(tally.said, tally.alike);
            won[fifth++].add(table.is_won() ? tally.asked : 0, tally.alike);
        }
    }
    for (int fifth = 0; fifth < kFifths; ++fifth) {
        std::cout << "From " << 20 * fifth << "%: said " << said[fifth] << ", won " << won[fifth]
                  << "\n";
    }
    std::cout << "Won " << games << " of the winnable deals\n";
}

}  // namespace

int main(int count, char** arguments) {
    const std::string_view measure = count > 2 ? arguments[1] : "";
    const auto number = [&](int index) { return std::stoi(arguments[index]); };
    std::cout << std::fixed << std::setprecision(2);
    if (measure == "strength" && count == 4) {
        const Limits limits{.positions = static_cast<std::uint64_t>(number(3))};
        print_mean(number(2), [&](const Table& table) { return strength(table, limits); });
    } else if (measure == "regret" && count == 5) {
        print_mean(number(2),
                   [&](const Table& table) { return regret(table, number(3), number(4)); });
    } else if (measure == "bound") {
        print_mean(number(2), bound);
    } else if (measure == "chances") {
        print_calibration(number(2));
    } else {
        std::cerr << "Give: strength DEALS POSITIONS, regret DEALS FEWEST MOST, bound DEALS, "
                     "or chances DEALS\n";
        return 2;
    }
}
