#include "bindings/c/fair.hpp"

#include "fair/coaching.hpp"

namespace patience::c {
namespace {

Limits fair_limits(const Question& question) {
    Limits limits = question.limits;
    limits.positions = question.has_positions ? limits.positions : fair::kDefaultPositions;
    return limits;
}

// JSON reads this as the number from -1 to 1, and no code that prints fractions is needed.
std::string share(int billionths) { return std::to_string(billionths) + "e-9"; }

const char* truth(bool holds) { return holds ? "true" : "false"; }

void set_prospects(const fair::Advice& advice, Answer& answer) {
    answer.set_verdict(advice.verdict);
    answer.verdict = answer.verdict == SIMON_UNKNOWN ? SIMON_OPEN : answer.verdict;
    answer.chance = static_cast<double>(advice.chance) / fair::kCertain;
}

}  // namespace

void set_fair_hint(const Question& question, const char* board, Answer& answer) {
    const fair::View view = fair::view_of(question.game, given(board, "the board"));
    auto [advice, reason] = fair::hint(view, question.all, fair_limits(question));
    set_prospects(advice, answer);
    if (advice.move) {
        answer.set_moves({&*advice.move, 1});
    }
    answer.set_reason(std::move(reason));
    Json options;
    for (const auto& [move, chance, is_mistake] : advice.options) {
        options.add(
            json_of(move).set("chance", share(chance)).set("mistake", truth(is_mistake)).object());
    }
    answer.details =
        answer.keep(question.all ? Json().set("options", options.array()).object() : "");
}

}  // namespace patience::c

simon_answer* simon_fair_review(const char* board, const simon_move* moves, size_t count,
                                const simon_options* options) {
    using namespace patience;
    using namespace patience::c;
    return call(options, [&](const Question& question, Answer& answer) {
        const fair::Review review =
            fair::review(question.table(board), moves_of(moves, count), fair_limits(question));
        set_prospects(review.last, answer);
        Json judged;
        for (const auto& [chance, cost, luck, is_mistake, best, why] : review.moves) {
            Json cards;
            for (Cards left = why.cards; left != 0;) {
                cards.add(Json::quoted(code_of(take_lowest(left))));
            }
            judged.add(Json()
                           .set("chance", share(chance))
                           .set("cost", share(cost))
                           .set("luck", share(luck))
                           .set("mistake", truth(is_mistake))
                           .set("best", best ? json_of(*best).object() : "null")
                           .say("why", why.text)
                           .set("cards", cards.array())
                           .object());
        }
        answer.details = answer.keep(Json().set("judged", judged.array()).object());
    });
}
