// Solves each board of standard input with every choice of shortcuts, and by exhaustive search.
//
// A line has the rules, a space and the numbers of a board. The answer is a line of the fewest
// moves that win, or -1 for a loss: first by exhaustive search, then by each of the choices. For a
// loss each one's proof follows after a tab, with ";" to end its lines.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>
#include <unordered_set>

#include "scorpion/reasons.hpp"
#include "scorpion/solve.hpp"

using namespace patience;
using namespace patience::scorpion;

namespace {

// Other rules get only none of the shortcuts, all but forcing, and all.
const std::vector<int> kEvery{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
const std::vector<int> kFew{0, 15, 31};

// Glancing goes with all of the first four.
Shortcuts choice(int number) {
    return {(number & 1) != 0, (number & 2) != 0,  (number & 4) != 0,
            (number & 8) != 0, (number & 16) != 0, number >= 15};
}

int breadth_first(const Position& start) {
    const auto hash = [](const Key& key) { return key.hash(); };
    std::unordered_set<Key, decltype(hash)> seen{start.key()};
    for (std::deque<std::pair<Position, int>> waiting{{start, 0}}; !waiting.empty();
         waiting.pop_front()) {
        const auto& [position, depth] = waiting.front();
        if (position.is_won()) {
            return depth;
        }
        for (const Move move : Moves(position)) {
            Position next = position;
            next.play(move);
            if (seen.insert(next.key()).second) {
                waiting.emplace_back(next, depth + 1);
            }
        }
    }
    return -1;
}

void answer(const Position& start, const std::vector<int>& choices) {
    const Limits limits;
    std::string proofs;
    std::cout << breadth_first(start);
    for (const int number : choices) {
        const Outcome outcome = solve(start, limits, Effort::kShortestUnbounded, choice(number));
        const bool is_won = outcome.verdict == Verdict::kWinnable;
        const auto length = static_cast<int>(outcome.moves.size());
        if (length != outcome.lower_bound) {
            throw std::logic_error("the lower bound was not met");
        }
        std::cout << ' ' << (is_won ? length : -1);
        if (!is_won) {
            proofs.append("\t").append(prove(start, limits, choice(number)).text);
        }
    }
    if (!proofs.empty() && why_lost(start).text.empty()) {
        throw std::logic_error("a loss has no reason");
    }
    std::ranges::replace(proofs, '\n', ';');
    std::cout << proofs << '\n';
}

}  // namespace

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::vector<std::uint8_t> board;
        std::istringstream numbers(line);
        std::string rules;
        numbers >> rules;
        for (int number = 0; numbers >> number;) {
            board.push_back(number);
        }
        try {
            answer(Position(board, game_named("scorpion", rules)),
                   rules == "standard" ? kEvery : kFew);
        } catch (const std::invalid_argument&) {
            std::cout << "refused\n";
        }
    }
}
