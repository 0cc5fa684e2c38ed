import dataclasses
import json

import pytest

from simplesimon import InputError, deal, solve, verify
from simplesimon.deals import named_deal
from simplesimon.errors import EvidenceError
from simplesimon.formats.fc_solve_writer import VERIFIER_FORM, result_text
from simplesimon.formats.result_files import LARGEST_RESULT
from simplesimon.formats.solutions import move_lines, result_json
from simplesimon.verify.solutions import check_solution

DEAL = named_deal(116)


@pytest.fixture(scope="module")
def result():
    return solve(deal(116), quick=True)


@pytest.fixture(scope="module")
def texts(result):
    line = result_json("116", result)
    return [
        line + "\n",
        f"# deal 116\n```json\n{line}\n```",
        json.dumps(json.loads(line), indent=2),
        json.dumps(json.loads(line)["moves"]),
        "\n".join([result_json("6", solve(deal(6))), line]),
        "\n".join(move_lines(deal(116), result.moves)),
        "\n".join(move_lines(deal(116), result.moves, lambda card: f"\x1b[31m{card}\x1b[0m")),
        result_text(DEAL.columns, result, VERIFIER_FORM),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_solutions_read_as_people_save_them(result, texts, encoding, newline):
    for text in texts:
        data = f"\n{text}".replace("\n", newline).encode(encoding)
        assert check_solution(DEAL, data).moves >= len(result.moves)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "neither a solution nor a certificate"),
        ("a shopping list", "neither a solution nor a certificate"),
        ('{"moves": [\n{"card"', "line 2: this is not JSON"),
        ('{"verdict": "winnable"}', 'a list called "moves"'),
        ('{"moves": [{"card": "1X", "from": 1, "to": 2}]}', "move 1: '1X' is not a card"),
        ('{"moves": [{"card": "AS", "from": true, "to": 2}]}', "move 1: a move in JSON"),
        ('{"deal": "1"}\n{"deal": "2"}', "none for deal '116'"),
        ("1. 2S from column 1 to column 4\n2. AS to the left", "line 2: a move looks like"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("[" + "9" * 5000 + "]", "absurd number", id="long number"),
    ],
)
def test_unreadable_files_are_refused_with_the_place(text, message):
    with pytest.raises(InputError, match=message):
        check_solution(DEAL, text.encode())


@pytest.mark.parametrize("text", ['{"verdict": "winnable", "moves": []}', "Verdict: unwinnable."])
def test_a_bare_verdict_is_no_evidence(text):
    with pytest.raises(EvidenceError, match="lists no moves"):
        check_solution(DEAL, text.encode())


@pytest.mark.parametrize(
    ("head", "filling", "message"),
    [
        (
            '{"deal": "1"}\n{"deal": "116", "note": "',
            "x",
            "line 2 is too long: the limit is 16 MiB",
        ),
        ('{"deal": "1"}\n[\n', " " * 999 + "\n", "begins at line 2 is too large"),
        ("Deal 1\nDeal 116\n", " " * 999 + "\n", "begins at line 2 is too large"),
    ],
    ids=["line", "json", "text"],
)
def test_a_huge_result_is_refused_with_its_place(head, filling, message):
    with pytest.raises(InputError, match=message):
        check_solution(DEAL, (head + filling * (LARGEST_RESULT // len(filling) + 1)).encode())


@pytest.mark.parametrize("form", ["json", "indented", "text"])
def test_a_file_of_any_size_is_read_only_as_far_as_the_deal(result, form):
    def written(name, note):
        if form == "text":
            return f"Deal {name}\n{note}\n" + "\n".join(move_lines(deal(116), result.moves)) + "\n"
        members = {"deal": name, "note": note, **result.to_dict()}
        return json.dumps(members, indent=None if form == "json" else 1) + "\n"

    others = written("1", "x" * 2**16) * (LARGEST_RESULT >> 16)
    text = others + written("116", "") + written("2", "x" * 2**18) + "x" * (LARGEST_RESULT + 1)
    assert check_solution(DEAL, text.encode()).moves == len(result.moves)


def test_a_fault_far_into_a_file_has_its_line():
    with pytest.raises(InputError, match="line 60002: this is not JSON"):
        check_solution(DEAL, b'{\n"deal": "1"}\n' * 30_000 + b'{\n"deal"; "2"}\n')


@pytest.mark.parametrize(
    "text",
    [
        "2S:1>4 " * 5000 + "???",
        json.dumps(["2S:1>4"] * 5000 + ["???"]),
        "1. 2S from 1 to 4\n" * 5000 + "3. ???",
    ],
    ids=["cell", "json", "text"],
)
def test_an_illegal_move_ends_the_reading_of_a_long_solution(text):
    with pytest.raises(EvidenceError, match="move 2 "):
        check_solution(DEAL, text.encode())


@pytest.mark.parametrize(
    "claim", [{"verdict": "unwinnable"}, {"verdict": "unknown"}, {"lower_bound": 999}]
)
def test_a_result_that_its_own_moves_belie_is_rejected(result, claim):
    members = result.to_dict() | claim
    for evidence in (dataclasses.replace(result, **claim), members, json.dumps(members)):
        with pytest.raises(EvidenceError, match="contradicts itself"):
            verify(deal(116), evidence)
    verify(deal(116), dataclasses.replace(result, lower_bound=len(result.moves)))


@pytest.mark.parametrize(
    "verdict",
    ["unwinnable", "winnable in 3 moves", "winnable in {} moves (at least 999 are needed)"],
)
def test_text_that_its_own_moves_belie_is_rejected(result, verdict):
    lines = [*move_lines(deal(116), result.moves), f"Verdict: {verdict.format(len(result.moves))}."]
    with pytest.raises(EvidenceError, match="contradicts itself"):
        verify(deal(116), "\n".join(lines))


def test_freecell_solvers_output_that_its_own_moves_belie_is_rejected(result):
    text = result_text(DEAL.columns, result, VERIFIER_FORM)
    with pytest.raises(EvidenceError, match="contradicts itself"):
        verify(deal(116), text.replace("This game is solveable", "I could not solve this game"))
