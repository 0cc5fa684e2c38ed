// Many boards in one call, so that Python spends nothing on each.
#include "bindings/python/convert.hpp"
#include "deals/deals.hpp"

namespace patience::python {
namespace {

nb::bytes deal_boards(std::string_view game, std::string_view prefix, std::string_view first,
                      std::size_t count) {
    const auto number = deals::DealNumber::parse(first);
    std::vector<std::uint8_t> boards;
    {
        const nb::gil_scoped_release released;
        boards = deals::deal(game_of(game), prefix, number, count).bytes;
    }
    return to_bytes(boards);
}

// The boards lie end to end, and `ends` has the place at which each one stops.
nb::tuple solve_boards(std::string_view game_name, const nb::bytes& boards, const nb::bytes& ends,
                       const nb::tuple& budgets, int effort) {
    using Clock = std::chrono::steady_clock;
    const Game game = game_of(game_name);
    const BoardBytes all = view(boards);
    std::vector<std::uint32_t> places(ends.size() / sizeof(std::uint32_t));
    std::ranges::copy(view(ends).first(places.size() * sizeof(std::uint32_t)),
                      reinterpret_cast<std::uint8_t*>(places.data()));
    if (!std::ranges::is_sorted(places) || (!places.empty() && places.back() > all.size())) {
        throw nb::value_error("the boards' ends are out of order");
    }
    std::vector<std::uint8_t> verdicts;
    std::vector<std::uint8_t> spent;
    std::vector<std::uint64_t> work;
    std::vector<double> seconds;
    std::vector<std::uint16_t> codes;
    std::vector<std::uint32_t> offsets{0};
    run(budgets, [&](const Limits& limits) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : places) {
            const auto began = Clock::now();
            const Outcome outcome =
                solve(game, all.subspan(begin, end - begin), limits, static_cast<Effort>(effort));
            seconds.push_back(std::chrono::duration<double>(Clock::now() - began).count());
            verdicts.push_back(static_cast<std::uint8_t>(outcome.verdict));
            spent.push_back(static_cast<std::uint8_t>(outcome.spent));
            work.insert(work.end(), {outcome.positions, outcome.proving, outcome.shortening});
            add_codes(outcome.moves, codes);
            offsets.push_back(static_cast<std::uint32_t>(codes.size()));
            begin = end;
        }
    });
    return nb::make_tuple(to_bytes(verdicts), to_bytes(spent), to_bytes(work), to_bytes(seconds),
                          to_bytes(codes), to_bytes(offsets));
}

const Part kBatches([](nb::module_& module) {
    module.def("deal_boards", deal_boards);
    module.def("solve_boards", solve_boards);
});

}  // namespace
}  // namespace patience::python
