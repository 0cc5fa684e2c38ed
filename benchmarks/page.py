"""The game in Chromium, as on a slow phone, and its solver against the native one.

scripts/uv run python benchmarks/page.py [SECTION ...] [--games 30] [--deals 5000]

The processor is slowed 4 times, and the line carries 1.6 Mbit/s with a round trip of 150 ms. All
but CPU times are by the wall clock, and need a quiet machine.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import get_args
from urllib.parse import urlencode

from browsing.host import SlowHost
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from solving.tables import print_table

from simplesimon import Move, Position, Result, deal, hint, solve
from simplesimon.coach import Difficulty
from simplesimon.coach.choices import choose, list_choices
from simplesimon.games import game_named
from simplesimon.site.files import SERVICE_WORKER
from simplesimon.solver.reasons import why_lost

GAMES = ("simple-simon", "scorpion")
SECTIONS = ("start", "play", "review", "deal", "puzzle", "module")
SLOWDOWN = 4
TAPS_PER_GAME = 10
REVIEWED_MOVES = 60
# How often the reviewed player strays from the hints.
CARELESSNESS = 0.1
# Longer than a card's glide, and than the gap of a double tap.
PAUSE_MS = 600
# Less than anyone needs for a puzzle.
THOUGHT_MS = 5000

PARTS = Path(__file__).with_name("browsing")
PACKAGE = Path(__file__).resolve().parents[1] / "js" / "library" / "simplesimon.js"

CARDS_LANDED = """Promise.allSettled(
    document.getElementById("table").getAnimations({subtree: true}).map((each) => each.finished))"""
ENDLESS_SOLVE = """async () => {
    const simon = await (await import("./solver/simplesimon.js")).load();
    const again = () => simon.solve(simon.deal(7583), {shortest: true, timeout: 99}).then(again);
    again();
}"""

Figures = dict[str, str]


class Phone:
    def __init__(self, browser: Browser, host: SlowHost) -> None:
        self._browser = browser
        self.host = host

    @contextmanager
    def profile(self, *, bypass_csp: bool = False) -> Iterator[BrowserContext]:
        """With nothing stored or cached."""
        with self._browser.new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, bypass_csp=bypass_csp
        ) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(f"({(PARTS / 'probes.js').read_text()})({SLOWDOWN})")
            yield context

    def cpu_time(self) -> float:
        """Of all pages and their workers, in milliseconds."""
        session = self._browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return 1000 * float(sum(it["cpuTime"] for it in processes if it["type"] == "renderer"))

    def open(self, context: BrowserContext, slowdown: int = SLOWDOWN, /, **query: str) -> Page:
        page = context.new_page()
        page.wait_for_timeout(PAUSE_MS * 2)  # The browser is still busy opening the tab.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(f"{self.host.url}?{urlencode(query)}", wait_until="commit")
        page.evaluate("playable")
        return page


def spread(milliseconds: Sequence[float]) -> str:
    ordered = sorted(milliseconds)
    median, tail, slowest = (ordered[round(part * (len(ordered) - 1))] for part in (0.5, 0.99, 1))
    return f"{median:.0f}, {tail:.0f}, {slowest:.0f}"


def latency(page: Page, element: str, selector: str, act: Callable[[], None]) -> float:
    """From the input that `act` makes until the element has changed, and the selector matches."""
    page.evaluate("([id, selector]) => watch(id, selector)", [element, selector])
    act()
    return float(page.evaluate("latency"))


def measure_start(phone: Phone, game: str, visits: int) -> Figures:
    sizes, firsts, seconds = [], [], []
    for _ in range(visits):
        with phone.profile() as context:
            phone.host.requests.clear()
            with phone.open(context, game=game) as page:
                firsts.append(page.evaluate("playable"))
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                # The page asks for its service worker once the first deal is on the table.
                sizes.append(phone.host.bytes_before(SERVICE_WORKER))
            seconds.append(phone.open(context, game=game).evaluate("playable"))
    return {
        "All that the first deal needs, gzipped (kB)": f"{max(sizes) / 1000:.0f}",
        "First move possible, first visit (ms, median)": f"{statistics.median(firsts):.0f}",
        "First move possible, second visit (ms, median)": f"{statistics.median(seconds):.0f}",
    }


def midgames(game: str, chance: random.Random) -> Iterator[Position]:
    """Winnable deals, played up to half of the way to a win."""
    for number in count(chance.randrange(10**19, 9 * 10**19)):
        position = deal(number, game=game)
        if line := solve(position, timeout=10).moves:
            for move in line[: chance.randint(0, len(line) // 2)]:
                position = position.play(move)
            yield position


def taps_and_hints(
    page: Page, position: Position, chance: random.Random, *, hints: bool
) -> Iterator[tuple[float, float]]:
    """Taps cards at random, so that each hint is thought out anew. A losing tap is undone."""
    for _ in range(TAPS_PER_GAME):
        cards = sorted({move.card for move, _ in list_choices(position) if move.card})
        if not cards:
            return
        card = chance.choice(cards)
        page.wait_for_timeout(PAUSE_MS)
        page.wait_for_selector("#table[aria-busy=false]")  # A supermove takes longer.
        page.evaluate(CARDS_LANDED)
        tap = partial(page.tap, f"[data-card='{card}']", position={"x": 15, "y": 4}, force=True)
        tapped = latency(page, "table", "#table[aria-busy=true]", tap)
        after = position
        for step in choose(position, card, None, supermoves=True).steps:
            after = after.play(step)
        if after.is_won:
            return
        page.wait_for_timeout(PAUSE_MS)
        answered = "#message:is([data-tone=hint], [data-tone=bad], [data-tone=plain])"
        ask = partial(page.keyboard.press, "h")
        yield tapped, latency(page, "message", answered, ask) if hints else 0
        if solve(after, quick=True, timeout=10).verdict == "winnable":
            position = after
        else:
            page.keyboard.press("u")


def measure_play(phone: Phone, game: str, games: int, seed: int) -> Figures:
    chance = random.Random(seed)

    def play(*, busy: bool) -> list[tuple[float, float]]:
        times: list[tuple[float, float]] = []
        # The policy would keep a second copy of the solver out.
        with phone.profile(bypass_csp=busy) as context:
            for position in islice(midgames(game, chance), games):
                with phone.open(context, game=game, board=str(position)) as page:
                    if busy:
                        page.evaluate(ENDLESS_SOLVE)
                    times += taps_and_hints(page, position, chance, hints=not busy)
        return times

    quiet, busy = play(busy=False), play(busy=True)
    return {
        "Tap to the card moving (ms)": spread([tap for tap, _ in quiet]),
        "The same, during a solve (ms)": spread([tap for tap, _ in busy]),
        "Hint (ms)": spread([hinted for _, hinted in quiet]),
    }


def careless_games(game: str, chance: random.Random) -> Iterator[tuple[Position, list[Move]]]:
    """Winnable deals, played mostly by fair hints. Scorpion seldom lasts 60 moves, so 30 do."""
    for number in count(chance.randrange(10**19, 9 * 10**19)):
        position = start = deal(number, game=game)
        moves: list[Move] = []
        if solve(start, quick=True, timeout=10).verdict != "winnable":
            continue
        while len(moves) < REVIEWED_MOVES and (legal := position.legal_moves()):
            advised = None if chance.random() < CARELESSNESS else hint(position, fair=True).move
            moves.append(advised or chance.choice(legal))
            position = position.play(moves[-1])
        if len(moves) >= REVIEWED_MOVES // (2 if game == "scorpion" else 1) and not position.is_won:
            yield start, moves


def save_of(start: Position, moves: Sequence[Move]) -> str:
    """A script that stores the game, which is then resumed."""
    board = start.to_dict()
    table = {"columns": [list(map(str, column)) for column in start.columns]} | {
        "game": start.game.name,
        "reserve": board.get("reserve", []),
        "faceDown": list(map(str, start.face_down)),
    }
    record = dict.fromkeys(("revision", "changedAt", "elapsed", "elapsedBeforeRestart", "round"), 0)
    members = {
        "version": 3,
        "id": "reviewed",
        "deal": {"name": None, "kind": "board", "position": table},
        "turns": [[move.to_dict()] for move in moves],
        "cursor": len(moves),
        "hints": [],
        "branches": [],
    }
    return f"localStorage['simplesimon.game.reviewed'] = {json.dumps(json.dumps(record | members))}"


def measure_review(phone: Phone, game: str, games: int, seed: int) -> Figures:
    """Each review has a fresh page. CPU time is measured without the slowing."""

    def review(context: BrowserContext, slowdown: int) -> tuple[float, float]:
        with phone.open(context, slowdown) as page:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            began = phone.cpu_time()
            ask = partial(page.keyboard.press, "v")
            took = latency(page, "review", "#review[aria-busy=false]", ask)
            return took, phone.cpu_time() - began

    waits, works = [], []
    for start, moves in islice(careless_games(game, random.Random(seed)), games):
        with phone.profile() as context:
            context.add_init_script(save_of(start, moves))
            waits.append(review(context, SLOWDOWN)[0])
            works.append(SLOWDOWN * review(context, 1)[1])
    return {"A whole review (ms)": spread(waits), "Its CPU time, times 4 (ms)": spread(works)}


def measure_dealing(phone: Phone, game: str, deals: int) -> Figures:
    figures = {}
    with phone.profile() as context:
        page = phone.open(context, game=game)
        press = page.get_by_role("button", name="Deal", exact=True).tap
        for difficulty in get_args(Difficulty):
            times = []
            for _ in range(deals):
                page.wait_for_timeout(PAUSE_MS)
                page.keyboard.press("n")
                page.locator(f"#new-game [value={difficulty}]").dispatch_event("click")
                times.append(latency(page, "deal-name", "#deal-name", press))
            figures[f"A new deal, {difficulty} (ms)"] = spread(times)
    return figures


def measure_puzzles(phone: Phone, game: str, puzzles: int) -> Figures:
    times = []
    with phone.profile() as context:
        page = phone.open(context, game=game)
        press = page.locator("#learn").get_by_role("button", name="Level").tap
        for _ in range(1 + puzzles):
            page.keyboard.press("p")
            page.wait_for_selector("#learn[open]")
            page.wait_for_timeout(PAUSE_MS)
            times.append(latency(page, "message", "#message[data-tone=plain]", press))
            page.wait_for_timeout(THOUGHT_MS)
    return {"The first puzzle (ms)": f"{times[0]:.0f}", "The next puzzle (ms)": spread(times[1:])}


def measure_module(game: str, deals: int) -> Figures:
    figures = {}
    positions = [deal(number, game=game) for number in range(1, deals + 1)]
    for effort in ("quick", "short"):
        command = ["node", str(PARTS / "module.mjs"), PACKAGE.as_uri(), game, str(deals), effort]
        theirs = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        began = time.process_time()
        results = [solve(position, quick=effort == "quick") for position in positions]
        if effort == "short":  # The package gives these unasked.
            for position, result in zip(positions, results, strict=True):
                if result.verdict == "unwinnable":
                    why_lost(position)
        seconds = time.process_time() - began
        same = sum(
            all(answer[key] == entry[key] for key in ("verdict", "moves", "positions"))
            for answer, entry in zip(theirs["results"], map(Result.to_dict, results), strict=True)
        )
        cold, warm = theirs["cold"] / seconds, theirs["seconds"] / seconds
        figures[f"The module against the library, {effort} wins: CPU time cold, warm"] = (
            f"{cold:.2f}, {warm:.2f} times {seconds:.2f} s; {same} results equal"
        )
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--visits", type=int, default=5, help="first visits")
    parser.add_argument("--games", type=int, default=30, help="games, deals of a grade, puzzles")
    parser.add_argument("--deals", type=int, default=5000, help="deals for the module")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not set(args.sections) <= set(SECTIONS):
        parser.error(f"the sections are {', '.join(SECTIONS)}")

    with sync_playwright() as playwright, SlowHost() as host:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        phone = Phone(
            playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]), host
        )
        measures: dict[str, Callable[[str], Figures]] = {
            "start": lambda game: measure_start(phone, game, args.visits),
            "play": lambda game: measure_play(phone, game, args.games, args.seed),
            "review": lambda game: measure_review(phone, game, args.games, args.seed),
            "deal": lambda game: measure_dealing(phone, game, args.games),
            "puzzle": lambda game: measure_puzzles(phone, game, args.games),
            "module": lambda game: measure_module(game, args.deals),
        }
        rows = []
        for section in args.sections or SECTIONS:
            columns = [measures[section](game) for game in GAMES]
            rows += [[name, *(figures[name] for figures in columns)] for name in columns[0]]
    print_table(["Measure", *(game_named(game).title for game in GAMES)], rows)
    print("Three times are the median, the 99th percentile and the slowest.")


if __name__ == "__main__":
    main()
