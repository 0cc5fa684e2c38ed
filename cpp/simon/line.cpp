#include "simon/line.hpp"

#include <algorithm>
#include <stdexcept>

namespace patience::simon {

void add_strides(const Deal& deal, Position position, std::span<const Stride> strides, Line& line) {
    line.reserve(line.size() + (3 * strides.size()) + kDeckSize);
    const auto shift = [&](CardMove move) {
        if (move.onto == kUp && !deal.suits_may_stay()) {
            deal.send_up(position, move.card, [](Card) {});
        } else {
            deal.play(position, move);
        }
        line.push_back(move);
    };
    const auto note = [&](Card card) {
        if (rank_of(card) != kKing || deal.suits_may_stay()) {
            line.push_back({card, rank_of(card) == kKing ? kUp : own_parent(card)});
        }
    };
    for (const Stride stride : strides) {
        walk(deal, position, stride, shift, [&] { deal.tidy(position, note); });
    }
}

bool is_legal(const Position& position, CardMove move) {
    if (move.onto == kUp) {
        return has(position.finished(), move.card);
    }
    return has_place(position, move) && has(position.heads | position.run_tails(), move.card);
}

PlayedLine::PlayedLine(const Deal& deal, std::span<const CardMove> wanted)
    : positions{deal.start()} {
    for (const CardMove move : wanted) {
        if (Position next = positions.back(); is_legal(next, move)) {
            deal.play(next, move);
            const auto length =
                std::ranges::find(positions, next.key, &Position::key) - positions.begin();
            positions.push_back(next);
            moves.push_back(move);
            positions.resize(length + 1);
            moves.resize(length);
        }
    }
}

std::vector<Move> in_columns(Board board, const Line& win) {
    std::vector<Move> moves;
    moves.reserve(win.size());
    for (const auto [card, onto] : win) {
        const auto target = onto == kUp      ? kFoundations
                            : onto == kTable ? board.empty_column()
                                             : board.column_of(onto);
        moves.push_back({card, board.column_of(card), target});
        if (!board.play(moves.back())) {
            throw std::logic_error("the search returned an illegal move");
        }
    }
    if (!board.is_won()) {
        throw std::logic_error("the search returned moves that do not win");
    }
    return moves;
}

}  // namespace patience::simon
