"""The page's solver and dealer give the answers of the library."""

import datetime
import shutil

import pytest
from js.node import JS, call_js, page_position, run_js
from js.tables import careless_scorpion, winnable_scorpions

from simplesimon import deal, solve
from simplesimon.coach import daily_deal, grade, hint
from simplesimon.coach.commentary import comment_on

GAMES = ("simple-simon", "scorpion")


def engine_in(folder):
    """The modules as they lie in a site, before they are joined."""
    shutil.copytree(JS, folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    return folder / "page" / "engine" / "index.js"


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return engine_in(tmp_path_factory.mktemp("engine"))


def page_deal(name, game):
    return {"name": name, "position": page_position(deal(name, game=game))}


def page_line(position, moves):
    comments, _ = comment_on(position, moves)
    return [move.to_dict() | {"clears": list(clears), "why": why} for move, clears, why in comments]


def test_numbered_deals_get_their_usual_names(engine):
    asked = [["#ms0116"], ["kpat:40000", {"game": "scorpion"}], ["<b>"], ["0"]]
    first, second, *refused = call_js(engine, "numberedDeal", asked)
    assert [first, second] == [page_deal("ms116", GAMES[0]), page_deal("ms40000", GAMES[1])]
    assert [each["kind"] for each in refused] == ["Refusal"] * 2


def test_daily_deals_need_no_web_crypto(engine):
    days = [(datetime.date(2027, 1, day), game) for day in range(1, 6) for game in GAMES]
    body = """
    delete globalThis.crypto;
    return Promise.all(input.map(([date, game]) => module.dailyDeal(date, { game })));
    """
    assert run_js(engine, body, [[day.isoformat(), game] for day, game in days]) == [
        page_deal(daily_deal(day, game=game).name, game) for day, game in days
    ]


def test_random_deals_have_their_grade(engine):
    body = """
    return Promise.all(input.map(async ([difficulty, game]) => {
      const found = await module.randomDeal(difficulty, { game });
      return [found, await module.grade(found.position)];
    }));
    """
    asked = [(difficulty, game) for difficulty in ("easy", "medium", "hard") for game in GAMES]
    for (difficulty, game), (found, graded) in zip(asked, run_js(engine, body, asked), strict=True):
        assert found == page_deal(found["name"], game)
        assert graded["verdict"] == "winnable"
        if graded["difficulty"]:  # An opening that the dealer did not need may be too hard.
            assert graded == grade(deal(found["name"], game=game))._asdict()
            assert graded["difficulty"] == difficulty


def test_an_analysis_is_the_librarys_hint(engine):
    positions = [deal(116), deal(6), *winnable_scorpions(3), *map(careless_scorpion, range(20))]
    answers = call_js(engine, "analysis", ([page_position(p), {"seconds": 200}] for p in positions))
    for position, answer in zip(positions, answers, strict=True):
        found = hint(position)
        assert answer == {
            "verdict": found.verdict,
            "line": page_line(position, found.line),
            "reason": None if found.move else found.reason,
            "cards": [str(card) for card in found.cards],
            "spent": None,
        }


def test_bare_moves_get_their_comments(engine):
    starts = [deal(116), *winnable_scorpions(1)]
    asked = [[page_position(p), [move.to_dict() for move in solve(p).moves]] for p in starts]
    assert call_js(engine, "commentOn", asked) == [page_line(p, solve(p).moves) for p in starts]


def test_an_unknown_verdict_can_be_thought_over(engine):
    asked = [[page_position(deal(116)), {"seconds": s, "quick": True}] for s in (1e-9, 200)]
    hasty, patient = call_js(engine, "analysis", asked)
    assert (hasty["verdict"], hasty["spent"]) == ("unknown", "time")
    assert patient["verdict"] == solve(deal(116), quick=True).verdict


def test_a_failure_is_put_in_words_and_the_next_call_tries_again(tmp_path):
    body = """
    const { renameSync } = await import("node:fs");
    const attempt = () => module.warmUp().then(
      () => "ready",
      (error) => error instanceof module.EngineFailure && error.message,
    );
    const { WebAssembly } = globalThis;
    delete globalThis.WebAssembly;
    const outcomes = [await attempt()];
    globalThis.WebAssembly = WebAssembly;
    for (const path of input) {
      renameSync(path, `${path}.away`);
      outcomes.push(await attempt());
      await new Promise((resolve) => setTimeout(resolve, 100));
      renameSync(`${path}.away`, path);
    }
    return [...outcomes, await attempt()];
    """
    files = [str(tmp_path / "library" / name) for name in ("simplesimon.wasm", "built/worker.js")]
    without, *unloadable, at_last = run_js(engine_in(tmp_path), body, files)
    assert "no WebAssembly" in without
    assert unloadable == ["The solver could not run. Check the connection, and try again."] * 2
    assert at_last == "ready"
