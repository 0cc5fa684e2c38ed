#include "fair/exact.hpp"

#include <utility>

#include "scorpion/glance.hpp"
#include "scorpion/solve.hpp"

namespace patience::fair {
namespace {

// A solve is charged at a flat rate, so that tuning the solver changes no hint.
constexpr std::uint64_t kSolveCharge = 10;
constexpr std::uint64_t kLongestSolve = 1'000'000;

// The order, without the cards that are still hidden.
std::uint64_t seen_of(std::uint64_t order, const Position& position) {
    for (int shift = 0; shift < 64; shift += 8) {
        if (has(position.hidden(), (order >> shift) & 0xFF)) {
            order &= ~(std::uint64_t{0xFF} << shift);
        }
    }
    return order;
}

// A safe move alone, or else every move, with the instinct's favourites first.
Choices moves_to_try(const Position& position) {
    Choices choices = choices_in(position);
    if (choices.size == 1 && is_safe(position, choices.moves[0])) {
        return choices;
    }
    choices.sort();
    for (const Move move : scorpion::Moves(position)) {
        if (std::count(choices.moves.begin(), choices.moves.begin() + choices.size, move) == 0) {
            choices.moves[choices.size++] = move;
        }
    }
    return choices;
}

}  // namespace

Exact::Exact(const View& view, const Limits& limits) : each_solve_(limits), limits_(limits) {
    each_solve_.positions = kLongestSolve;
    Order order{};
    std::ranges::copy(view.unseen(), order.begin());
    add_orders(view, order, 0);
}

void Exact::add_orders(const View& view, Order order, int placed) {
    for (int next = placed; next < view.unseen().size(); ++next) {
        std::swap(order[placed], order[next]);
        add_orders(view, order, placed + 1);
    }
    if (placed == view.unseen().size()) {
        budget_->spend_one();
        if (const Position guess = view.with(order.data()); !scorpion::is_lost_at_a_glance(guess)) {
            guesses_.push_back({guess, std::bit_cast<std::uint64_t>(order)});
        }
    }
}

int Exact::won_after(Move move) {
    budget_ = std::make_unique<Budget>(limits_);
    return won_after(guesses_, move, 0);
}

// Idle moves can be taken back, so all the tables that they lead to are one choice. Those are tried
// nearest first, and only for the moves to which the order of the columns matters.
Exact::Best Exact::best_of(Guesses guesses, int floor) {
    struct Arrangement {
        Guesses guesses;
        Move first;
    };
    int most = static_cast<int>(guesses.size());
    Best best{floor, {}};
    bool is_sifted = false;
    std::vector<Arrangement> tables;
    tables.push_back({std::move(guesses), {}});
    for (std::size_t index = 0; index < tables.size() && best.won < most; ++index) {
        const Position position = tables[index].guesses[0].position;
        const Choices choices = moves_to_try(position);
        for (int tried = 0; tried < choices.size && best.won < most; ++tried) {
            const Move move = choices.moves[tried];
            const Move first = index == 0 ? move : tables[index].first;
            if (position.is_idle(move)) {
                Position next = position;
                next.play(move);
                if (std::ranges::none_of(tables, [&](const Arrangement& table) {
                        return table.guesses[0].position.key() == next.key();
                    })) {
                    tables.push_back({tables[index].guesses, first});
                    for (Guess& guess : tables.back().guesses) {
                        guess.position.play(move);
                    }
                }
            } else if (index == 0 || scorpion::is_deal(move) || scorpion::is_king(move.card)) {
                if (const int won = won_after(tables[index].guesses, move, best.won);
                    won > best.won) {
                    best = {won, first};
                }
                // The first move often wins them all. If not, the rest may be lost anyway.
                if (best.won < most && choices.size > 1 && tables.size() == 1 && !is_sifted) {
                    std::erase_if(tables[0].guesses,
                                  [&](const Guess& guess) { return !can_be_won(guess.position); });
                    most = static_cast<int>(tables[0].guesses.size());
                    is_sifted = true;
                }
            }
        }
    }
    return best;
}

int Exact::won_after(Guesses guesses, Move move, int floor) {
    const bool is_harmless = !guesses.empty() && is_safe(guesses[0].position, move);
    std::size_t left = 0;
    for (Guess& guess : guesses) {
        budget_->spend_one();
        guess.position.play(move);
        if (is_harmless || !scorpion::is_lost_at_a_glance(guess.position)) {
            guesses[left++] = guess;
        }
    }
    // What turns up parts the guesses into sets that the player can tell apart.
    int won = 0;
    while (left > 0 && won + static_cast<int>(left) > floor) {
        const std::uint64_t seen = seen_of(guesses[0].order, guesses[0].position);
        Guesses alike;
        for (const Guess& guess : std::span(guesses).first(std::exchange(left, 0))) {
            if (seen_of(guess.order, guess.position) == seen) {
                alike.push_back(guess);
            } else {
                guesses[left++] = guess;
            }
        }
        won += won_of(std::move(alike), std::max(0, floor - won - static_cast<int>(left)));
    }
    return won + static_cast<int>(left);
}

int Exact::won_of(Guesses guesses, int floor) {
    const Position& position = guesses[0].position;
    scorpion::Key key = position.key();
    key.loose &= ~position.hidden();
    const std::uint64_t seen = seen_of(guesses[0].order, position);
    const std::uint32_t number =
        index_.find_or_add(key.hash() ^ mix(seen), known_.size(), [&](std::uint32_t other) {
            return known_[other].key == key && known_[other].seen == seen;
        });
    if (number == known_.size()) {
        known_.push({key, seen, 0, static_cast<int>(guesses.size())});
    }
    if (const Known known = known_[number]; known.most <= floor || known.least == known.most) {
        return known.most;
    }
    const bool is_alone = guesses.size() == 1;
    const int won =
        is_alone ? (can_be_won(position) ? 1 : 0) : best_of(std::move(guesses), floor).won;
    known_[number].least = won > floor ? won : 0;
    return known_[number].most = won;
}

bool Exact::can_be_won(const Position& position) {
    budget_->charge(kSolveCharge);
    budget_->check_clock();
    const Outcome outcome = scorpion::solve(position, each_solve_, Effort::kQuick);
    if (outcome.verdict == Verdict::kUnknown) {
        throw Stopped{outcome.spent};
    }
    return outcome.verdict == Verdict::kWinnable;
}

}  // namespace patience::fair
