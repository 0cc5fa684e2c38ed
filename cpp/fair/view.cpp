#include "fair/view.hpp"

#include <stdexcept>

#include "game/words.hpp"

namespace patience::fair {
namespace {

Table with_hidden_in_order(const Table& table) {
    if (!table.game().is_scorpion()) {
        throw std::invalid_argument("only Scorpion hides cards, so only it has fair play");
    }
    std::vector<std::uint8_t> board = table.bytes();
    Cards unseen = table.hidden();
    for (std::uint8_t& byte : board) {
        if (has(table.hidden(), byte % kFaceDown)) {
            byte = (byte & kFaceDown) + take_lowest(unseen);
        }
    }
    return {table.game(), board};
}

}  // namespace

View::View(const Table& table)
    : stand_in_(with_hidden_in_order(table)), position_(stand_in_.bytes(), table.game()) {
    for (Cards cards = table.hidden(); cards != 0;) {
        unseen_.add(take_lowest(cards));
    }
    for (int column = 0; column < scorpion::kColumns; ++column) {
        depths_[column] = std::popcount(position_.column(column) & position_.face_down());
        covers_[column] = stand_in_.column(column)[depths_[column]];
    }
}

View view_of(const Game& game, std::string_view text) {
#ifdef __wasm32__  // whose library completes the pack itself
    return View(table_of(game, text));
#else
    Cards named = 0;
    int unknown = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        named |= bit(card_of(text.substr(at, 2)));
        unknown += text[at] == '?' && text[at + 1] == '?' ? 1 : 0;
    }
    // A suit of which nothing is seen has left, unless the unknown cards are enough to hold it.
    Cards unseen = kDeck & ~named;
    for (int suit = 0; suit < kSuits; ++suit) {
        if ((named & whole_suit(suit)) == 0 && std::popcount(unseen) > unknown) {
            unseen &= ~whole_suit(suit);
        }
    }
    if (unknown > 0 && std::popcount(unseen) != unknown) {
        throw std::invalid_argument("the cards marked ?? are not as many as those missing");
    }
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_marked = text.substr(at).starts_with("<?\?>");
        if (is_marked || text.substr(at).starts_with("??")) {
            filled.append("<").append(code_of(take_lowest(unseen))).append(">");
            at += is_marked ? 3 : 1;
        } else {
            filled += text[at];
        }
    }
    const Table table = table_of(game, filled);
    if ((table.cards() & ~named & ~table.hidden()) != 0) {
        throw std::invalid_argument("the last card of a column lies face up, so it cannot be ??");
    }
    return View(table);
#endif
}

}  // namespace patience::fair
