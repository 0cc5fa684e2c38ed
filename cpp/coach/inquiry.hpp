// One question to the coach. Its solves share the time, and each may take all positions and memory.
#pragma once

#include "engines.hpp"
#include "game/table.hpp"

namespace patience::coach {

class Inquiry {
public:
    explicit Inquiry(const Limits& limits) : limits_(limits) {}

    [[nodiscard]] std::uint64_t positions() const { return limits_.positions; }
    // Whether time is up, or the caller has cancelled.
    [[nodiscard]] bool must_stop() const { return seconds_left() <= 0 || limits_.cancelled(); }

    // It leaves an equal share of the time for each of `sharing_with` later solves.
    Outcome solve(const Table& table, Effort effort, std::size_t sharing_with = 0) {
        return solve_within(table, effort, limits_.positions, sharing_with);
    }
    Verdict verdict_on(const Table& table) { return verdict_within(table, limits_.positions); }
    Verdict verdict_within(const Table& table, std::uint64_t positions) {
        return solve_within(table, Effort::kQuick, positions, 0).verdict;
    }

private:
    using Clock = std::chrono::steady_clock;

    Outcome solve_within(const Table& table, Effort effort, std::uint64_t positions,
                         std::size_t sharing_with) {
        each_.positions = positions;
        each_.seconds = seconds_left() / static_cast<double>(1 + sharing_with);
        return patience::solve(table.game(), table.bytes(), each_, effort);
    }
    [[nodiscard]] double seconds_left() const {
        return limits_.seconds - std::chrono::duration<double>(Clock::now() - began_).count();
    }

    const Limits& limits_;
    Limits each_ = limits_;
    Clock::time_point began_ = Clock::now();
};

}  // namespace patience::coach
