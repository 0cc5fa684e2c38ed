#include "fair/sampling.hpp"

#include "fair/playouts.hpp"

namespace patience::fair {
namespace {

// The chance is measured on other guesses than chose the move, or it would be too high.
constexpr std::uint64_t kRaceSeed = 1;
constexpr std::uint64_t kMeasureSeed = std::uint64_t{1} << 62;
constexpr std::uint64_t kFewestPositions = 100;
constexpr int kGuessesBetweenLooks = 8;

// The instinct loses games that the coach would win, so one that it loses late is half a win.
constexpr int kWin = 2;
constexpr int points_for(Fate fate) { return static_cast<int>(fate); }

// Whether a lead is more than so many standard errors, given the sum of the squared differences.
constexpr bool is_beyond(int errors, std::int64_t lead, std::int64_t squares) {
    return lead > 0 && lead * lead > errors * errors * (squares + (kWin * kWin));
}

}  // namespace

Move race(const View& view, Choices choices, std::uint64_t positions, const Budget& budget) {
    choices.sort();
    std::array<std::int64_t, Choices::kMost> totals{};
    std::array<decltype(totals), Choices::kMost> squares{};
    for (int index = 0; index < choices.size; ++index) {
        totals[index] = kWin *
                        std::max(choices.scores[index] - choices.scores[0], -3 * kScoreUnit) /
                        kScoreUnit;
    }
    std::uint64_t running = bit(choices.size) - 1;
    int leader = 0;
    Playouts playouts(view, kRaceSeed);
    for (std::int64_t played = 0; running != bit(leader) && playouts.positions() < positions;) {
        if (!playouts.guess(budget)) {
            continue;
        }
        std::array<int, Choices::kMost> points{};
        for (std::uint64_t left = running; left != 0;) {
            const int index = take_lowest(left);
            points[index] = points_for(playouts.play_out(playouts.guessed(), choices.moves[index]));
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
            // Moves that are as good as equal need not be told apart.
            const std::int64_t lead = totals[leader] - totals[index] + (kWin * played / 200);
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
        const std::uint64_t before = playouts.positions();
        for (int index = 0, best = 0; Tally& tally : tallies) {
            const Fate fate = playouts.play_out(playouts.guessed(), options[index].move);
            if (index++ == 0) {
                best = points_for(fate);
                spent += playouts.positions() - before;
            }
            const int deficit = best - points_for(fate);
            tally = {tally.wins + (fate == Fate::kWon ? 1 : 0), tally.deficit + deficit,
                     tally.squares + (deficit * deficit)};
        }
    }
    for (int index = 0; const auto& [wins, deficit, squares] : tallies) {
        // The coach wins more often than its instinct, and by most where the games are closest.
        const std::int64_t share = std::int64_t{kCertain} * wins / guesses;
        const std::int64_t gain =
            share / 100 * 45 * (played - wins) / std::max<std::int64_t>(played, 1);
        const int most = index == 0 ? kCertain / 1000 * 999 : options[0].chance;
        Option& option = options[index++];
        option.chance = static_cast<int>(std::min<std::int64_t>(share + gain, most));
        option.is_mistake = is_beyond(3, deficit, squares) && option.chance < most / 10 * 9;
    }
}

}  // namespace patience::fair
