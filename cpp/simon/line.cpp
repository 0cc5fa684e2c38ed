#include "simon/line.hpp"

#include <algorithm>
#include <stdexcept>

namespace patience::simon {

void add_strides(const Deal& deal, Position position, std::span<const Stride> strides, Line& line) {
    line.reserve(line.size() + strides.size() + kDeckSize);
    for (const auto [move, is_tidy] : strides) {
        if (move.onto == kUp && !deal.suits_may_stay()) {
            deal.send_up(position, move.card, [](Card) {});
            line.push_back(move);
        } else if (move.card != kTable) {
            deal.play(position, move);
            line.push_back(move);
        }
        if (is_tidy) {
            deal.tidy(position, [&](Card card) {
                if (rank_of(card) != kKing) {
                    line.push_back({card, own_parent(card)});
                } else if (deal.suits_may_stay()) {
                    line.push_back({card, kUp});
                }
            });
        }
    }
}

bool is_legal(const Position& position, CardMove move) {
    if (move.onto == kUp) {
        return has(position.finished(), move.card);
    }
    const bool has_place = move.onto == kTable ? position.empty_columns() > 0 &&
                                                     !has(position.key.on_table(), move.card)
                                               : has(position.ends, move.onto);
    return has_place && has(position.heads | position.run_tails(), move.card);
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
