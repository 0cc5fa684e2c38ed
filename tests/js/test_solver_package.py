"""The solver's JavaScript package gives the answers of the native core."""

import json
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import signature
from js.node import LIBRARY, call_solver, installed_package, need_tool, node, with_solver
from js.tables import careless_scorpion, winnable_scorpions
from scorpion import signature as scorpion_signature

from simplesimon import InputError, deal, solve
from simplesimon.coach import grade
from simplesimon.deals import named_deal
from simplesimon.games import game_named
from simplesimon.solver.reasons import why_lost

ROOT = Path(__file__).parents[2]
HARD_DEAL = 862563


def test_the_module_was_built_from_this_cpp():
    command = [sys.executable, ROOT / "scripts" / "build-wasm", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def solved(cases):
    asked = (
        [position.to_dict(), {name.replace("_p", "P"): value for name, value in options.items()}]
        for position, options in cases
    )
    return call_solver("solve", asked)


def test_simple_simons_signature_holds_through_the_module():
    results = solved(signature.cases())
    answers = ((each["verdict"], each["moves"], each["positions"]) for each in results)
    assert signature.digest(answers) == signature.SIGNATURE


def test_scorpions_signature_holds_through_the_module():
    results = solved(scorpion_signature.cases())
    assert scorpion_signature.digest(results) == scorpion_signature.SIGNATURE


def test_results_are_those_of_solve_json_in_both_games():
    positions = [deal(6), deal(116), *winnable_scorpions(10), *map(careless_scorpion, range(30))]
    for position, answer in zip(
        positions, call_solver("solve", ([each.to_dict()] for each in positions)), strict=True
    ):
        expected = solve(position).to_dict()
        del expected["seconds"]
        if expected["verdict"] == "unwinnable":
            text, cards = why_lost(position)
            expected |= {"reason": text, "cards": [str(card) for card in sorted(cards)]}
        assert answer == expected


def test_grades_are_those_of_the_library():
    positions = [*map(deal, range(1, 8)), *winnable_scorpions(5)]
    assert call_solver("grade", ([each.to_dict()] for each in positions)) == [
        grade(each)._asdict() for each in positions
    ]


def test_names_deal_what_they_deal_in_the_library():
    numbers = [0, 1, 31_999, 32_000, 32_001, 2**31 - 1, 2**31, 2**32, 2**33, 2**64 - 1, 2**64]
    numbers += [10**20 - 1, 10**20, "0116", "1,000", "1.5", "9880-4262-1991-4264-5760", "", "1-3"]
    prefixes = ["", "ms", "legacy:", "solvitaire:", "kpat:", " # MS ", "x", "-"]
    names = [f"{prefix}{number}" for prefix in prefixes for number in numbers] + ["1" * 300]
    asked = [[name, {"game": game}] for name in names for game in ("simple-simon", "scorpion")]
    for (name, options), answer in zip(asked, call_solver("deal", asked), strict=True):
        try:
            board = named_deal(name, game_named(options["game"])).position.to_dict()
        except InputError:
            assert "error" in answer, name
        else:
            assert answer == board["columns"] + [board.get("reserve")] * ("reserve" in board), name


def test_a_number_that_javascript_has_rounded_is_refused():
    rounded, small = call_solver("deal", [[98804262199142645760], [116]])
    assert "as a string" in rounded["error"]
    assert small == deal(116).written_columns()


def changed(columns, index, column):
    return [*columns[:index], column, *columns[index + 1 :]]


def test_bad_boards_and_options_are_named():
    simon = deal(116).written_columns()
    board = deal(1, game="scorpion").to_dict()
    piles, scorpion = [*board["columns"], board["reserve"]], {"game": "scorpion"}
    faults = {
        "a list of columns": [None],
        "a column is a list": [["AS"] * 10],
        "10 columns, not 9": [simon[:9]],
        "10 columns, not 8": [piles],
        'column 10: "8X" is not a card': [changed(simon, 9, ["8X"])],
        "column 10: 34 is not a card": [changed(simon, 9, [34])],
        "doubled: AD; missing: 8H": [changed(simon, 9, ["AD"])],
        "no face-down cards": [changed(simon, 9, ["<8H>"])],
        "missing: 2H 6H 9C": [piles[:7], scorpion],
        "3 cards or none, not 2": [[*piles[:6], [*piles[6], "9C"], piles[7][1:]], scorpion],
        "KH is face down, but lies on": [changed(piles, 0, piles[0][::-1]), scorpion],
        "one of scorpion, not of simple-simon": [board, {"game": "simple-simon"}],
        "game must be": [simon, {"game": "toString"}],
        "no option max_positions": [simon, {"max_positions": 5}],
        "maxPositions must be": [simon, {"maxPositions": 0.5}],
        "timeout must be": [simon, {"timeout": "1"}],
        "exclude each other": [simon, {"quick": True, "shortest": True}],
    }
    for message, answer in zip(faults, call_solver("solve", faults.values()), strict=True):
        assert message in answer["error"]


def test_bad_arguments_are_named():
    faults = {
        "solve(board, { signal: new AbortController() })": "controller.signal, not an AbortCon",
        "solve(board, { maxPositions: 5n })": "a whole number above 0, not the bigint 5n",
        'solve(board, { quick: "false" })': 'quick must be true or false, not "false"',
        "solve(board, { memoryMb: 4096 })": "from 1 to 2047, not 4096",
        "solve(board, AbortSignal.abort())": "a plain object, not an AbortSignal",
        'hint(board, { rules: "solvitaire" })': 'has no rules called "solvitaire"',
        'hint("KS QS")': "parseBoard reads one",
        'position(simon.deal(1, { game: "scorpion" }))': 'give {game: "scorpion"}',
        'turningPoint(board, ["8H:10>1"])': "move 1: the 8 of hearts cannot go on",
        'dailyDeal("2027-02-30")': 'such as "2027-01-31", not "2027-02-30"',
        "dailyDeal(new Date())": "not a Date",
        'pack("any", 1)': 'hard or winnable, not "any"',
        'pack("easy", "2")': 'from 1 to 100000 deals, not "2"',
        'pack("easy", 2, { seed: 0.5 })': "seed must be a whole number",
        'randomDeal("hard", { maxPositions: 1, timeout: 0.01 })': "no deal was found",
    }
    calls = ", ".join(f"async () => simon.{call}" for call in faults)
    body = f"""
    const board = simon.deal(116);
    const cause = (error) => error instanceof SimpleSimonError && error.message;
    return Promise.all([{calls}].map((call) => call().catch(cause)));
    """
    for words, message in zip(faults.values(), with_solver(body), strict=True):
        assert words in message


def test_many_solves_share_a_signal_without_a_warning():
    body = """
    const { getEventListeners } = await import("node:events");
    const controller = new AbortController();
    const { signal } = controller;
    const crowd = () =>
      Array.from({ length: 30 }, () => simon.solve(simon.deal(1), { quick: true, signal }));
    const listeners = () => getEventListeners(signal, "abort").length;
    const first = crowd();
    const counts = [listeners(), await Promise.all(first).then(listeners)];
    const second = crowd();
    controller.abort();
    return [counts, (await Promise.allSettled(second)).map(({ reason }) => reason.name)];
    """
    assert with_solver(body) == [[1, 0], ["AbortError"] * 30]


def test_cards_may_be_spelt_as_people_write_them_and_a_won_board_is_winnable():
    columns = deal(116).written_columns()
    loose = [[card.replace("T", "10").replace("H", "♥").lower() for card in c] for c in columns]
    plain, spelt, won = call_solver("solve", [[columns], [loose], [[[]] * 10]])
    assert plain == spelt
    assert (won["verdict"], won["moves"]) == ("winnable", [])


def test_bare_lists_are_not_taken_for_another_game():
    body = """
    const dealt = simon.deal(1, { game: "scorpion" });
    const bare = dealt.map((column) => column.map((card) => card.replace(/[<>]/g, "")));
    const open = { columns: bare, face_down: [] };
    const verdict = (board) => simon.solve(board, { game: "scorpion", quick: true })
      .then((result) => result.verdict, (error) => error.message.split(":")[0]);
    const { rules } = simon.position(simon.deal(1, { rules: "kpat" }));
    return [rules, ...(await Promise.all([dealt, bare, open].map(verdict)))];"""
    refusal = "this is a fresh deal with no card face down"
    assert with_solver(body) == ["suits-may-stay", "unwinnable", refusal, "winnable"]


def test_a_spent_budget_gives_unknown():
    hard = deal(HARD_DEAL).written_columns()
    budgets = [{"maxPositions": 100, "quick": True}, {"timeout": 1e-9}, {"memoryMb": 1}]
    answers = call_solver("solve", ([hard, budget] for budget in budgets))
    assert [(each["verdict"], each["spent"]) for each in answers] == [
        ("unknown", spent) for spent in ("positions", "time", "memory")
    ]


def test_a_runtime_that_runs_out_of_memory_gives_unknown_and_goes_on():
    program = f"""
    const simon = await (await import({json.dumps((LIBRARY / "simplesimon.js").as_uri())})).load();
    for (const name of [{HARD_DEAL}, 116]) {{
      const {{ verdict, spent }} = await simon.solve(simon.deal(name), {{ quick: true }});
      console.log(verdict, spent);
    }}"""
    output = node("--wasm-max-mem-pages=100", "--input-type=module", "--eval", program)
    assert output == "unknown memory\nwinnable undefined\n"


def test_an_abort_stops_a_solve_that_would_not_end():
    """Node exits only once no worker is at work, and this work would fill its memory first."""
    body = """
    const endless = { shortest: true, maxPositions: Infinity };
    const outcome = (signal) =>
      simon.solve(simon.deal(7583), { ...endless, signal }).catch((error) => error.name);
    const controller = new AbortController();
    const stopped = outcome(controller.signal);
    const meanwhile = await simon.solve(simon.deal(116));
    controller.abort();
    const outcomes = [await stopped, await outcome(AbortSignal.abort()), meanwhile.verdict];
    const crowd = Array.from({ length: 6 }, () => outcome(AbortSignal.timeout(150)));
    outcomes.push(...(await Promise.all(crowd)));
    outcomes.push((await simon.solve(simon.deal(6))).verdict);
    await new Promise((resolve) => setTimeout(resolve, 500));
    const before = process.cpuUsage();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return [outcomes, process.cpuUsage(before).user];
    """
    outcomes, busy_microseconds = with_solver(body)
    assert outcomes == ["AbortError"] * 2 + ["winnable"] + ["TimeoutError"] * 6 + ["unwinnable"]
    assert busy_microseconds < 250_000


def test_the_packed_package_runs_its_readme_and_has_its_types(tmp_path):
    installed = installed_package(tmp_path)
    assert (tmp_path / f"simplesimon-solver-{version('simplesimon')}.tgz").exists()
    assert {path.name for path in installed.iterdir()} == {path.name for path in LIBRARY.iterdir()}
    assert (installed / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    example = re.search(r"```js\n(.*?)```", (installed / "README.md").read_text("utf-8"), re.S)[1]
    (tmp_path / "example.mjs").write_text(example, "utf-8")
    assert re.fullmatch(r"(\w\w .*\n){20,}hard \d+ \d+\n", node(tmp_path / "example.mjs"))

    wrong = "// @ts-expect-error\nsimon.solve(position, { quick: 1 });\n"
    (tmp_path / "example.mts").write_text(example + wrong, "utf-8")
    node(need_tool("tsc"), "--ignoreConfig", "--noEmit", "--strict", tmp_path / "example.mts")
