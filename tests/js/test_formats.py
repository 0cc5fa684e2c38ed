"""The page reads and writes boards as the Python package does."""

import random
import re
import textwrap
from contextlib import suppress

from formats import examples
from formats.mishaps import MISHAPS, from_play
from formats.writing import (
    SURE,
    UNSURE,
    columns,
    damage,
    kpat_save,
    picture,
    samples,
    solvitaire,
    squeezed,
)
from js.node import call_js, page_position

from simplesimon import InputError, Position, board_text, parse_board, solve
from simplesimon.formats.fc_solve_writer import Form, result_text

SIMON, SCORPION = "simple-simon", "scorpion"


def gist(message):
    """The cause of a refusal, without its place or the advice, which names a flag or an option."""
    message = re.sub(r"^(line \d+: )+", "", message)
    if re.match(
        "too (large|much)|the JSON|JSON or|this is (a list|more than)|KPat's save is", message
    ):
        return re.sub("^(this is|JSON or) .*", "several", message)[:7]
    return re.split(r"[:;]|, so ", message)[0]


def in_python(text, game, layout=None, face_down=None):
    try:
        return page_position(parse_board(text, game=game, layout=layout, face_down=face_down))
    except InputError as error:
        return gist(str(error))


def in_page(cases):
    keys = ("game", "layout", "faceDown")
    calls = [[text, dict(zip(keys, options, strict=False))] for text, *options in cases]
    results = call_js("index.js", "parseBoard", calls)
    assert {each.get("kind") for each in results} <= {None, "Refusal"}
    return [gist(each["error"]) if "error" in each else each for each in results]


def assert_alike(cases):
    """Both give the same position, or refuse for the same cause."""
    found = zip(cases, in_page(cases), [in_python(*case) for case in cases], strict=True)
    differences = [each for each in found if each[1] != each[2]]
    assert not differences, "\n".join(map(repr, differences))


def test_every_form_of_generated_positions():
    positions, draws = samples(6), random.Random(1)
    forms = [*SURE.values(), *UNSURE.values(), squeezed]
    assert_alike(
        [(form(p), p.game.name, None) for form in forms for p in draws.sample(positions, 8)]
        + [
            (form(position), position.game.name, layout)
            for position in positions
            for form in (columns, picture)
            for layout in ("columns", "rows")
        ]
    )


def test_every_mishap():
    positions = from_play(100)[:40] + from_play(12, SCORPION)
    assert_alike(
        [
            (write(position), position.game.name, layout)
            for write in MISHAPS.values()
            for position in positions
            for layout in (None, "rows")
        ]
        + [(examples.beside(p, is_left=n % 2), SCORPION) for n, p in enumerate(positions[40:])]
    )


def test_a_margin_of_one_column_shifts_no_board():
    cases = []
    for game in ("simple-simon", "scorpion"):
        for position in (each for each in from_play(60, game) if not each.columns[-1]):
            pitch = 6 if position.face_down else 4
            text = picture(position, between="  ")
            cases.append((position, textwrap.indent(f"My game\n{text}", " " * pitch), game))
    assert len(cases) > 3
    for position, text, game in cases:
        with suppress(InputError):
            assert parse_board(text, game=game) == position
    assert_alike([(text, game) for _, text, game in cases])


def test_damage_gives_no_crash_and_no_board_that_python_would_not_give():
    draws, forms = random.Random(2), [*SURE.values(), *UNSURE.values()]
    positions = draws.choices(samples(6), k=600)
    cases = [
        (damage(draws, draws.choice(forms)(position)).replace("\ud800", ""), position.game.name)
        for position in positions
    ]
    for position, case, found in zip(positions, cases, in_page(cases), strict=True):
        if not isinstance(found, str):
            assert found in (page_position(position), in_python(*case)), case


def test_the_examples():
    start, result = examples.FRESH, solve(examples.FRESH)
    simons = [
        *examples.AS_PEOPLE_SAVE_IT.values(),
        *(text for text in examples.REFUSED.values() if len(text) < 2**15 and text != "116"),
        *(case[0] for case in examples.BLANK_LINES + examples.DOUBTFUL),
        *(form(examples.STEPS) for form in UNSURE.values()),
        *(result_text(start.columns, result, form) for form in (Form(), Form(True, True, True))),
        f"Solution:\n{solvitaire(start)}\n{solvitaire(examples.MID_GAME)}",
        f"Deal 116\n\n{SURE['our picture'](start)}\n\nVerdict: unwinnable.\n  AC AD AH\n",
        kpat_save(start, result.moves[:-1], 7),
        *(form(Position([[]] * 10)) for form in (board_text, str, SURE["our picture"])),
    ]
    scorpions = [*examples.SCORPION_TEXTS.values(), *examples.SCORPION_REFUSED.values()]
    scorpions += [form(examples.OPEN) for form in SURE.values()]
    assert_alike(
        [(text, SIMON) for text in simons]
        + [(text, SCORPION, None, said) for text in scorpions for said in (None, "usual", "none")]
    )


def test_the_shared_samples(shared_data):
    files = [*(shared_data / "reading").iterdir(), *(shared_data / "entering").iterdir()]
    lists = re.compile("expected|numbers|index|1252|two-line|unmarked")
    assert_alike(
        [
            (file.read_text("utf-8"), SCORPION if SCORPION in file.name else SIMON)
            for file in files
            if not lists.search(file.name)
        ]
    )


def test_a_refusal_names_the_way_on():
    causes = {
        "line 3: '9X' is not a card": examples.TEXT.replace("9C", "9X"),
        "'AKa' is not a card (it may be in another": examples.TEXT.translate(examples.GERMAN),
        "for Scorpion, choose that game": examples.SCORPION_TEXT,
        "write '--' in each gap": squeezed(examples.MID_GAME),
        'give the layout "columns"': examples.BOTH_WAYS,
        "open it in KPat, and save it again": "<!DOCTYPE kpat>\n<dealer/>",
        "too large": " " * 2**20,
        "too much JSON": "[" * 20_000 + "]" * 20_000,
    }
    refusals = call_js("index.js", "parseBoard", [[text] for text in causes.values()])
    for cause, refusal in zip(causes, refusals, strict=True):
        assert cause in refusal["error"]


def test_the_page_writes_the_same_text():
    positions = [*samples(6), *from_play(100), examples.OPEN]
    written = call_js("index.js", "boardText", [[page_position(p)] for p in positions])
    assert written == list(map(board_text, positions))
