#include "game/words.hpp"

#include <stdexcept>
#include <utility>

namespace patience {
namespace {

// The rank or suit that each letter adds to a card. A card's sum is below 64 only if both are
// there.
constexpr auto values_of(std::string_view letters, int first, int step) {
    std::array<std::uint8_t, 256> values{};
    values.fill(64);
    for (const char letter : letters) {
        values[letter] = static_cast<std::uint8_t>(std::exchange(first, first + step));
    }
    return values;
}

void add_pile(std::string& text, const Pile& pile, Cards face_down) {
    for (const Card card : pile) {
        text += card == pile[0] ? "" : " ";
        text += has(face_down, card) ? "<" + code_of(card) + ">" : code_of(card);
    }
}

}  // namespace

std::string list_of(Cards cards) {
    std::string list;
    for (int listed = 0; cards != 0; ++listed) {
        list.insert(0, code_of(take_lowest(cards)) + (listed == 0   ? ""
                                                      : listed == 1 ? " and "
                                                                    : ", "));
    }
    return list;
}

std::string name_of(Card card) {
    return "the " + rank_name(rank_of(card)) + " of " + suit_name(suit_of(card));
}

std::string suit_name(int suit) {
    constexpr std::array kNames{"clubs", "diamonds", "hearts", "spades"};
    return kNames[suit];
}

std::string rank_name(int rank) {
    constexpr std::array kNames{"ace", "2", "3",  "4",    "5",     "6",   "7",
                                "8",   "9", "10", "jack", "queen", "king"};
    return kNames[rank - kAce];
}

std::string any_of_rank(int rank) {
    return (rank == kAce || rank == 8 ? "an " : "a ") + rank_name(rank);
}

Card card_of(std::string_view code) {
    static constexpr auto kRanks = values_of(kRankLetters, make_card(kAce, 0), kSuits);
    static constexpr auto kSuitValues = values_of(kSuitLetters, 0, 1);
    if (code.size() != 2) {
        return kTable;
    }
    const int sum = kRanks[static_cast<std::uint8_t>(code[0])] +
                    kSuitValues[static_cast<std::uint8_t>(code[1])];
    return sum < 64 ? static_cast<Card>(sum) : kTable;
}

std::string text_of(const Table& table) {
    std::string text;
    for (const Pile& pile : table.columns()) {
        add_pile(text, pile, table.face_down());
        text += '/';
    }
    text.pop_back();
    text += table.reserve().empty() ? "" : "|";
    add_pile(text, table.reserve(), 0);
    return text;
}

Table table_of(const Game& game, std::string_view text) {
    std::vector<std::uint8_t> board;
    board.reserve(2 * std::size_t{kDeckSize});
    int columns = 1;
    bool has_reserve = false;
    for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
        if (text[at] == '/' || text[at] == '|') {
            if (has_reserve || (text[at] == '|' && !game.is_scorpion())) {
                throw std::invalid_argument("only Scorpion has a reserve, and it ends the board");
            }
            has_reserve = text[at] == '|';
            columns += has_reserve ? 0 : 1;
            board.push_back(0);
        } else if (text[at] != ' ') {
            while (end < text.size() && text[end] != ' ' && text[end] != '/' && text[end] != '|') {
                ++end;
            }
            const std::string_view word = text.substr(at, end - at);
            const bool is_face_down = word.front() == '<' && word.back() == '>';
            const Card card = card_of(is_face_down ? word.substr(1, word.size() - 2) : word);
            if (word.find("??") != std::string_view::npos) {
                throw std::invalid_argument("only a hint takes a board with ??");
            }
            if (card == kTable) {
                throw std::invalid_argument("'" + std::string(word.substr(0, 20)) +
                                            "' is not a card, such as TH");
            }
            board.push_back(is_face_down ? card + kFaceDown : card);
        }
    }
    if (columns != game.width()) {
        throw std::invalid_argument("a board has " + std::to_string(game.width()) +
                                    " columns, not " + std::to_string(columns));
    }
    return {game, board};
}

}  // namespace patience
