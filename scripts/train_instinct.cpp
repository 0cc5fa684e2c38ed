// Trains the fair player's instinct, and prints cpp/fair/weights.cpp. docs/fair-play.md says how to
// run it. It shuffles its own packs, so no numbered deal is used.
//
// At each choice of a game it plays every move out. Where some win and some lose, it makes the
// winning ones likelier.
#include <cmath>
#include <iostream>
#include <numeric>
#include <random>
#include <utility>

#include "fair/playouts.hpp"
#include "scorpion/glance.hpp"

namespace {

using namespace patience;
using namespace patience::fair;

using Row = std::array<float, kUnits>;
using Rows = std::array<Row, kTraits + 1>;

// Both layers are stored in sixteenths, which makes kScoreUnit.
constexpr float kScale = 16;
constexpr int kBatch = 256;
constexpr float kFirstRate = 0.012F;
constexpr double kStraying = 0.03;

class Network {
public:
    explicit Network(std::mt19937_64& random) {
        std::normal_distribution<float> normal(0, 0.15F);
        for (Row& row : weights_) {
            std::ranges::generate(row, [&] { return normal(random); });
        }
        step(0);
    }

    [[nodiscard]] const Weights& rounded() const { return rounded_; }

    // Raises the logarithm of the share that a softmax gives to the moves that won.
    void learn(std::span<const Traits> moves, unsigned won) {
        std::array<Row, Choices::kMost> units{};
        std::array<float, Choices::kMost> shares{};
        float all = 0;
        float winning = 0;
        for (std::size_t move = 0; move < moves.size(); ++move) {
            float score = 0;
            for (int index = 0; index < moves[move].size; ++index) {
                add(units[move], weights_[moves[move].numbers[index]]);
            }
            for (int unit = 0; unit < kUnits; ++unit) {
                units[move][unit] = std::max(units[move][unit], 0.F);
                score += units[move][unit] * weights_[kTraits][unit];
            }
            shares[move] = std::exp(std::clamp(score, -40.F, 40.F));
            all += shares[move];
            winning += has(won, move) ? shares[move] : 0;
        }
        for (std::size_t move = 0; move < moves.size(); ++move) {
            const float pull = (has(won, move) ? shares[move] / winning : 0) - (shares[move] / all);
            Row back{};
            for (int unit = 0; unit < kUnits; ++unit) {
                slopes_[kTraits][unit] += pull * units[move][unit];
                back[unit] = units[move][unit] > 0 ? pull * weights_[kTraits][unit] : 0;
            }
            for (int index = 0; index < moves[move].size; ++index) {
                add(slopes_[moves[move].numbers[index]], back);
            }
        }
    }

    // One step of Adam, with a little decay.
    void step(float rate) {
        for (int row = 0; row <= kTraits; ++row) {
            for (int unit = 0; unit < kUnits; ++unit) {
                const float slope = std::exchange(slopes_[row][unit], 0);
                float& mean = means_[row][unit];
                float& square = squares_[row][unit];
                float& weight = weights_[row][unit];
                mean += 0.1F * (slope - mean);
                square += 0.01F * ((slope * slope) - square);
                weight += rate * ((mean / (std::sqrt(square) + 1e-3F)) - (0.01F * weight));
                rounded_[row][unit] = static_cast<std::int8_t>(
                    std::clamp(std::round(weight * kScale), -127.F, 127.F));
            }
        }
    }

private:
    static void add(Row& sum, const Row& row) {
        std::ranges::transform(sum, row, sum.begin(), std::plus());
    }

    Rows weights_{}, slopes_{}, means_{}, squares_{};
    Weights rounded_{};
};

View fresh_view(std::mt19937_64& random) {
    std::array<Card, kDeckSize> pack{};
    std::iota(pack.begin(), pack.end(), make_card(kAce, 0));
    std::ranges::shuffle(pack, random);
    std::vector<std::uint8_t> board;
    for (int place = 0; place < kDeckSize; ++place) {
        board.push_back(pack[place] + (place < 28 && place % 7 < 3 ? kFaceDown : 0));
        if (place % 7 == 6) {
            board.push_back(0);
        }
    }
    return View({{Family::kScorpion}, board});
}

}  // namespace

int main(int count, char** arguments) {
    const int lessons = count > 1 ? std::stoi(arguments[1]) : 700'000;
    std::mt19937_64 random(1);
    Network network(random);
    const Limits limits;
    const Budget budget(limits);
    int guesses = 0;
    int wins = 0;
    for (int learnt = 0; learnt < lessons;) {
        const View view = fresh_view(random);
        Playouts playouts(view, random(), network.rounded());
        for (int game = 0; game < 2; ++game, ++guesses) {
            if (!playouts.guess(budget)) {
                continue;
            }
            Position position = playouts.guessed();
            for (bool is_first = true; std::popcount(position.hidden()) > 2; is_first = false) {
                std::array<Traits, Choices::kMost> traits;
                const Choices choices = choices_in(position, network.rounded(), traits.data());
                unsigned won = 0;
                int best = 0;
                for (int move = 0; move < choices.size; ++move) {
                    playouts.begin(move, position, choices.moves[move]);
                }
                playouts.play(is_first);
                for (int move = 0; move < choices.size; ++move) {
                    const Fate fate = playouts.fate(move);
                    won |= fate == Fate::kWon ? 1U << move : 0;
                    best = choices.scores[move] > choices.scores[best] ? move : best;
                }
                wins += is_first && has(won, best) ? 1 : 0;
                if (choices.size == 0 || (won == 0 && scorpion::is_lost_at_a_glance(position))) {
                    break;
                }
                if (won != 0 && won + 1 != 1U << choices.size) {
                    network.learn(std::span(traits).first(choices.size), won);
                    if (++learnt % kBatch == 0) {
                        network.step(kFirstRate * static_cast<float>(lessons - learnt) /
                                     static_cast<float>(lessons));
                    }
                    if (learnt % (lessons / 10) == 0) {
                        std::cerr << "won " << 100.0 * wins / guesses << "% of " << guesses << "\n";
                        guesses = wins = 0;
                    }
                }
                const bool strays = std::bernoulli_distribution(kStraying)(random);
                position.play(choices.moves[strays ? random() % choices.size : best]);
            }
        }
    }
    std::cout << "// Generated by scripts/train_instinct.cpp.\n#include \"fair/instinct.hpp\"\n\n"
                 "namespace patience::fair {\n\nconst Weights kWeights{{\n";
    for (const auto& row : network.rounded()) {
        for (int unit = 0; unit < kUnits; ++unit) {
            std::cout << (unit == 0 ? "    {" : ", ") << static_cast<int>(row[unit]);
        }
        std::cout << "},\n";
    }
    std::cout << "}};\n\n}  // namespace patience::fair\n";
}
