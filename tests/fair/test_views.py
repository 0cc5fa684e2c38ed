"""Views, and boards with ?? at every door."""

import json
import pickle

import pytest
from fair.games import HASTY, followed, shown_by
from js.node import call_solver, with_solver
from scorpion.tables import SWITCHED, numbered, scrambled, table

from simplesimon import (
    DEAL_RESERVE,
    InputError,
    View,
    fair_review,
    hint,
    parse_board,
    parse_view,
    solve,
)
from simplesimon.cli.main import main
from simplesimon.formats.pictures import picture_lines

VIEW = numbered(5).view()
ROW = str(VIEW)
LINES = ROW.replace("/", "\n").replace("|", "\nReserve: ")
PICTURE = "\n".join(picture_lines(numbered(5), lambda c: "??" if c in VIEW.unseen else str(c)))
WRITTEN = [
    ROW,
    ROW.replace("<??>", "??"),
    LINES,
    LINES.replace("<??>", "??").replace("?? ?? ?? 5H", "<AH> ?? ?? 5H"),
    PICTURE,
    PICTURE.replace("<??>", " ?? "),
    json.dumps(VIEW.to_dict()),
    str(numbered(5)),
]
FAULTS = {
    LINES.replace("<??> ", "", 1): "14 of its cards are ??, but 15 are missing",
    LINES.partition("Reserve")[0]: "an undealt reserve is",
    LINES.replace("5H", "8H"): "doubled: 8H",
    ROW.replace("<??> 5H", "5H ??"): "column 1 has ?? on 5H, which lies face up",
    ROW.replace("<??> 5H 8H 9D TH", "5H 8H 9D TH ??"): "column 1 ends in ??",
    ROW.replace("5H", "5X"): "'5X' is not a card",
    "Rules: standard\n: ?? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS\n"
    ": 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH\n:\n:\n:\n:\n:": "name the card that it uncovered",
}


def test_a_view_holds_no_hidden_card():
    other = numbered(5).to_dict()
    other["columns"][0][0], other["reserve"][0] = "<AD>", "AH"
    seen = type(numbered(5))(**other).view()
    assert pickle.dumps(seen) == pickle.dumps(VIEW)
    assert pickle.loads(pickle.dumps(seen)) == View(**VIEW.to_dict()) == VIEW
    assert View(VIEW.columns, reserve=VIEW.reserve) == VIEW


def test_both_readers_take_unknown_cards():
    assert [parse_view(text) for text in WRITTEN] == [VIEW] * len(WRITTEN)
    assert call_solver("parseView", [[text] for text in WRITTEN]) == [VIEW.to_dict()] * len(WRITTEN)


def test_a_board_that_completes_no_pack_is_refused_with_the_cause():
    refusals = call_solver("parseView", [[text] for text in FAULTS])
    for (text, cause), refusal in zip(FAULTS.items(), refusals, strict=True):
        with pytest.raises(InputError) as raised:
            parse_view(text)
        assert cause in str(raised.value)
        assert cause in refusal["error"]


def test_only_a_hint_does_without_the_hidden_cards(capsys):
    with pytest.raises(InputError, match="hint"):
        parse_board(ROW, game="scorpion")
    with pytest.raises(InputError, match="hint"):
        solve(VIEW)
    assert main(["solve", "--game", "scorpion", ROW]) == 2
    assert "hint" in capsys.readouterr().err


def test_the_command_gives_the_hint_of_the_library(capsys):
    expected = hint(VIEW, all=True, **HASTY).to_dict()
    words = ["hint", "--game", "scorpion", "--all", "--max-positions", "5000"]
    for name, asked in ((ROW, [ROW]), ("5", ["5", "--fair"])):
        assert main([*words, "--json", *asked]) == 0
        members = {"deal": name, "game": "scorpion", "thoughtful": False}
        assert json.loads(capsys.readouterr().out) == expected | members
    assert main([*words, str(numbered(5)), "--fair"]) == 0
    text = capsys.readouterr().out
    assert expected["reason"] in text
    assert "<??> <??> <??> <??>" in text


def test_a_view_is_played_along_with_a_real_table():
    game = [(position, found.move) for position, found in followed(numbered(5), **HASTY)]
    view, moves = VIEW, []
    for position, move in game[:-1]:
        view = view.play(move, shown_by(position, move))
        moves.append(move.to_dict() | {"shows": list(map(str, shown_by(position, move)))})
    assert view == game[-1][0].view()
    counts, last, replayed = with_solver(
        """let view = simon.viewOf(input.board);
        const { start } = view.replay(input.moves);
        const counts = input.moves.map((move) => {
          const count = view.asks(move).length;
          view = view.play(move);
          return count;
        });
        return [counts, view, start.replay(input.moves).position.view()];""",
        {"board": VIEW.to_dict(), "moves": moves},
    )
    assert counts == [len(move["shows"]) for move in moves]
    assert last == replayed == view.to_dict()


def test_a_dealt_ace_may_uncover_one_more_card():
    view = table("<5H> KS..2S/KH..6H/4H|AS 2H AH".replace("/4H", "/<3H> 4H")).view()
    assert len(view.play(DEAL_RESERVE, "AS 2H AH 5H").unseen) == 1
    with pytest.raises(InputError, match="4, not 3"):
        view.play(DEAL_RESERVE, "AS 2H AH")
    with pytest.raises(InputError, match="in sight already"):
        view.play(DEAL_RESERVE, "AS 2H 4H")
    asked = with_solver(
        """const view = simon.viewOf(input);
        return [[], ["AS"], ["AS", "2H", "AH"], ["2H", "AS", "AH"]].map(
          (shows) => view.asks({ reserve: true }, shows));""",
        view.to_dict(),
    )
    assert asked == [[1, 2, 3], [2, 3], [1], []]


def test_every_build_gives_the_same_hints_and_reviews():
    views = [scrambled(seed, rules).view() for rules in SWITCHED for seed in range(8)]
    game = list(followed(numbered(5), **HASTY))
    views += [position.view() for position, _ in game]
    options = {"all": True, "fair": True, "maxPositions": HASTY["max_positions"]}
    asked = [[view.to_dict(), options] for view in views] + [[VIEW.to_dict()]]
    expected = [hint(view, all=True, **HASTY) for view in views] + [hint(VIEW)]
    assert call_solver("hint", asked) == [found.to_dict() for found in expected]
    moves = [found.move for _, found in game[:8]] + game[8][0].legal_moves()[-1:]
    asked = [numbered(5).to_dict(), [move.to_dict() for move in moves], {"maxPositions": 5000}]
    assert call_solver("fairReview", [asked]) == [
        fair_review(numbered(5), moves, **HASTY).to_dict()
    ]
