// What scripts/learn.py calls: the search with given weights, on many boards. Each position that
// it visits becomes a lesson.
#include "simon/search/guide.hpp"

using namespace patience;
using namespace patience::simon;

namespace {

constexpr std::size_t kBoardBytes = kDeckSize + kColumns - 1;

struct Lesson {
    std::int8_t strides_to_win;                 // -1 unless the win passes through the position
    std::array<std::int8_t, term::kAll> times;  // how often it has each term
};

void count_terms(const Deal& deal, const Position& position, Lesson& lesson) {
    const Key& key = position.key;
    for (Cards cards = kDeck & ~key.on_own_parent() & ~key.gone(); cards != 0;) {
        const Card card = take_lowest(cards);
        ++lesson.times[term::of_lying(card, term::way_of(position, card))];
    }
    for (Cards breaks = key.breaks(); breaks != 0;) {
        for (const int index : term::of_break(deal, take_lowest(breaks))) {
            ++lesson.times[index];
        }
    }
    for (const int index : term::of_outlook(position)) {
        ++lesson.times[index];
    }
}

std::vector<Lesson> lessons;

void add_lessons(const Deal& deal, const Visited<Position, Stride>& visited, bool is_won) {
    const std::size_t first = lessons.size();
    for (std::uint32_t number = 0; number < visited.size(); ++number) {
        count_terms(deal, visited[number].position, lessons.emplace_back(Lesson{-1, {}}));
    }
    std::int8_t strides = 0;
    for (std::uint32_t at = visited.size() - 1; is_won; at = visited[at].previous) {
        lessons[first + at].strides_to_win = strides;
        strides += strides < INT8_MAX ? 1 : 0;
        is_won = at != 0;
    }
}

// The positions that it takes to win, or -1.
int search(const Board& board, const Attempt<Weights>& attempt) {
    const Deal deal(board);
    Memory memory(Limits().bytes);
    StandardRules rules(deal, memory);
    BestFirst<Guide<StandardRules>> search(deal.start(), memory, rules, attempt, memory);
    const bool is_won = search.advance(attempt.positions) == Verdict::kWinnable;
    add_lessons(deal, search.visited(), is_won);
    return is_won ? static_cast<int>(search.positions()) : -1;
}

}  // namespace

extern "C" int terms() { return term::kAll; }

// Gives the lessons, which last until the next call, and sets their number.
extern "C" const Lesson* run_search(const Weights* weights, std::uint32_t limit,
                                    const std::uint8_t* boards, int count, int* scores,
                                    std::size_t* taught) {
    lessons.clear();
    for (int at = 0; at < count; ++at) {
        const Board board({boards + (at * kBoardBytes), kBoardBytes});
        scores[at] = search(board, {limit, *weights});
    }
    *taught = lessons.size();
    return lessons.data();
}
