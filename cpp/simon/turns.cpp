#include "simon/turns.hpp"

#ifndef __wasm32__
#include <future>
#endif

#include "simon/prover/prover.hpp"
#include "simon/prover/scout.hpp"
#include "simon/rules.hpp"
#include "simon/search/guide.hpp"
#include "simon/search/weights.hpp"

namespace patience::simon {
namespace {

// The search alone settles nearly all deals within its first turn, which is three attempts.
constexpr std::uint64_t kFirstTurn = 1720;
// The search seldom wins after that, and one of its positions costs as much as ten of the
// prover's. So the prover's turns are so many times as long: one more for each step of work.
constexpr std::uint64_t kLeastProverShare = 4;
constexpr std::uint64_t kMostProverShare = 64;
constexpr std::uint64_t kShareStep = 10'000;
// Shorter turns are not worth a thread.
constexpr std::uint64_t kThreadTurn = 250;

#ifdef __wasm32__
// A page has no threads, and is spared their code.
struct EarlyTurn {
    template <class Play>
    void begin(Play /*play*/) {}
    static std::optional<Verdict> end() { return std::nullopt; }
};
#else
class EarlyTurn {
public:
    // Where no thread can be had, the turn is played when it is due.
    template <class Play>
    void begin(Play play) {
        verdict_ = std::async(std::launch::async | std::launch::deferred, play);
    }
    // Nothing if none has begun.
    std::optional<Verdict> end() {
        return verdict_.valid() ? std::optional(verdict_.get()) : std::nullopt;
    }

private:
    std::future<Verdict> verdict_;
};
#endif

// The turns go search, prover, search, and so on. The prover is deep in its recursion when a turn
// ends, so it is the prover that calls the search. A second thread only plays the search's next
// turn early, and that turn counts only if it would have come anyway.
class Turns {
public:
    Turns(const Deal& deal, Budget& budget, bool two_threads, Outcome& outcome)
        : deal_(deal),
          budget_(budget),
          two_threads_(two_threads),
          outcome_(outcome),
          search_memory_(budget.bytes() / 2),
          rules_(deal, search_memory_),
          portfolio_(rules_, kAttempts, search_memory_) {}

    Line decide() {
        if (!search(kFirstTurn) && !prove()) {
            note(portfolio_.finish(budget_));
        }
        return std::move(win_);
    }

private:
    struct Decided {};

    // A length of work that grows with the work so far.
    [[nodiscard]] std::uint64_t stretch() const {
        return std::clamp<std::uint64_t>(budget_.used() / 8, 1000, Budget::kLongestTurn);
    }

    // Plays one turn of the search, and says whether that decided the deal.
    bool search(std::uint64_t length) {
        const std::uint64_t turn = budget_.turn(length);
        const std::optional<Verdict> early = early_turn_.end();
        note(early ? *early : portfolio_.advance(turn));
        budget_.charge(portfolio_.positions() - searched_);
        searched_ = portfolio_.positions();
        return outcome_.verdict != Verdict::kUnknown;
    }

    void note(Verdict searched) {
        outcome_.verdict = searched;
        if (searched == Verdict::kWinnable) {
            add_strides(deal_, deal_.start(), portfolio_.solution(), win_);
        }
    }

    // Runs the prover as far as it gets, and says whether the deal was decided meanwhile.
    bool prove() {
        Memory memory(budget_.bytes() / 2);
        try {
            // With a count of its own, as the search may be on another thread.
            StandardRules rules(deal_, memory);
            if (rules.is_lost(deal_.start())) {
                outcome_.verdict = Verdict::kUnwinnable;
                return true;
            }
            Prover prover(deal_, memory, [this] { return next_prover_turn(); }, &rules.count());
            if (follow(prover, rules, memory)) {
                charge_prover(prover_turn_ - prover.unused());
                return true;
            }
        } catch (const Decided&) {
            return true;
        } catch (const std::bad_alloc&) {  // NOLINT(*-empty-catch): the search may still decide
        }
        return end_prover_turn();
    }

    bool follow(Prover& prover, StandardRules& rules, Memory& memory) {
        Verdict verdict = Verdict::kUnknown;
        for (std::uint64_t scouted = 0; verdict == Verdict::kUnknown; verdict = prover.advance()) {
            // Once a turn.
            if (outcome_.proving > scouted) {
                scouted = outcome_.proving;
                if (auto moves = scout(prover, rules, memory)) {
                    outcome_.verdict = Verdict::kWinnable;
                    win_ = std::move(*moves);
                    return true;
                }
            }
        }
        if (verdict == Verdict::kUnwinnable) {
            outcome_.verdict = verdict;
        }
        return verdict == Verdict::kUnwinnable;
    }

    std::uint64_t next_prover_turn() {
        if (end_prover_turn()) {
            throw Decided{};
        }
        prover_turn_ = budget_.turn(stretch());
        search_turn_ = stretch() / std::min(kLeastProverShare + (budget_.used() / kShareStep),
                                            kMostProverShare);
        const std::uint64_t early = std::min(search_turn_, budget_.left() - prover_turn_);
        if (two_threads_ && early >= kThreadTurn) {
            early_turn_.begin([this, early] { return portfolio_.advance(early); });
        }
        return prover_turn_;
    }

    bool end_prover_turn() {
        const std::uint64_t length = std::exchange(prover_turn_, 0);
        charge_prover(length);
        return length > 0 && search(search_turn_);
    }

    void charge_prover(std::uint64_t positions) {
        budget_.charge(positions);
        outcome_.proving += positions;
    }

    const Deal& deal_;
    Budget& budget_;
    bool two_threads_;
    Outcome& outcome_;
    Line win_;
    Memory search_memory_;
    StandardRules rules_;
    Portfolio<Guide<StandardRules>> portfolio_;
    std::uint64_t searched_ = 0;
    std::uint64_t prover_turn_ = 0;
    std::uint64_t search_turn_ = 0;
    EarlyTurn early_turn_;  // last, so that it is waited for before the rest goes
};

}  // namespace

Line decide(const Deal& deal, Budget& budget, bool two_threads, Outcome& outcome) {
    return Turns(deal, budget, two_threads, outcome).decide();
}

}  // namespace patience::simon
