"""The C header, built by CMake alone: its example, and its functions as ctypes sees them."""

import ctypes
import json
import os
import random
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, Structure, c_bool, c_char, c_char_p, c_double, c_int, c_size_t, c_void_p
from ctypes import c_uint8 as u8
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from datetime import date
from pathlib import Path

import pytest

from simplesimon import DEAL_RESERVE, Move, daily_deal, deal, grade, hint, pack, solve, verify

ROOT = Path(__file__).parents[2]
VERDICTS = ("unknown", "winnable", "unwinnable", "open")
QUICK, SHORTEST, CANCELLED = 1, 2, 4


def struct(**fields):
    return type("Struct", (Structure,), {"_fields_": list(fields.items())})


CMove = struct(card=c_char * 3, source=u8, target=u8)
Options = struct(
    **dict.fromkeys(["game", "rules"], c_char_p),
    cancel=c_void_p,
    memory_mb=u32,
    max_positions=u64,
    timeout=c_double,
    effort=c_int,
    **dict.fromkeys(["explain", "all", "fair"], c_bool),
)
TEXTS = ["error", "name", "board", "reason", "cards", "difficulty", "details"]
Answer = struct(
    **dict.fromkeys(TEXTS, c_char_p),
    moves=POINTER(CMove),
    move_count=c_size_t,
    **dict.fromkeys(["verdict", "spent", "lower_bound"], c_int),
    positions=u64,
    forgiveness=c_double,
    chance=c_double,
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    if not shutil.which("cmake") or os.name != "posix":
        pytest.skip("needs CMake, on Linux or macOS")
    folder = tmp_path_factory.mktemp("c")
    flags = ["-DBUILD_SHARED_LIBS=ON", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-O0"]
    subprocess.run(["cmake", "-S", ROOT / "examples" / "c", "-B", folder, *flags], check=True)
    subprocess.run(["cmake", "--build", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def library(built):
    loaded = ctypes.CDLL(str(next(built.glob("simplesimon/libsimplesimon.*"))))
    loaded.simon_cancel_new.restype = c_void_p
    return loaded


@pytest.fixture(scope="module")
def ask(library):
    def call(name, *arguments, **options):
        encode = lambda each: each.encode() if isinstance(each, str) else each  # noqa: E731
        function = getattr(library, f"simon_{name}")
        function.restype = POINTER(Answer)
        given = Options(**{key: encode(value) for key, value in options.items()})
        pointer = function(*map(encode, arguments), ctypes.byref(given) if options else None)
        found = pointer.contents
        answer = {text: (getattr(found, text) or b"").decode() for text in TEXTS}
        answer["moves"] = tuple(
            Move(m.card.decode(), m.source - 1, m.target - 1) if m.source else DEAL_RESERVE
            for m in found.moves[: found.move_count]
        )
        answer |= {"verdict": VERDICTS[found.verdict], "spent": found.spent}
        answer |= {"forgiveness": found.forgiveness, "chance": found.chance}
        answer |= json.loads(answer["details"] or "{}")
        library.simon_free(pointer)
        return answer

    return call


def in_c(moves):
    each = [
        CMove(str(card).encode(), source + 1, target + 1) if card else CMove()
        for card, source, target in moves
    ]
    return (CMove * len(each))(*each), c_size_t(len(each))


@pytest.mark.parametrize(("name", "game"), [("116", "simple-simon"), ("5", "scorpion")])
def test_the_example_wins_by_its_hints(built, name, game):
    output = subprocess.check_output([built / "hints", name, game], text=True)
    first, *lines, last = output.splitlines()
    start = deal(name, game=game)
    assert (first, last) == (f"This deal is {grade(start).difficulty}.", "The game is won.")
    assert verify(start, [line.partition(".")[0] for line in lines]).verdict == "winnable"


def test_a_board_with_unknown_cards_gets_the_fair_hint(ask):
    view, options = deal(5, game="scorpion").view(), {"game": "scorpion", "max_positions": 2000}
    found, expected = ask("hint", str(view), **options), hint(view, max_positions=2000)
    assert (found["verdict"], *found["moves"], found["reason"], found["chance"]) == expected[:4]
    assert "not as many" in ask("hint", str(view).replace("<??> ", "", 1), **options)["error"]
    assert "hint" in ask("solve", str(view), **options)["error"]


def test_the_answers_are_pythons(ask):
    for name in ["116", "6", "40000", "kpat:40000", "legacy:40000", "solvitaire:0", "9" * 20]:
        board = ask("deal", name)["board"]
        assert board == str(deal(name))
        found, expected = ask("solve", board), solve(deal(name))
        assert (found["verdict"], found["moves"]) == (expected.verdict, expected.moves)
    options = ask("hint", str(deal(116)), all=True)["options"]
    assert options == hint(deal(116), all=True).to_dict()["options"]
    assert ask("grade", str(deal(116)))["forgiveness"] == grade(deal(116)).forgiveness
    assert ask("daily_deal", "2027-01-01")["name"] == daily_deal(date(2027, 1, 1)).name
    assert ask("draw", "hard", "pack 1", 0)["name"] == next(pack("hard", 1, seed=1)).name


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *[("simple-simon", rules) for rules in ("standard", "kpat")],
        *[("scorpion", rules) for rules in ("standard", "pysolfc", "late-reserve,aisleriot")],
    ],
)
def test_the_rules_are_pythons(ask, game, rules):
    chance = random.Random(1)
    for name in (5, 37, 49):
        position = deal(name, game=game, rules=rules)
        while not position.is_won and (legal := position.legal_moves()):
            found = ask("hint", str(position), game=game, rules=rules, all=True, effort=QUICK)
            assert sorted(map(Move.from_dict, found["options"])) == sorted(legal)
            if found["verdict"] != "winnable":
                break
            keeping = [each for each in found["options"] if each["verdict"] == "winnable"]
            moves = found["moves"][:4] if chance.random() < 0.7 else [Move.from_dict(keeping[-1])]
            after = ask("play", str(position), *in_c(moves), game=game, rules=rules)
            for move in moves:
                position = position.play(move)
            assert after["board"] == str(position)


BOARD = str(deal(116))


@pytest.mark.parametrize(
    ("call", "options", "cause"),
    [
        (("deal", "0"), {}, "no deal of that number"),
        (("deal", f"kpat:{2**31}"), {}, "no deal of that number"),
        (("deal", "1,2"), {}, "1 to 20 digits"),
        (("deal", "ms"), {}, "a name such as"),
        (("deal", None), {}, "the name is NULL"),
        (("deal", "1"), {"game": "spider"}, "game must be"),
        (("deal", "1"), {"rules": "suits-stay"}, "no such switch: suits-stay"),
        (("deal", "1"), {"rules": "pysolfc,aisleriot", "game": "scorpion"}, "exclude each other"),
        (("solve", BOARD), {"game": "scorpion"}, "7 columns, not 10"),
        (("solve", BOARD), {"timeout": -1}, "timeout"),
        (("solve", BOARD.replace("AD", "QS")), {}, "QS is doubled"),
        (("solve", BOARD.replace("AD ", "")), {}, "AD is missing"),
        (("solve", BOARD.replace("AD", "<AD>")), {}, "no face-down cards"),
        (("solve", BOARD.replace("TS", "10S")), {}, "'10S' is not a card"),
        (("play", BOARD, *in_c([Move("8H", 9, 0)])), {}, "move 1 is against the rules"),
        (("daily_deal", "2027-1-1"), {}, "a date looks like"),
        (("draw", "brutal", "1", 0), {}, "difficulty must be"),
    ],
)
def test_a_bad_question_gets_its_cause(ask, call, options, cause):
    assert cause in ask(*call, **options)["error"]


def test_threads_share_nothing_but_a_cancel(ask, library):
    deals = [deal(number) for number in range(1, 41)]
    cancel = c_void_p(library.simon_cancel_new())
    with ThreadPoolExecutor(4) as threads:
        endless = threads.submit(
            ask, "solve", str(deal(7583)), cancel=cancel, effort=SHORTEST, timeout=3600
        )
        found = threads.map(lambda each: ask("solve", str(each), effort=QUICK)["moves"], deals)
        assert list(found) == [solve(each, quick=True).moves for each in deals]
        library.simon_cancel_set(cancel)
        assert not endless.result()["error"]
    assert ask("solve", BOARD, cancel=cancel)["spent"] == CANCELLED
    library.simon_cancel_free(cancel)
