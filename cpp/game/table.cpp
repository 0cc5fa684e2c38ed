#include "game/table.hpp"

#include <stdexcept>
#include <utility>

#include "game/words.hpp"

namespace patience {
namespace {

constexpr int kReserveSize = 3;

[[noreturn]] void refuse(const std::string& cause) { throw std::invalid_argument(cause); }

}  // namespace

Table::Table(const Game& game, BoardBytes board) : game_(game) {
    const auto piles = 1 + std::ranges::count(board, 0);
    if (piles != game.width() && !(game.is_scorpion() && piles == game.width() + 1)) {
        refuse("a board has " + std::to_string(game.width()) + " columns, not " +
               std::to_string(piles));
    }
    int index = 0;
    for (const std::uint8_t byte : board) {
        const Card card = byte % kFaceDown;
        if (byte == 0) {
            ++index;
        } else if (!has(kDeck & ~cards_, card)) {
            refuse(has(kDeck, card) ? code_of(card) + " is doubled" : "a board holds only cards");
        } else {
            (index < game.width() ? columns_[index] : reserve_).add(card);
            cards_ |= bit(card);
            face_down_ |= byte != card && index < game.width() ? bit(card) : 0;
        }
    }
    check();
    for (index = 0; index < game.width(); ++index) {
        settle(index);
    }
}

void Table::check() const {
    for (Cards absent = kDeck & ~cards_; absent != 0;) {
        const Card card = take_lowest(absent);
        const Cards in_its_way = game_.is_solvitaires ? bit(card) - 1 : kDeck;
        if ((cards_ & whole_suit(suit_of(card)) & in_its_way) != 0) {
            refuse(code_of(card) + " is missing");
        }
    }
    if (!reserve_.empty() && reserve_.size() != kReserveSize) {
        refuse("the reserve has 3 cards or none");
    }
    if (face_down_ == 0) {
        return;
    }
    if (!game_.is_scorpion()) {
        refuse("Simple Simon has no face-down cards");
    }
    for (const Pile& pile : columns()) {
        for (int depth = 1; depth < pile.size(); ++depth) {
            if (has(face_down_, pile[depth]) && !has(face_down_, pile[depth - 1])) {
                refuse(code_of(pile[depth]) + " is face down, but lies on a face-up card");
            }
        }
    }
}

int Table::run_length(int column) const {
    const Pile& pile = columns_[column];
    int length = pile.empty() ? 0 : 1;
    for (int depth = pile.size() - 1; depth > 0; --depth, ++length) {
        if (pile[depth - 1] != own_parent(pile[depth]) || has(face_down_, pile[depth - 1])) {
            break;
        }
    }
    return length;
}

Cards Table::finished_kings() const {
    Cards kings = whole_rank(kKing) & ~cards_;
    for (int index = 0; index < game_.width(); ++index) {
        if (run_length(index) == kKing) {
            kings |= bit(make_card(kKing, suit_of(columns_[index].last())));
        }
    }
    return kings;
}

bool Table::is_won() const {
    if (game_.finished_suit != FinishedSuit::kStays) {
        return cards_ == 0;
    }
    return finished_kings() == whole_rank(kKing);
}

int Table::disorder() const {
    int sum = std::popcount(cards_) + (2 * reserve_.size());
    for (const Pile& pile : columns()) {
        Card under = kTable;
        for (const Card card : pile) {
            sum += may_lie_on(card, std::exchange(under, card)) ? 0 : 1;
        }
    }
    return sum;
}

std::vector<std::uint8_t> Table::bytes() const {
    std::vector<std::uint8_t> board;
    board.reserve(kDeckSize + kMostColumns);
    for (const Pile& pile : columns()) {
        for (const Card card : pile) {
            board.push_back(has(face_down_, card) ? card + kFaceDown : card);
        }
        board.push_back(0);
    }
    for (const Card card : reserve_) {
        board.push_back(card);
    }
    if (reserve_.empty()) {
        board.pop_back();
    }
    return board;
}

bool Table::may_lie_on(Card card, Card under) const {
    if (game_.is_scorpion()) {
        return under == (rank_of(card) == kKing ? kTable : own_parent(card));
    }
    return under == kTable || is_parent(under, card);
}

std::vector<Move> Table::moves_going_up() const {
    std::vector<Move> moves;
    for (std::uint8_t source = 0; source < game_.width(); ++source) {
        const Card last = columns_[source].last();
        if (game_.is_solvitaires && last != kTable && !has(cards_, last - kSuits)) {
            moves.push_back({last, source, kFoundations});
        } else if (game_.finished_suit == FinishedSuit::kMayStay && run_length(source) == kKing) {
            moves.push_back({make_card(kKing, suit_of(last)), source, kFoundations});
        }
    }
    return moves;
}

bool Table::allows(Move move) const {
    const auto [card, source, target] = move;
    if (std::max(source, target) >= game_.width()) {
        return std::ranges::count(legal_moves(), move) != 0;
    }
    const Card under = columns_[target].last();
    if (source == target || !may_lie_on(card, under) || has(face_down_, card)) {
        return false;
    }
    const int carried = columns_[source].size() - columns_[source].depth_of(card);
    const bool keeps_to_suit = game_.is_solvitaires && carried > 1;
    return carried > 0 && (game_.is_scorpion() || carried <= run_length(source)) &&
           (!keeps_to_suit || under == kTable || under == own_parent(card));
}

std::vector<Move> Table::legal_moves() const {
    std::vector<Move> moves = moves_going_up();
    bool is_stuck = moves.empty();
    for (std::uint8_t source = 0; source < game_.width(); ++source) {
        const Pile& pile = columns_[source];
        for (int depth = game_.is_scorpion() ? 0 : pile.size() - run_length(source);
             depth < pile.size(); ++depth) {
            const Card card = pile[depth];
            for (std::uint8_t target = 0; target < game_.width(); ++target) {
                const Card under = columns_[target].last();
                if (may_lie_on(card, under) && allows({card, source, target})) {
                    moves.push_back({card, source, target});
                    is_stuck &= depth == 0 && under == kTable;
                }
            }
        }
    }
    if (!reserve_.empty() && (is_stuck || !game_.has_late_reserve)) {
        moves.push_back(kDealReserve);
    }
    return moves;
}

void Table::play(Move move) {
    if (move == kDealReserve) {
        for (int index = 0; index < reserve_.size(); ++index) {
            columns_[index].add(reserve_[index]);
            settle(index);
        }
        reserve_.keep(0);
        return;
    }
    Pile& source = columns_[move.source];
    const int cut = source.depth_of(move.card);
    if (move.target == kFoundations) {
        take_off(move.source, cut);
    } else {
        for (int depth = cut; depth < source.size(); ++depth) {
            columns_[move.target].add(source[depth]);
        }
        source.keep(cut);
        settle(move.target);
    }
    settle(move.source);
}

// Turns up the last card, and lets each finished suit leave if the rules say so.
void Table::settle(int column) {
    face_down_ &= ~bit(columns_[column].last());
    if (game_.finished_suit == FinishedSuit::kLeaves && columns_[column].size() >= kKing &&
        run_length(column) == kKing) {
        take_off(column, columns_[column].size() - kKing);
        settle(column);
    }
}

void Table::take_off(int column, int kept) {
    Pile& pile = columns_[column];
    cards_ &= ~pile.cards();
    pile.keep(kept);
    cards_ |= pile.cards();
}

std::vector<Table> tables_along(const Table& start, std::span<const Move> moves) {
    std::vector<Table> tables{start};
    for (const Move move : moves) {
        if (!tables.back().allows(move)) {
            refuse("move " + std::to_string(tables.size()) + " is against the rules");
        }
        tables.push_back(tables.back().after(move));
    }
    return tables;
}

}  // namespace patience
