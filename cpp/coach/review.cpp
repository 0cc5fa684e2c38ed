#include "coach/review.hpp"

namespace patience::coach {

TurningPoint turning_point(const Table& start, std::span<const Move> moves, Inquiry& inquiry) {
    const std::vector<Table> tables = tables_along(start, moves);
    TurningPoint point{inquiry.verdict_on(tables.back()), -1, true};
    // A lost game stays lost, so halving finds it.
    int beyond = point.verdict == Verdict::kUnwinnable ? static_cast<int>(moves.size()) : 0;
    while (beyond - point.moves_before > 1) {
        const int middle = (point.moves_before + beyond) / 2;
        const Verdict verdict = inquiry.verdict_on(tables[middle]);
        if (verdict == Verdict::kWinnable) {
            point.moves_before = middle;
        } else {
            beyond = middle;
            point.is_proved = verdict == Verdict::kUnwinnable;
        }
    }
    return point;
}

}  // namespace patience::coach
