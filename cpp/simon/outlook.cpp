#include "simon/outlook.hpp"

#include "simon/count.hpp"
#include "simon/prover/prover.hpp"
#include "simon/sweep.hpp"

namespace patience::simon {
namespace {

constexpr std::uint64_t kMostPositionsSeen = 2'000;
constexpr std::uint32_t kMostStagesSeen = 20'000;
constexpr std::uint64_t kMostProving = 200'000;

// Takes in positions one by one, and dead stages whole.
class Lookout {
public:
    Lookout(const Deal& deal, Memory& memory)
        : deal_(deal), count_(deal, memory), stages_(memory), index_(memory) {}

    // Looks at all that can be reached, by the count wherever that rules a win out.
    bool sweep(Memory& memory) {
        const Limits limits;
        Budget budget(limits);
        Sweep<StandardRules> sweep(deal_, memory, [this](const Position& position) {
            const bool is_alive = count_.is_alive(position.key.breaks());
            is_alive ? see(position) : see(count_.standing(position.key.breaks()));
            return is_alive;
        });
        return sweep.advance(kMostPositionsSeen, budget) == Verdict::kUnwinnable &&
               stages_.size() < kMostStagesSeen;
    }

    // Lists just the stages that can be reached, and tells nothing else of them.
    bool prove(Memory& memory) {
        outlook_ = {};
        const Limits limits{.positions = kMostProving};
        Budget budget(limits);
        try {
            Prover prover(deal_, memory, [&budget] {
                const std::uint64_t turn = budget.turn();
                budget.charge(turn);
                return turn;
            });
            while (prover.advance() == Verdict::kUnknown) {
                if (prover.finished().back().stage.breaks == 0) {
                    return false;
                }
            }
            for (const Prover::Reached& reached : prover.finished()) {
                add(reached.stage.breaks);
            }
            return true;
        } catch (const Stopped&) {
            return false;
        }
    }

    [[nodiscard]] Outlook outlook() const {
        Outlook found = outlook_;
        Cards never = kDeck;
        for (const Cards breaks : stages_) {
            never &= breaks;
        }
        found.stuck = never;
        while (never != 0) {
            found.stuck &= ~deal_.buried_by(take_lowest(never));
        }
        return found;
    }

private:
    // Says whether the stage is new.
    bool add(Cards breaks) {
        const auto is_same = [&](std::uint32_t known) { return stages_[known] == breaks; };
        const std::uint32_t number = index_.find_or_add(mix(breaks), stages_.size(), is_same);
        return number == stages_.size() && stages_.push(breaks) == number;
    }

    // The stage, and all that the count lets follow it.
    void see(const Standing& stage) {
        if (stages_.size() >= kMostStagesSeen || !add(stage.breaks)) {
            return;
        }
        const Room room = Room::of(stage.free, stage.tops);
        note(stage.tops, room.slack > 0, room.spared);
        for (Cards tops = stage.tops & room.movable(); tops != 0;) {
            see(count_.after_lifting(stage, take_lowest(tops)));
        }
    }

    void see(const Position& position) {
        add(position.key.breaks());
        note(position.key.breaks() & position.open, position.empty_columns() > 0,
             children_of(position.last_cards()));
    }

    void note(Cards tops, bool has_space, Cards placed) {
        outlook_.empties_a_column |= has_space;
        outlook_.placed |= tops & (has_space ? kDeck : placed);
    }

    const Deal& deal_;
    Count count_;
    Buffer<Cards> stages_;  // the breaks of each
    Index index_;
    Outlook outlook_{.empties_a_column = false, .stuck = 0, .placed = 0};
};

}  // namespace

Outlook outlook_of(const Deal& deal) {
    Memory memory(Limits().bytes);
    Lookout near(deal, memory);
    const Outlook seen = near.sweep(memory) ? near.outlook() : Outlook{};
    if (seen.stuck != 0) {
        return seen;
    }
    Lookout far(deal, memory);
    return far.prove(memory) ? far.outlook() : Outlook{};
}

}  // namespace patience::simon
