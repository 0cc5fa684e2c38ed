"""What we write comes back under its own rules, in Python and in JavaScript."""

import json

import pytest
from formats.writing import kpat_save
from js.node import page_position, run_js

from simplesimon import InputError, board_text, deal, parse_board
from simplesimon.cli.main import main
from simplesimon.deals import NamedDeal
from simplesimon.formats.deal_lists import row_text
from simplesimon.formats.pictures import picture_lines

GAMES = [("simple-simon", "kpat"), ("scorpion", "aisleriot,late-reserve")]
LYING = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS/////////"


def written(position):
    return [
        board_text(position),
        "\n".join(picture_lines(position)),
        row_text(NamedDeal("mine", position)),
        json.dumps(position.to_dict()),
    ]


def cases():
    """Each text, its game, the rules that are asked for, and the position that it is."""
    for game, rules in GAMES:
        position = deal(5, game=game, rules=rules)
        for text in written(position):
            yield text, game, None, position
            yield text, game, "standard", position.under("standard")
    yield f"5\t{position}\t suits-stay , late-reserve \tmine", game, None, position
    yield kpat_save(deal(5)), "simple-simon", None, deal(5, rules="kpat")
    yield kpat_save(deal(5)), "simple-simon", "standard", deal(5)
    yield LYING, "simple-simon", None, parse_board(LYING, rules="kpat")


def test_a_board_is_played_by_its_own_rules_unless_others_are_named():
    for text, game, rules, position in cases():
        assert parse_board(text, game=game, rules=rules) == position


def test_and_so_it_is_in_javascript():
    body = """return input.map(([text, game, rules]) => {
      const position = module.parseBoard(text, { game, rules });
      return [position, module.boardText(position), new Position(position.toJSON(), { game })];
    });"""
    answers = run_js("index.js", body, [case[:3] for case in cases()])
    assert answers == [[page_position(p), board_text(p), page_position(p)] for *_, p in cases()]


@pytest.mark.parametrize("form", ["fc-solve", "tsv", "json", "picture"])
@pytest.mark.parametrize(("game", "rules"), GAMES)
def test_lists_keep_their_rules(game, rules, form, tmp_path, capsys):
    def dealt(*words):
        assert main(["deal", *words, "--game", game]) == 0
        return capsys.readouterr().out

    (tmp_path / "list").write_text(dealt("1-3", "--rules", rules, "--format", form))
    again = dealt(str(tmp_path / "list"), "--format", "json")
    assert again == dealt("1-3", "--rules", rules, "--format", "json")


def test_a_column_of_rules_holds_for_its_row():
    text = f'deal,rules,board\n5,"suits-stay,late-reserve",{deal(5, game="scorpion")}\n'
    assert parse_board(text, game="scorpion").rules == "suits-stay,late-reserve"
    assert parse_board(f"deal,board,source\n5,{deal(5)},solvitaire\n").rules == "standard"


@pytest.mark.parametrize(
    ("ending", "cause"),
    [("Rules: aisleriot", "no rules called"), ("Rules: kpat\nRules: standard", "rules twice")],
)
def test_rules_that_cannot_be_meant_are_refused(ending, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(board_text(deal(1)) + ending)
