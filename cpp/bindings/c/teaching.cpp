// The functions of the C header that teach.
#include "bindings/c/call.hpp"
#include "coach/review.hpp"
#include "puzzles/mining.hpp"

using namespace patience;
using namespace patience::c;

simon_answer* simon_turning_point(const char* board, const simon_move* moves, size_t count,
                                  const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        coach::Inquiry inquiry(question.limits);
        const Table start = question.table(board);
        const std::vector<Move> line = moves_of(moves, count);
        const auto [verdict, kept, is_proved] = coach::turning_point(start, line, inquiry);
        answer.set_verdict(verdict);
        if (verdict != Verdict::kUnwinnable) {
            return;
        }
        Json details;
        details.set("moves_before", kept < 0 ? "null" : std::to_string(kept))
            .set("proved", is_proved ? "true" : "false");
        if (question.explain && is_proved && kept >= 0) {
            const Table before = tables_along(start, line)[kept];
            if (const auto mistake = coach::mistake_of(before, line[kept], inquiry)) {
                answer.set_reason(mistake->why);
                details.set("better", json_of(mistake->better).object())
                    .set("safe_moves", mistake->safe_moves)
                    .set("legal_moves", mistake->legal_moves);
            }
        }
        answer.details = answer.keep(details.object());
    });
}

simon_answer* simon_puzzle(const char* seed, uint32_t place, int level,
                           const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        if (level < 0 || level > puzzles::kLevels) {
            throw std::invalid_argument("level must be from 1 to 5, or 0 for any");
        }
        const auto puzzle = puzzles::find_puzzle(question.game, given(seed, "the seed"), place,
                                                 level, question.limits);
        if (!puzzle) {
            return;
        }
        answer.name = answer.keep(puzzle->name);
        answer.board = answer.keep(text_of(puzzle->table));
        answer.set_moves(puzzle->moves);
        Json details;
        details.set("place", puzzle->place)
            .say("kind", puzzles::name_of(puzzle->goal.kind))
            .say("goal", puzzle->words)
            .set("level", puzzle->level);
        if (puzzle->goal.card != kTable) {
            details.say("card", code_of(puzzle->goal.card));
        }
        answer.details = answer.keep(details.object());
    });
}
