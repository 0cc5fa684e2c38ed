// The functions of the C header, for native apps and for WebAssembly.
#include "bindings/c/call.hpp"
#include "bindings/c/fair.hpp"
#include "coach/commentary.hpp"
#include "coach/dealer.hpp"
#include "coach/hints.hpp"
#include "coach/plans.hpp"
#include "deals/deals.hpp"

namespace patience::c {
namespace {

// In the order of the core's enumerations.
constexpr std::array kVerdicts{"unknown", "winnable", "unwinnable"};
constexpr std::array<std::string_view, 5> kWishes{"easy", "medium", "hard", "winnable", "any"};

Json comments_on(const Question& question, const Table& table, std::span<const Move> line) {
    if (!question.explain) {
        return {};
    }
    Json comments;
    for (const std::string& comment : coach::comment_on(table, line)) {
        comments.add(Json::quoted(comment));
    }
    Json plan;
    for (const auto& [words, moves] : coach::plan_of(table, line)) {
        plan.add(Json().say("aim", words).set("moves", moves).object());
    }
    return Json().set("comments", comments.array()).set("plan", plan.array());
}

std::string options_json(std::span<const coach::Option> options) {
    Json list;
    for (const auto& [move, verdict, win] : options) {
        Json option = json_of(move).say("verdict", kVerdicts[static_cast<int>(verdict)]);
        list.add((win.empty() ? option : option.set("length", win.size())).object());
    }
    return list.array();
}

void set_deal(const Game& game, std::string_view name, Answer& answer) {
    answer.board = answer.keep(text_of({game, deals::deal_named(game, name)}));
    answer.name = answer.keep(std::string(name));
}

void set_drawn(const Game& game, std::optional<coach::Drawn> drawn, Answer& answer) {
    if (drawn) {
        set_deal(game, std::to_string(drawn->number), answer);
        answer.details = answer.keep(Json().set("place", drawn->place).object());
    }
}

// Any other spelling of a day would give another deal than everyone else has.
std::string_view checked_date(std::string_view date) {
    const auto fits = [](char letter, char model) {
        return model == '-' ? letter == '-' : letter >= '0' && letter <= model;
    };
    if (!std::ranges::equal(date, std::string_view("9999-19-39"), fits)) {
        throw std::invalid_argument("a date looks like 2027-01-31");
    }
    return date;
}

}  // namespace
}  // namespace patience::c

using namespace patience;
using namespace patience::c;

simon_answer* simon_deal(const char* name, const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        set_deal(question.game, given(name, "the name"), answer);
    });
}

simon_answer* simon_solve(const char* board, const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        const Table table = question.table(board);
        const auto bytes = table.bytes();
        const Outcome outcome = solve(question.game, bytes, question.limits, question.effort);
        answer.set_verdict(outcome.verdict, outcome.spent);
        answer.set_moves(outcome.moves);
        answer.positions = outcome.positions;
        answer.lower_bound = question.effort >= Effort::kShortest ? outcome.lower_bound : 0;
        const bool is_lost = outcome.verdict == Verdict::kUnwinnable;
        if (question.explain) {
            answer.details = answer.keep(comments_on(question, table, outcome.moves).object());
            answer.set_reason(is_lost ? coach::comment_on_loss(table) : Reason{});
        } else if (is_lost && question.effort != Effort::kQuick) {
            answer.set_reason(why_lost(question.game, bytes));
        }
    });
}

simon_answer* simon_hint(const char* board, const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        if (question.fair || given(board, "the board").find("??") != std::string_view::npos) {
            set_fair_hint(question, board, answer);
            return;
        }
        const Table table = question.table(board);
        coach::Inquiry inquiry(question.limits);
        const coach::Hint hint =
            coach::hint(table, question.all, std::min(question.effort, Effort::kShort), inquiry);
        answer.set_verdict(hint.verdict, hint.spent);
        answer.set_moves(hint.line);
        answer.set_reason(coach::reason_for(table, hint));
        Json details = comments_on(question, table, hint.line);
        if (question.all) {
            details.set("options", options_json(hint.options));
        }
        answer.details = answer.keep(details.object());
    });
}

simon_answer* simon_grade(const char* board, const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        coach::Inquiry inquiry(question.limits);
        const coach::Grade grade = coach::grade(question.table(board), inquiry);
        answer.set_verdict(grade.verdict);
        if (grade.forgiveness) {
            answer.forgiveness = *grade.forgiveness;
            answer.difficulty =
                answer.keep(std::string(kWishes[static_cast<int>(grade.difficulty)]));
        }
    });
}

simon_answer* simon_play(const char* board, const simon_move* moves, size_t count,
                         const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        const Table table = question.table(board);
        const std::vector<Move> line = moves_of(moves, count);
        answer.board = answer.keep(text_of(tables_along(table, line).back()));
        answer.details = answer.keep(comments_on(question, table, line).object());
    });
}

simon_answer* simon_draw(const char* difficulty, const char* seed, uint32_t place,
                         const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        const auto wish = std::ranges::find(kWishes, given(difficulty, "the difficulty"));
        if (wish == kWishes.end()) {
            throw std::invalid_argument("difficulty must be easy, medium, hard, winnable or any");
        }
        set_drawn(
            question.game,
            coach::draw_deal(question.game, given(seed, "the seed"), place,
                             static_cast<coach::Wish>(wish - kWishes.begin()),
                             question.effort == Effort::kQuick, question.fair, question.limits),
            answer);
    });
}

simon_answer* simon_daily_deal(const char* date, const simon_options* options) {
    return call(options, [&](const Question& question, Answer& answer) {
        const std::string_view day = checked_date(given(date, "the date"));
        set_drawn(question.game, coach::daily_deal(question.game, day, question.limits), answer);
    });
}

void simon_free(simon_answer* answer) {
    if (answer != &out_of_memory()) {
        delete static_cast<Answer*>(answer);
    }
}

simon_cancel* simon_cancel_new() { return new (std::nothrow) simon_cancel; }
void simon_cancel_set(simon_cancel* cancel) { cancel->is_set = true; }
void simon_cancel_free(simon_cancel* cancel) { delete cancel; }
