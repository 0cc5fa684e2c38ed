// An upper bound on fair play in Scorpion. docs/fair-play.md has the argument and the command.
//
// A player is shown all the cards once a move has shown one, and until then plays what is best
// for a sample of the winnable orders. It prints the share of the winnable deals that this wins.
#include <cmath>
#include <iostream>
#include <unordered_set>
#include <utility>

#include "deals/deals.hpp"
#include "fair/playouts.hpp"
#include "scorpion/solve.hpp"

namespace {

using namespace patience;
using fair::Position;
using Guesses = std::vector<Position>;

constexpr Game kGame{Family::kScorpion};
constexpr std::size_t kGuesses = 40;

bool is_winnable(const Position& position) {
    return scorpion::solve(position, {}, Effort::kQuick).verdict == Verdict::kWinnable;
}

// The most guesses, all winnable and alike, that one line keeps so until a card shows.
std::size_t most_kept(const Guesses& start) {
    const auto hash = [](const scorpion::Key& key) { return key.hash(); };
    std::unordered_set<scorpion::Key, decltype(hash)> seen;
    std::size_t best = 0;
    for (std::vector<Guesses> waiting{start}; !waiting.empty();) {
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
            Guesses kept;
            for (Position guess : guesses) {
                guess.play(move);
                if (is_winnable(guess)) {
                    kept.push_back(guess);
                }
            }
            if (shows) {
                best = std::max(best, kept.size());
            } else if (!kept.empty()) {
                waiting.push_back(std::move(kept));
            }
        }
    }
    return best;
}

}  // namespace

int main(int count, char** arguments) {
    const int wanted = count > 1 ? std::stoi(arguments[1]) : 100;
    const Limits limits;
    const Budget budget(limits);
    double sum = 0;
    double squares = 0;
    for (std::uint32_t number = 1, done = 0; std::cmp_less(done, wanted); ++number) {
        const auto board = deals::deal(kGame, "", {number}, 1).bytes;
        if (!is_winnable(Position(board))) {
            continue;
        }
        const fair::View view({kGame, board});
        Guesses guesses;
        for (fair::Playouts orders(view, number); guesses.size() < kGuesses;) {
            if (orders.guess(budget) && is_winnable(orders.guessed())) {
                guesses.push_back(orders.guessed());
            }
        }
        const double share = static_cast<double>(most_kept(guesses)) / kGuesses;
        sum += share;
        squares += share * share;
        ++done;
    }
    const double mean = sum / wanted;
    std::cout << 100 * mean << "% +- " << 196 * std::sqrt((squares / wanted - mean * mean) / wanted)
              << " of " << wanted << " winnable deals\n";
}
