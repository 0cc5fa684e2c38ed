#include "deals/deals.hpp"

#include <algorithm>

#include "deals/shuffles.hpp"

namespace patience::deals {
namespace {

// Deals from the end of a deck. Each character of `turns` is the pile that gets the next card: a
// digit from "0" on for a card that lies face up, a letter from "a" on for one that lies face down.
class DealingOrder {
public:
    constexpr explicit DealingOrder(std::string_view turns) {
        for (int pile = 0; size_ < kDeckSize + pile - 1; ++pile) {
            size_ += pile > 0 ? 1 : 0;
            for (int turn = 0; turn < kDeckSize; ++turn) {
                if (turns[turn] == '0' + pile || turns[turn] == 'a' + pile) {
                    places_[kDeckSize - 1 - turn] = {static_cast<std::uint8_t>(size_++),
                                                     turns[turn] >= 'a' ? kFaceDown : Card{0}};
                }
            }
        }
    }

    [[nodiscard]] std::size_t board_size() const { return size_; }

    void append(const Deck& deck, std::vector<std::uint8_t>& bytes) const {
        const std::size_t start = bytes.size();
        bytes.resize(start + size_);
        for (int card = 0; card < kDeckSize; ++card) {
            bytes[start + places_[card].offset] = deck[card] + places_[card].facing;
        }
    }

private:
    struct Spot {
        std::uint8_t offset;
        std::uint8_t facing;
    };
    std::array<Spot, kDeckSize> places_{};
    int size_ = 0;
};

constexpr DealingOrder kSimonOrder("0123456780123456701234560123450123401230120123456789");
constexpr DealingOrder kSolvitairesOrder("9876543210987654321987654329876543987654987659876987");
constexpr DealingOrder kScorpionOrder("abcd456abcd456abcd4560123456012345601234560123456777");

const DealingOrder& order_of(const Game& game, std::string_view prefix) {
    if (!game.is_scorpion()) {
        return prefix == "solvitaire:" ? kSolvitairesOrder : kSimonOrder;
    }
    if (prefix != "solvitaire:") {
        return kScorpionOrder;
    }
    throw std::invalid_argument("that numbering does not deal that game");
}

// Both PySols use Microsoft's shuffle for small numbers. They disagree about this one.
constexpr std::uint64_t kFirstLarge = 32'000;

Deck shuffle_alone(std::string_view prefix, std::uint64_t number) {
    if (prefix == "solvitaire:") {
        return shuffle_solvitaire(static_cast<std::uint32_t>(number));
    }
    if (prefix == "legacy:" && number > kFirstLarge) {
        return shuffle_legacy(number);
    }
    if (prefix.empty() || prefix == "ms" || prefix == "legacy:") {
        return shuffle_microsoft(number);
    }
    throw std::invalid_argument("the core knows no such numbering");
}

}  // namespace

Boards deal(const Game& game, std::string_view prefix, DealNumber first, std::size_t count) {
    const DealingOrder& order = order_of(game, prefix);
    Boards boards{order.board_size(), {}};
    boards.bytes.reserve(count * boards.board_size);
    for (std::size_t dealt = 0; dealt < count;) {
        const DealNumber number = first.plus(dealt);
        if (prefix.empty() && !number.is_below(kFirstLarge)) {
            const auto decks = shuffle_twister(number);
            for (const Deck& deck : std::span(decks).first(std::min(kDecksAtOnce, count - dealt))) {
                order.append(deck, boards.bytes);
                ++dealt;
            }
        } else {
            order.append(shuffle_alone(prefix, number.low), boards.bytes);
            ++dealt;
        }
    }
    return boards;
}

std::vector<std::uint8_t> deal_named(const Game& game, std::string_view name) {
    struct Numbering {
        std::string_view written;
        std::string_view prefix;
        int bits;
    };
    constexpr std::array<Numbering, 5> kNumberings{{{"", "", 96},
                                                    {"ms", "ms", 33},
                                                    {"kpat:", "ms", 31},
                                                    {"legacy:", "legacy:", 64},
                                                    {"solvitaire:", "solvitaire:", 31}}};
    const std::size_t digits = name.find_first_of("0123456789");
    const auto found = std::ranges::find(kNumberings, name.substr(0, digits), &Numbering::written);
    if (found == kNumberings.end() || digits == std::string_view::npos) {
        throw std::invalid_argument(
            "a deal has a name such as 116, ms116, kpat:40000, legacy:40000 or solvitaire:97");
    }
    const DealNumber number = DealNumber::parse(name.substr(digits));
    if (number.bit_width() > found->bits ||
        (number.is_below(1) && found->prefix != "solvitaire:")) {
        throw std::invalid_argument("that numbering has no deal of that number");
    }
    return deal(game, found->prefix, number, 1).bytes;
}

}  // namespace patience::deals
