// One call through the C header: its arguments in the core's terms, and its answer in C's.
#pragma once

#include <simplesimon.h>

#include <atomic>
#include <forward_list>
#include <memory>
#include <stdexcept>

#include "bindings/c/json.hpp"

struct simon_cancel {
    std::atomic<bool> is_set = false;
};

namespace patience::c {

inline std::string_view given(const char* text, const char* what) {
    if (text == nullptr) {
        throw std::invalid_argument(std::string(what) + " is NULL");
    }
    return text;
}

struct Question {
    explicit Question(const simon_options& options)
        : game(game_named(options.game != nullptr ? options.game : "simple-simon",
                          options.rules != nullptr ? options.rules : "standard")),
          explain(options.explain),
          all(options.all),
          fair(options.fair && game.is_scorpion()),
          has_positions(options.max_positions != 0) {
        if (game.is_solvitaires) {
            throw std::invalid_argument("Solvitaire's rules are in the Python package only");
        }
        if (!(options.timeout >= 0)) {
            throw std::invalid_argument("timeout must be a number of seconds, or 0 for no limit");
        }
        constexpr std::uint64_t kPositions = 1'000'000'000;
        constexpr std::uint64_t kMegabytes = 1024;
        limits.positions = options.max_positions != 0 ? options.max_positions : kPositions;
        limits.seconds = options.timeout != 0 ? options.timeout : limits.seconds;
        limits.bytes = std::min<std::uint64_t>(
            (options.memory_mb != 0 ? options.memory_mb : kMegabytes) << 20, limits.bytes);
        if (const simon_cancel* cancel = options.cancel) {
            limits.cancelled = [cancel] { return cancel->is_set.load(); };
        }
        if (options.effort == SIMON_SHORTEST) {
            const bool has_budget = has_positions || options.timeout != 0;
            effort = has_budget ? Effort::kShortestUnbounded : Effort::kShortest;
        } else if (options.effort == SIMON_QUICK) {
            effort = Effort::kQuick;
        }
    }

    [[nodiscard]] Table table(const char* board) const {
        return table_of(game, given(board, "the board"));
    }

    Game game;
    Limits limits;
    Effort effort = Effort::kShort;
    bool explain;
    bool all;
    bool fair;
    bool has_positions;
};

// A move that fits no board stays one, and is refused with its number when it is played.
inline std::vector<Move> moves_of(const simon_move* moves, std::size_t count) {
    if (moves == nullptr && count > 0) {
        throw std::invalid_argument("the moves are NULL");
    }
    const auto index = [](int column) {
        return static_cast<std::uint8_t>(column <= kReserve ? column - 1 : 0xFF);
    };
    std::vector<Move> line;
    for (const auto& [card, from, to] : std::span(moves, count)) {
        const Move move{card_of({&card[0], 2}), index(from), to == 0 ? kFoundations : index(to)};
        line.push_back(card[0] == 0 && from == 0 && to == 0 ? kDealReserve : move);
    }
    return line;
}

// Owns all that its C part points to.
class Answer : public simon_answer {
public:
    Answer() : simon_answer{nullptr, "", "", "", "", "", "", nullptr, 0, {}, {}, 0, 0, 0, 0} {}

    void set_verdict(Verdict found, Spent ran_out = Spent::kNothing) {
        verdict = static_cast<simon_verdict>(found);
        spent = static_cast<simon_spent>(ran_out);
    }
    void set_moves(std::span<const Move> line) {
        moves_.resize(line.size());
        for (simon_move* next = moves_.data(); const Move move : line) {
            if (move != kDealReserve) {
                *next = {
                    {kRankLetters[rank_of(move.card) - kAce], kSuitLetters[suit_of(move.card)]},
                    static_cast<std::uint8_t>(move.source + 1),
                    static_cast<std::uint8_t>(move.target == kFoundations ? 0 : move.target + 1)};
            }
            ++next;
        }
        moves = moves_.data();
        move_count = moves_.size();
    }
    void set_reason(Reason found) {
        std::string codes;
        while (found.cards != 0) {
            codes.append(codes.empty() ? "" : " ").append(code_of(take_lowest(found.cards)));
        }
        reason = keep(std::move(found.text));
        cards = keep(std::move(codes));
    }
    const char* keep(std::string text) { return texts_.emplace_front(std::move(text)).c_str(); }

private:
    std::vector<simon_move> moves_;
    std::forward_list<std::string> texts_;
};

// Given out when not even an answer can be allocated.
inline Answer& out_of_memory() {
    static Answer answer = [] {
        Answer made;
        made.set_verdict(Verdict::kUnknown, Spent::kMemory);
        return made;
    }();
    return answer;
}

// `work(question, answer)` fills in the answer. No exception passes into C.
template <class Work>
simon_answer* call(const simon_options* options, Work work) {
    try {
        auto answer = std::make_unique<Answer>();
        try {
            work(Question(options != nullptr ? *options : simon_options{}), *answer);
        } catch (const std::logic_error& error) {
            answer = std::make_unique<Answer>();
            answer->error = answer->keep(error.what());
        } catch (const Stopped& stopped) {
            answer->set_verdict(Verdict::kUnknown, stopped.spent);
        }
        return answer.release();
    } catch (const std::bad_alloc&) {
        return &out_of_memory();
    }
}

}  // namespace patience::c
