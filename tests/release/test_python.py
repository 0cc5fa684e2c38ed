"""The Python library, as python.md, verify.md and study.md show it."""

import datetime
import pickle
from functools import reduce

import pytest

import simplesimon
from simplesimon import (
    DEAL_RESERVE,
    BusyError,
    Cancel,
    Card,
    EvidenceError,
    IllegalMoveError,
    InputError,
    Move,
    Position,
    Result,
    SimpleSimonError,
    UncertifiedError,
    board_text,
    brute_force,
    certify,
    daily_deal,
    deal,
    grade,
    hint,
    pack,
    parse_board,
    plan_supermove,
    random_deal,
    read_study,
    run_study,
    solve,
    solve_many,
    turning_point,
    verify,
    write_site,
)

START = deal(116)
MOVE = Move("JC", 7, 1)
BUDGETS = {"max_positions": 10**8, "timeout": 60, "memory_mb": 256, "cancel": Cancel()}


def wins(position, moves):
    return reduce(Position.play, moves, position).is_won


def test_deals_and_boards():
    assert deal("kpat:40000") == deal("ms40000") != deal("legacy:40000")
    assert parse_board(board_text(deal("ms116")).lower()) == START
    assert parse_board(str(START).encode(), game="simple-simon", layout="columns") == START
    assert deal(116, game="simple-simon", rules="solvitaire") == START.under("solvitaire")


@pytest.mark.parametrize("value", [MOVE.card, MOVE, START, deal(5, game="scorpion")], ids=type)
def test_values_are_immutable_hashed_and_pickled(value):
    assert pickle.loads(pickle.dumps(value)) in {value}
    with pytest.raises(AttributeError):
        setattr(value, next(n for n in ("rank", "card", "columns") if hasattr(value, n)), None)


def test_cards_and_moves():
    card, source, target = MOVE
    assert (card, source, target) == (MOVE.card, MOVE.source, MOVE.target)
    assert isinstance(card, int)
    assert card == Card(rank=11, suit="C") == Card.parse("JC")
    assert (card.rank, card.suit, str(card)) == (11, "C", "JC")
    forms = [str(MOVE), MOVE.brief(), MOVE.to_dict()]
    assert forms == ["JC from column 8 to column 2", "JC:8>2", {"card": "JC", "from": 8, "to": 2}]
    assert set(map(Move.parse, [*forms, '{"card": "JC", "from": 8, "to": 2}'])) == {MOVE}


def test_positions():
    late = Position([["KS", "QS"], "JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", *[[]] * 8])
    assert (late.cleared_suits, late.is_won) == ("CDH", False)
    assert MOVE in START.legal_moves()
    assert START.play(MOVE).columns[1][-2:] == (MOVE.card, Card(10, "C"))
    assert Position(**START.to_dict()) == START
    assert START._repr_html_().startswith("<")


def test_scorpion():
    start = deal(5, game="scorpion")
    assert (len(start.columns), len(start.reserve), len(start.face_down)) == (7, 3, 12)
    hidden = {"reserve": start.reserve, "face_down": start.face_down}
    assert Position(start.columns, game="scorpion", **hidden) == start
    assert Position(**start.to_dict()) == parse_board(board_text(start), game="scorpion") == start
    assert (DEAL_RESERVE.brief(), DEAL_RESERVE.to_dict()) == ("reserve", {"reserve": True})
    assert not start.play(DEAL_RESERVE).reserve
    assert verify(start, solve(start)).verdict == "winnable"
    lost = deal(59, game="scorpion")
    assert verify(lost, certify(lost)).verdict == "unwinnable"


def test_solving():
    result = solve(START, quick=True, jobs=2, **BUDGETS)
    assert isinstance(result, Result)
    assert (result.verdict, result.spent, result.lower_bound) == ("winnable", None, None)
    assert wins(START, result.moves)
    assert result.work.search + result.work.prover + result.work.shortening == result.positions
    assert result.to_dict().keys() >= {"verdict", "moves", "positions", "seconds"}
    assert result.seconds > 0
    assert solve(START, shortest=True, max_positions=20_000).lower_bound > 0
    assert (solve(deal(6)).verdict, solve(deal(6)).moves) == ("unwinnable", ())
    assert solve(START, max_positions=1).spent == "positions"
    results = solve_many([5, "6", START], jobs=2, game="simple-simon", quick=True)
    assert [each.verdict for each in results] == ["winnable", "unwinnable", "winnable"]
    cancel = Cancel()
    cancel.cancel()
    assert solve(deal(7583), cancel=cancel).spent == "cancelled"


def test_solvitaires_rules():
    position = deal("solvitaire:97")
    moves = solve(position, rules="solvitaire").moves
    assert any(move.target == -1 for move in moves)
    assert wins(position.under("solvitaire"), moves)
    verify.check_win(position, moves, rules="solvitaire")
    with pytest.raises(EvidenceError):
        verify.check_win(position, moves)


def test_hints_and_grades():
    found = hint(START, all=True, **BUDGETS)
    assert (found.verdict, found.move) == ("winnable", found.line[0])
    assert wins(START, found.line)
    assert found.to_dict()["reason"] == found.reason
    assert {each.move for each in found.options} == set(START.legal_moves())
    assert sum(each.verdict == "winnable" and each.length > 0 for each in found.options) == 9
    assert set(hint(deal(6)).cards) <= {card for column in deal(6).columns for card in column}
    graded = grade(START, **BUDGETS)
    assert (graded.verdict, graded.forgiveness, graded.difficulty) == ("winnable", 0.9, "easy")


def test_the_dealer():
    (packed,) = pack("hard", 1, seed=1, game="simple-simon", **BUDGETS)
    assert (packed.difficulty, packed.position) == ("hard", deal(packed.name))
    assert packed.to_dict()["deal"] == packed.name
    assert wins(packed.position, packed.moves)
    for wish in ("easy", "winnable", "any"):
        drawn = random_deal(wish, game="scorpion", **BUDGETS)
        assert drawn.position == deal(drawn.name, game="scorpion")
    today = daily_deal(datetime.date(2027, 1, 1), game="simple-simon", **BUDGETS)
    assert (today.name, today.position) == ("2151297", deal(2151297))


def test_the_turning_point():
    start = deal(1)
    blunder = hint(start, all=True).options[-1].move
    found = turning_point(start, [blunder], **BUDGETS)
    assert (found.move, found.position, found.moves_before) == (blunder, start, 0)
    assert turning_point(start, []) is None


def test_checking(tmp_path):
    result = solve(START, quick=True)
    words = "\n".join(map(str, result.moves))
    (tmp_path / "win").write_text(words)
    for evidence in (
        result,
        result.moves,
        words.split("\n"),
        words,
        words.encode(),
        tmp_path / "win",
    ):
        verified = verify.verify(START, evidence, name="116")
        assert isinstance(verified, verify.Verified)
        assert (verified.verdict, type(verified.summary)) == ("winnable", str)
    assert verify.check_certificate(deal(6), certify(deal(6), **BUDGETS)) == 1
    assert brute_force(deal(101)) == ("unwinnable", 1814)
    assert verify.brute_force(deal(101), max_positions=10).verdict == "unknown"
    assert verify.EvidenceError is EvidenceError


def test_studies(tmp_path):
    seen = []
    options = {"jobs": 1, "check_wins": 1, "check_losses": 1, "on_progress": seen.append}
    assert run_study("5-7", tmp_path, **options).winnable == seen[-1].winnable == 2
    assert parse_board(read_study(tmp_path).to_pylist()[1]["board"]) == deal(6)
    assert read_study(tmp_path, columns=["deal"]).to_pydict() == {"deal": ["5", "6", "7"]}


def test_the_site(tmp_path):
    assert write_site(tmp_path) == tmp_path / "index.html"
    assert (tmp_path / "index.html").is_file()


def test_supermoves():
    position = parse_board(
        "KS QS JS TS/7S 6S 5S 4S 3S 2S AS 9S/KH QH JH TH 7H 6H 5H 4H 3H 2H AH 8H/9H 8S//////"
    )
    moves = plan_supermove(position, Card.parse("9H"), 0)
    assert [move.brief() for move in moves] == ["8S:4>2", "9H:4>1", "8S:2>1"]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: parse_board("AS"), InputError),
        (lambda: START.play(Move("8H", 9, 0)), IllegalMoveError),
        (lambda: verify(START, [MOVE]), EvidenceError),
        (lambda: certify(START), UncertifiedError),
        (lambda: random_deal("hard", timeout=1e-9), BusyError),
    ],
)
def test_errors(call, error):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, SimpleSimonError)
    assert isinstance(caught.value, ValueError) or error not in (InputError, IllegalMoveError)
    assert error.__name__ in simplesimon.__all__
