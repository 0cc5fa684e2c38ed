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


def typed_by_hand():
    for board in (*written(deal(5)), json.dumps(deal(5).to_dict(), indent=1)):
        yield f"Rules: kpat\n{board}"
        yield f"{board.rstrip()}\nRules: kpat\n"
    for line in ("Rules: suits may stay", "**Rules:** KPat", "rules\tkpat", "Rules: kpat # mine"):
        yield f"{line}\n{board_text(deal(5))}"
    yield f"rules\tdeal\tboard\nkpat\t5\t{deal(5)}\n"
    yield json.dumps(deal(5, rules="kpat").to_dict(), indent=1)


def cases():
    """Each text, its game, the rules that are asked for, and the position that it is."""
    for game, rules in GAMES:
        position = deal(5, game=game, rules=rules)
        for text in written(position):
            yield text, game, None, position
            yield text, game, "standard", position.under("standard")
    yield f"5\t{position}\t suits-stay , late-reserve \tmine", game, None, position
    yield from ((text, "simple-simon", None, deal(5, rules="kpat")) for text in typed_by_hand())
    yield f"Rules: build down in any suit\n{board_text(deal(5))}", "simple-simon", None, deal(5)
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
    [
        ("Rules: aisleriot", "no rules called"),
        ("Rules: KPat, I think", "no rules called"),
        ("Rules: kpat\nRules: standard", "rules twice"),
    ],
)
def test_rules_that_cannot_be_meant_are_refused(ending, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(board_text(deal(1)) + ending)


@pytest.fixture
def listed(tmp_path, capsys):
    def run(text, *words):
        (tmp_path / "list").write_text(text)
        status = main(["deal", str(tmp_path / "list"), "--format", "json", *words])
        out, errors = capsys.readouterr()
        rules = [json.loads(line).get("rules", "standard") for line in out.splitlines()]
        return errors if status else rules

    return run


@pytest.mark.parametrize(
    "text",
    [
        "Rules: kpat\n5\n6\n",
        f"Rules: kpat\n# a\n{board_text(deal(5))}# b\n{board_text(deal(6))}",
        "deal,rules\n5,kpat\n6,pysolfc\n",
        "5,suits-may-stay\n6,suits-may-stay\n",
        '{"rules": "kpat", "deals": [5, 6]}',
        f"Rules: kpat\na\t{deal(5)}\nb\t{deal(6)}\n",
    ],
)
def test_a_list_names_the_rules_of_its_deals(listed, text):
    assert listed(text) == ["suits-may-stay"] * 2
    assert listed(text, "--rules", "standard") == ["standard"] * 2


def test_a_member_holds_only_for_its_own_board(listed):
    boards = [deal(5, rules="kpat").to_dict(), deal(6).to_dict()]
    assert listed(json.dumps(boards, indent=1)) == ["suits-may-stay", "standard"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5\nRules: kpat\n6\n", "line 2: the rules are named after"),
        (f"Rules: standard\na\t{deal(5)}\tsuits-may-stay\n", "rules twice"),
        ('{"game": "scorpion", "deals": [5, 6]}', "--game scorpion"),
        ('deal\n5\n""\n6\n', "line 3: '' is not a deal"),
    ],
)
def test_a_list_loses_nothing_in_silence(listed, text, cause):
    assert cause in listed(text)


def test_solvitaires_json_is_refused_where_it_would_lose_the_rules(listed, capsys):
    assert "cannot say" in listed("Rules: kpat\n5\n", "--format", "solvitaire")
    assert main(["deal", LYING, "--format", "solvitaire"]) == 0
    assert parse_board(capsys.readouterr().out) == parse_board(LYING)
