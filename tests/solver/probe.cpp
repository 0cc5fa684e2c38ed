// Runs single parts of the core for the tests, under the sanitizers. Each line of standard input is
// a word, a number and a board's bytes, and gets one line in answer.
#include <iostream>
#include <iterator>
#include <random>
#include <sstream>

#include "simon/certificate.hpp"
#include "simon/prover/prover.hpp"
#include "simon/reasons.hpp"
#include "simon/search/guide.hpp"
#include "simon/search/weights.hpp"
#include "simon/solve.hpp"

using namespace patience;
using namespace patience::simon;

namespace {

const char* name_of(Verdict verdict) {
    return std::array{"unknown", "winnable", "unwinnable"}[static_cast<int>(verdict)];
}

// Every part, with budgets that run short of positions and of memory.
void everything(BoardBytes bytes) {
    const Board board(bytes);
    const Board staying(bytes, {.finished_suit = FinishedSuit::kMayStay});
    const Board solvitaires(bytes, {.is_solvitaires = true});
    for (const Limits& limits :
         {Limits{.positions = 3000}, Limits{.positions = 10'000, .bytes = 400'000}}) {
        for (const Board* each : {&board, &staying}) {
            solve(*each, limits, Effort::kShortest, false);
            prove(*each, limits);
            extent_of(*each, 100);
        }
        solve_solvitaire(solvitaires, limits);
        prove_solvitaire(solvitaires, limits);
        extent_of(solvitaires, 100);
    }
    const Verdict verdict = solve(board, {}, Effort::kQuick, true).verdict;
    if (verdict == Verdict::kUnwinnable) {
        why_lost(board);
    }
    std::cout << name_of(verdict);
}

// With seed 0 the learned weights, and else random ones. The count is not asked.
void search(const Deal& deal, Memory& memory, unsigned seed) {
    Attempt<Weights> attempt{20'000, kAttempts.back().weights};
    if (seed != 0) {
        std::mt19937 draw(seed);
        const auto any = [&] { return static_cast<std::int8_t>(draw()); };
        attempt.weights = {any(), any(), any(), any(), any(), any(), 0, 0, 0, {}};
        std::ranges::generate(attempt.weights.terms, any);
    }
    attempt.weights.ample = 0;
    StandardRules rules(deal, memory);
    BestFirst<Guide<StandardRules>> search(deal.start(), memory, rules, attempt, memory);
    std::cout << name_of(search.advance(attempt.positions)) << ' ' << search.positions();
}

std::uint64_t size_of(const Forest& forest, Set set, std::vector<std::uint64_t>& sizes) {
    const Node& node = forest[set];
    if (sizes[set] == 0) {
        sizes[set] = node.rank == 0 ? 1 : 0;
        for (int number = 0; number < node.size; ++number) {
            sizes[set] += size_of(forest, forest.edge(node, number).child, sizes);
        }
    }
    return sizes[set];
}

// Without the count. For a loss: how many positions it reaches, and whether a suit leaves in one.
void prove(const Deal& deal, Memory& memory, std::uint64_t turns) {
    try {
        Prover prover(deal, memory, [&] { return turns-- > 0 ? 1000 : throw Stopped{}; });
        Verdict verdict = Verdict::kUnknown;
        while (verdict == Verdict::kUnknown) {
            verdict = prover.advance();
        }
        const Forest& forest = prover.symbolic().forest();
        std::vector<std::uint64_t> sizes(forest.size());
        std::uint64_t positions = 0;
        bool clears = false;
        for (const auto& [stage, set] : prover.finished()) {
            positions += size_of(forest, set, sizes);
            clears |= stage.cleared != Stage::of(deal.start().key).cleared;
        }
        std::cout << name_of(verdict) << ' ' << positions << ' ' << clears;
    } catch (const Stopped&) {
        std::cout << "unknown 0 0";
    }
}

void answer(const std::string& word, unsigned number, BoardBytes board) {
    if (word == "everything") {
        return everything(board);
    }
    const Deal deal{Board(board)};
    Memory memory(word == "prove-in" ? std::size_t{number} << 20 : Limits().bytes);
    if (word == "moves") {
        for (const auto [card, onto] : every_move<StandardRules>(deal.start())) {
            std::cout << int{card} << ':' << int{onto} << ' ';
        }
    } else if (word == "count") {
        std::cout << Count(deal, memory, Count::Kind::kPlain).is_alive(deal.start()) << ' '
                  << Count(deal, memory, Count::Kind::kStrict).is_alive(deal.start().key.breaks())
                  << ' ' << Count(deal, memory, Count::Kind::kStrict).is_alive(deal.start());
    } else if (word == "search") {
        search(deal, memory, number);
    } else {
        prove(deal, memory, word == "prove" ? number : ~0U);
    }
}

}  // namespace

int main() {
    for (std::string line; std::getline(std::cin, line); std::cout << '\n') {
        std::istringstream words(line);
        std::string word;
        unsigned number = 0;
        words >> word >> number;
        const std::vector<std::uint8_t> board(std::istream_iterator<int>{words}, {});
        try {
            answer(word, number, board);
        } catch (const std::invalid_argument&) {
            std::cout << "refused";
        }
    }
}
