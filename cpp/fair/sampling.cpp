#include "fair/sampling.hpp"

#include <utility>

#include "fair/playouts.hpp"
#include "scorpion/glance.hpp"

namespace patience::fair {
namespace {

// The chance is measured on other guesses than chose the move, or it would be too high.
constexpr std::uint64_t kRaceSeed = 1;
constexpr std::uint64_t kMeasureSeed = std::uint64_t{1} << 62;
constexpr std::uint64_t kFewestPositions = 100;
constexpr int kGuessesBetweenLooks = 8;
// The instinct's liking for a move counts as so many wins for each unit of its score.
constexpr int kHeadStart = 3;
// A difference of one win in so many guesses is not worth finding.
constexpr int kGuessesATie = 150;

// The coach wins so many in a hundred more than its instinct, times the share that the instinct
// loses of the guesses that it plays.
constexpr int kGain = 22;

// The instinct loses games that the coach would win. So a move earns half a win wherever hindsight
// could still win after it, and a little more if the instinct gets past the deal.
constexpr int kWin = 6;
constexpr int kHalfWin = 3;
int points_for(Fate fate, const View& view) {
    const int late = kHalfWin + (view.position().has_reserve() ? 1 : 0);
    return fate == Fate::kWon ? kWin : fate == Fate::kLostLate ? late : 0;
}

// Whether a lead is more than so many standard errors, given the sum of the squared differences.
constexpr bool is_beyond(int errors, std::int64_t lead, std::int64_t squares) {
    return lead > 0 && lead * lead > errors * errors * (squares + (kWin * kWin));
}

// Whether the reserve can still be dealt at some moment that does not lose at a glance.
class Hindsight {
public:
    bool finds_a_deal(const Position& position) {
        ++salt_;
        tries_ = kMostTries;
        return position.has_reserve() && !scorpion::is_lost_at_a_glance(position) && seek(position);
    }

private:
    static constexpr int kMostTries = 60;

    bool seek(const Position& position) {
        const std::uint64_t hash = position.key().hash() + salt_;
        if (std::exchange(passed_[hash % passed_.size()], hash) == hash || --tries_ < 0) {
            return false;
        }
        const auto after = [&](Move move) {
            Position next = position;
            next.play(move);
            return next;
        };
        if (position.allows(kDealReserve) && !scorpion::is_lost_at_a_glance(after(kDealReserve))) {
            return true;
        }
        return std::ranges::any_of(scorpion::Moves(position), [&](Move move) {
            return !scorpion::is_deal(move) && seek(after(move));
        });
    }

    std::array<std::uint64_t, 256> passed_{};
    std::uint64_t salt_ = 0;
    int tries_ = 0;
};

}  // namespace

Move race(const View& view, Choices choices, std::uint64_t positions, const Budget& budget) {
    choices.sort();
    std::array<int, Choices::kMost> totals{};
    std::array<decltype(totals), Choices::kMost> squares{};
    for (int index = 0; index < choices.size; ++index) {
        const int doubt = std::max(choices.scores[index] - choices.scores[0], -3 * kScoreUnit);
        totals[index] = kHeadStart * kWin * doubt / kScoreUnit;
    }
    std::uint64_t running = bit(choices.size) - 1;
    int leader = 0;
    Playouts playouts(view, kRaceSeed);
    Hindsight hindsight;
    for (int played = 0; running != bit(leader) && playouts.positions() < positions;) {
        if (!playouts.guess(budget)) {
            continue;
        }
        for (std::uint64_t left = running; left != 0;) {
            const int index = take_lowest(left);
            playouts.begin(index, playouts.guessed(), choices.moves[index]);
        }
        const bool is_finished = playouts.play(false);
        std::array<int, Choices::kMost> points{};
        for (std::uint64_t left = running; left != 0;) {
            const int index = take_lowest(left);
            points[index] = points_for(playouts.fate(index), view);
            if (is_finished && points[index] == 0) {
                Position next = playouts.guessed();
                next.play(choices.moves[index]);
                points[index] = hindsight.finds_a_deal(next) ? kHalfWin : 0;
            }
            totals[index] += points[index];
            for (int other = 0; other < index; ++other) {
                const int difference = points[index] - points[other];
                squares[other][index] = squares[index][other] += difference * difference;
            }
        }
        for (std::uint64_t left = running; left != 0;) {
            const int index = take_lowest(left);
            leader = totals[index] > totals[leader] ? index : leader;
        }
        for (std::uint64_t left = ++played % kGuessesBetweenLooks == 0 ? running : 0; left != 0;) {
            const int index = take_lowest(left);
            const int lead = totals[leader] - totals[index] + (kWin * played / kGuessesATie);
            if (index != leader && is_beyond(2, lead, squares[leader][index])) {
                running &= ~bit(index);
            }
        }
    }
    return choices.moves[leader];
}

void measure(const View& view, std::span<Option> options, std::uint64_t positions,
             const Budget& budget) {
    struct Tally {
        std::int64_t wins, deficit, squares;
    };
    std::vector<Tally> tallies(options.size());
    std::int64_t guesses = 0;
    std::int64_t played = 0;
    Playouts playouts(view, kMeasureSeed);
    for (std::uint64_t spent = 0; spent < std::max(positions, kFewestPositions); ++spent) {
        ++guesses;
        if (!playouts.guess(budget)) {
            continue;
        }
        ++played;
        // The best move's game is also played alone, so that the others change nothing for it.
        const std::uint64_t before = playouts.positions();
        playouts.begin(0, playouts.guessed(), options[0].move);
        playouts.play(true);
        spent += playouts.positions() - before;
        const Fate best = playouts.fate(0);
        for (int index = 0; Tally& tally : tallies) {
            playouts.begin(0, playouts.guessed(), options[0].move);
            playouts.begin(1, playouts.guessed(), options[index++].move);
            playouts.play(false);
            const Fate fate = playouts.fate(0) == playouts.fate(1) ? best : playouts.fate(1);
            const int deficit = points_for(best, view) - points_for(fate, view);
            tally = {tally.wins + (fate == Fate::kWon ? 1 : 0), tally.deficit + deficit,
                     tally.squares + (deficit * deficit)};
        }
    }
    for (int index = 0; const auto& [wins, deficit, squares] : tallies) {
        const std::int64_t share = std::int64_t{kCertain} * wins / guesses;
        const std::int64_t gain =
            share / 100 * kGain * (played - wins) / std::max<std::int64_t>(played, 1);
        const int most = index == 0 ? kCertain / 1000 * 999 : options[0].chance;
        Option& option = options[index++];
        option.chance = static_cast<int>(std::min<std::int64_t>(share + gain, most));
        option.is_mistake = is_beyond(3, deficit, squares) && option.chance < most / 5 * 4;
    }
}

}  // namespace patience::fair
