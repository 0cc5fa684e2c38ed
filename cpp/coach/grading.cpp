#include "coach/grading.hpp"

#include "coach/sha2.hpp"
#include "deals/twister.hpp"
#include "game/words.hpp"

namespace patience::coach {
namespace {

constexpr int kOpenings = 20;
constexpr int kOpeningMoves = 12;
// Most openings are decided within so many positions. The others get that many times more.
constexpr std::uint64_t kFirstLook = 250;
constexpr std::uint64_t kDeeper = 8;

using Chance = deals::Twisters<1>;

// Python's `random.Random(text)`: its seed is the text and the text's digest, as one big number.
Chance chance_from(const std::string& text) {
    const std::string seed = text + sha512(text);
    std::vector<Chance::Words> key((seed.size() + 3) / 4);
    for (std::size_t place = 0; place < seed.size(); ++place) {
        const std::uint32_t byte = static_cast<std::uint8_t>(seed[seed.size() - 1 - place]);
        key[place / 4][0] |= byte << (8 * (place % 4));
    }
    for (std::uint32_t index = 0; index < key.size(); ++index) {
        key[index][0] += index;
    }
    return Chance(key);
}

// What a player who does not think might do, by card and then by target: grades rest on that order.
// In Simple Simon that is any move that splits no run. In Scorpion it is any but that of a whole
// column to an empty one, and the reserve waits until nothing else moves.
std::vector<Move> careless_moves(const Table& table) {
    std::vector<Move> moves;
    for (const Move move : table.legal_moves()) {
        if (move == kDealReserve) {
            return moves.empty() ? std::vector{move} : moves;
        }
        const Card under = table.column(move.source).under(move.card);
        const bool is_idle = under == kTable && rank_of(move.card) == kKing &&
                             move.target != kFoundations && table.game().is_scorpion();
        const bool is_single = move.target == kFoundations && table.game().is_solvitaires;
        if (under != own_parent(move.card) && !is_idle && !is_single) {
            moves.insert(std::ranges::upper_bound(moves, move.card, {}, &Move::card), move);
        }
    }
    return moves;
}

// The tables to which the openings lead.
std::vector<Table> careless_openings(const Table& start) {
    Chance chance = chance_from(text_of(start));
    std::vector<Table> openings(kOpenings, start);
    for (Table& table : openings) {
        for (int played = 0; played < kOpeningMoves; ++played) {
            const std::vector<Move> moves = careless_moves(table);
            if (moves.empty()) {
                break;
            }
            table.play(moves[chance.below(static_cast<std::uint32_t>(moves.size()))[0]]);
        }
    }
    return openings;
}

Difficulty difficulty_of(const Game& game, int forgiven) {
    if (forgiven >= (game.is_scorpion() ? 20 : 13)) {
        return Difficulty::kEasy;
    }
    return forgiven >= (game.is_scorpion() ? 10 : 6) ? Difficulty::kMedium : Difficulty::kHard;
}

}  // namespace

Grade grade(const Table& table, Inquiry& inquiry) {
    Grade found{inquiry.verdict_on(table), {}};
    if (found.verdict != Verdict::kWinnable) {
        return found;
    }
    int forgiven = 0;
    for (const Table& opening : careless_openings(table)) {
        const Verdict verdict = inquiry.verdict_on(opening);
        if (verdict == Verdict::kUnknown) {
            return found;
        }
        forgiven += verdict == Verdict::kWinnable ? 1 : 0;
    }
    return {found.verdict, static_cast<double>(forgiven) / kOpenings,
            difficulty_of(table.game(), forgiven)};
}

bool has_difficulty(const Table& table, Difficulty wanted, Inquiry& inquiry) {
    const std::vector<Table> openings = careless_openings(table);
    std::array<Verdict, kOpenings> verdicts{};
    int least = 0;
    int most = kOpenings;
    for (std::uint64_t look = std::min(kFirstLook, inquiry.positions());;) {
        for (int index = 0; index < kOpenings; ++index) {
            if (Verdict& verdict = verdicts[index]; verdict == Verdict::kUnknown) {
                verdict = inquiry.verdict_within(openings[index], look);
                least += verdict == Verdict::kWinnable ? 1 : 0;
                most -= verdict == Verdict::kUnwinnable ? 1 : 0;
            }
            const Difficulty easiest = difficulty_of(table.game(), most);
            const Difficulty hardest = difficulty_of(table.game(), least);
            if (easiest == hardest || wanted < easiest || wanted > hardest) {
                return easiest == wanted;
            }
        }
        if (look == inquiry.positions() || inquiry.must_stop()) {
            return false;
        }
        look = look > inquiry.positions() / kDeeper ? inquiry.positions() : look * kDeeper;
    }
}

}  // namespace patience::coach
