#include "coach/commentary.hpp"

#include <algorithm>
#include <array>

#include "coach/plans.hpp"
#include "engines.hpp"
#include "game/words.hpp"

namespace patience::coach {
namespace {

constexpr std::size_t kMovesAhead = 3;
constexpr int kLongRun = 4;
// In words, or "a run of 3 spades" would read like the name of a card.
constexpr std::array<const char*, kKing> kLengths{"one",    "two",    "three",   "four", "five",
                                                  "six",    "seven",  "eight",   "nine", "ten",
                                                  "eleven", "twelve", "thirteen"};

// The card whose code stands as a word at `index`, or kTable.
Card card_at(std::string_view text, std::size_t index) {
    const auto is_in_word = [&](std::size_t place) {
        const char letter = place < text.size() ? text[place] : ' ';
        return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= 'a' && letter <= 'z');
    };
    if (is_in_word(index - 1) || !is_in_word(index + 1) || is_in_word(index + 2)) {
        return kTable;
    }
    return card_of(text.substr(index, 2));
}

// The next move to touch a column, unless the reserve falls first.
const Move* next_use(std::uint8_t column, std::span<const Move> coming) {
    for (const Move& move : coming.first(std::min(kMovesAhead, coming.size()))) {
        if (move.source == kReserve) {
            break;
        }
        if (move.source == column || move.target == column) {
            return &move;
        }
    }
    return nullptr;
}

// What the next moves do with the face-up card that a move uncovers. It may be nothing.
std::string prospect(const Table& before, const Table& after, std::uint8_t column,
                     std::span<const Move> coming) {
    const Move* use = next_use(column, coming);
    if (use == nullptr || has(before.hidden(), use->card)) {
        return {};
    }
    if (use->target == column) {
        return "clears a place for " + name_of(use->card);
    }
    // In Scorpion a face-up card is free wherever it lies.
    const Pile& pile = after.column(column);
    const int cards = pile.size() - pile.depth_of(use->card);
    const bool is_freed =
        !after.game().is_scorpion() && cards > 0 && cards <= after.run_length(column);
    return is_freed ? "frees " + name_of(use->card) : "";
}

// What a move achieves, most telling first. There is always something.
std::vector<std::string> gains(const Table& before, const Table& after, Move move,
                               std::span<const Move> coming) {
    const Pile& left = after.column(move.source);
    const bool goes_up = move.target == kFoundations;
    const Card parent = goes_up ? kTable : before.column(move.target).last();
    const bool turns_up = has(before.face_down(), left.last());
    std::vector<std::string> found;
    if (goes_up) {
        found.push_back("sends " + name_of(move.card) + " to the foundations");
    }
    if (left.empty() && (goes_up || parent != kTable)) {
        found.push_back("empties column " + std::to_string(move.source + 1));
    }
    if (turns_up) {
        found.push_back("turns up a card in column " + std::to_string(move.source + 1));
    }
    if (parent == own_parent(move.card)) {
        // In Scorpion other cards may cover the run, so it is counted outward from the joint.
        const Pile& column = after.column(move.target);
        const Card* high = std::ranges::find(column, move.card);
        const Card* low = high;
        while (high != column.begin() && high[-1] == own_parent(*high) &&
               !has(before.face_down(), high[-1])) {
            --high;
        }
        while (low + 1 != column.end() && *low == own_parent(low[1])) {
            ++low;
        }
        // There every move makes a run, so only a long one is worth a word.
        if (!before.game().is_scorpion() || low - high >= kLongRun - 1) {
            found.push_back("makes a run of " + std::string(kLengths[low - high]) + " " +
                            suit_name(suit_of(move.card)));
        }
    }
    if (!left.empty() && !turns_up) {
        if (auto next = prospect(before, after, move.source, coming); !next.empty()) {
            found.push_back(next);
        } else if (found.empty()) {
            const bool is_wanted = has(after.hidden(), left.last() - kSuits);
            found.push_back("uncovers " + name_of(left.last()) +
                            (is_wanted ? ", ready for a card that is still hidden" : ""));
        }
    }
    if (found.empty()) {
        found.emplace_back(before.reserve().empty() ? "moves the run to another empty column"
                                                    : "changes what the reserve will fall on");
    }
    return found;
}

std::string achievement(const Table& before, Move move, std::span<const Move> coming) {
    const Table after = before.after(move);
    if (move.source == kReserve) {
        return "brings the last cards into play";
    }
    if (after.is_won()) {
        return "wins the game";
    }
    if (move.target == kFoundations && !before.game().is_solvitaires) {
        return "takes the finished " + suit_name(suit_of(move.card)) + " off the table";
    }
    std::string finished;
    for (Cards kings = after.finished_kings() & ~before.finished_kings(); kings != 0;) {
        finished += finished.empty() ? "finishes the " : " and the ";
        finished += suit_name(suit_of(take_lowest(kings)));
    }
    if (!finished.empty()) {
        return finished;
    }
    const std::vector<std::string> found = gains(before, after, move, coming);
    return found.size() > 1 ? found[0] + " and " + found[1] : found[0];
}

}  // namespace

std::string comment_on_first(const Table& table, std::span<const Move> line) {
    return "It " + achievement(table, line[0], line.subspan(1)) + "." + excuse_for(table, line);
}

std::vector<std::string> comment_on(Table table, std::span<const Move> line) {
    std::vector<std::string> comments;
    for (; !line.empty(); line = line.subspan(1)) {
        comments.push_back(comment_on_first(table, line));
        table.play(line.front());
    }
    return comments;
}

Reason comment_on_loss(const Table& table) {
    const Reason reason = why_lost(table.game(), table.bytes());
    Cards named = reason.cards;
    for (std::size_t index = 0; index < reason.text.size(); ++index) {
        named |= bit(card_at(reason.text, index));
    }
    if ((named & table.hidden()) != 0) {
        return {"No line of play wins. The reason lies with cards that are still face down."};
    }
    return {in_sentences(reason.text), reason.cards};
}

std::string in_sentences(std::string_view codes) {
    std::string text = with_card_names(codes);
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool begins = index == 0 || (index >= 2 && text[index - 2] == '.');
        text[index] = begins && text[index] == 't' ? 'T' : text[index];
    }
    return text;
}

std::string with_card_names(std::string_view text) {
    std::string named;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (const Card card = card_at(text, index); card != kTable) {
            named += name_of(card);
            ++index;
        } else {
            named += text[index];
        }
    }
    return named;
}

}  // namespace patience::coach
