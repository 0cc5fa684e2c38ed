#include "simon/prover/scout.hpp"

#include "simon/line.hpp"
#include "simon/prover/way_back.hpp"
#include "simon/rules.hpp"
#include "simon/search/guide.hpp"
#include "simon/search/weights.hpp"

namespace patience::simon {

std::optional<Line> scout(Prover& prover, StandardRules& rules, Memory& memory) {
    const Deal& deal = rules.deal();
    const Position outpost = deal.position_of(prover.symbolic().roomiest(prover.next_entries()));
    if (outpost.key.gone() != deal.start().key.gone()) {
        return std::nullopt;
    }
    const auto& attempt = kAttempts.front();
    BestFirst<Guide<StandardRules>> search(outpost, memory, rules, attempt, memory);
    const Verdict verdict = search.advance(attempt.positions);
    prover.charge(search.positions());
    if (verdict != Verdict::kWinnable) {
        return std::nullopt;
    }
    Line line = steps_to(prover, deal, outpost.key);
    add_strides(deal, outpost, search.solution(), line);
    // The way may have finished a suit and gone on using it, which the standard rules forbid.
    const PlayedLine played(deal, line);
    return played.positions.back().is_won() ? std::optional(played.moves) : std::nullopt;
}

}  // namespace patience::simon
