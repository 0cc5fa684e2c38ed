import io
import pickle
import re
import zipfile
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from fc_solve.real import real_output
from formats import examples
from formats.examples import FRESH, SCORPION, SPADES, STAIRS, TEXT
from formats.mishaps import MISHAPS, closed_up, from_play, outcomes
from formats.writing import SURE, UNSURE, columns, kpat_save, picture, samples, solvitaire, ten

from simplesimon import (
    DEAL_RESERVE,
    InputError,
    Move,
    Position,
    board_text,
    deal,
    parse_board,
    solve,
)
from simplesimon.formats.boards import board_json, written_board
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.pictures import picture_lines
from simplesimon.formats.reading.entries import read_entries

pytestmark = pytest.mark.filterwarnings("error")


def test_the_board_of_freecell_solvers_generator(shared_data):
    board = (shared_data / "pysol-116.board").read_bytes()
    assert parse_board(board) == FRESH
    assert TEXT.encode() == board


def test_the_shared_samples_give_what_is_expected(shared_data):
    folder = shared_data / "reading"
    for row in (folder / "expected.tsv").read_text().splitlines():
        name, outcome, board = row.split("\t")
        data = (folder / name).read_bytes()
        if outcome == "board":
            assert str(parse_board(data)) == board, name
        else:
            with pytest.raises(InputError, match=r"'KKr' is not a card|where a column|list of sev"):
                parse_board(data)


def test_the_shared_boards_as_people_enter_them(shared_data):
    folder = shared_data / "entering"
    rows = (row.split("\t") for row in (folder / "expected.tsv").read_text().splitlines())
    for name, board in ((name, board) for name, outcome, board in rows if outcome == "board"):
        game = "scorpion" if "scorpion" in name else "simple-simon"
        assert str(parse_board((folder / name).read_bytes(), game=game)) == board
    for name, layout, cause in [
        ("picture-ten-deep-unaligned.txt", None, "closed up.*no deal leads.*--layout columns"),
        ("picture-ten-deep-unaligned.txt", "rows", "closed up"),
        ("foundation-as-a-line.txt", None, "line 12: this whole suit may be a column"),
    ]:
        with pytest.raises(InputError, match=cause):
            parse_board((folder / name).read_bytes(), layout=layout)


@pytest.mark.parametrize("form", examples.AS_PEOPLE_SAVE_IT)
def test_boards_read_as_people_save_them(form):
    assert parse_board(examples.AS_PEOPLE_SAVE_IT[form], rules="standard") == FRESH


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    text = f"Patience f\xfcr Simon\n{TEXT}".replace(" ", "\xa0").replace("\n", "\r\n")
    assert parse_board(text.encode(encoding)) == FRESH


@pytest.mark.parametrize("form", SURE)
def test_a_form_that_says_what_its_lines_are_gives_every_position_back(form):
    for position in samples(6):
        assert parse_board(SURE[form](position), game=position.game) == position


@pytest.mark.parametrize("form", UNSURE)
def test_no_form_gives_another_position(form):
    for game in ("simple-simon", "scorpion"):
        counts = outcomes(UNSURE[form], from_play(12, game))
        assert not counts["wrong"]
        assert game == "scorpion" or counts["right"] >= 9


@pytest.mark.parametrize(
    ("mishap", "most_wrong", "most_refused"),
    [
        ("columns", 0, 0),
        ("a clean picture", 0, 8),
        ("a spreadsheet's cells", 0, 8),
        *((f"gaps closed up: {between}", 2, 100) for between in ("spaces", "commas", "tabs")),
        ("no room at the start", 18, 100),
        ("exposed card first", 2, 100),
        ("exposed card first, with ':'", 2, 100),
        ("an empty column left out", 0, 100),
    ],
)
def test_a_mishap_seldom_gives_another_board(mishap, most_wrong, most_refused):
    counts = outcomes(MISHAPS[mishap], from_play(100))
    assert counts["wrong"] <= most_wrong
    assert counts["refused"] <= most_refused


@pytest.mark.parametrize("between", " ,\t")
def test_lost_gaps_are_named_and_no_layout_or_heading_makes_a_board_of_them(between):
    heading = between.join(map(str, range(1, 11))) + "\n"
    for position in from_play(100)[:40]:
        text = closed_up(position, between)
        if [len(line.split(between)) for line in text.splitlines()] != [*range(10, 2, -1)]:
            for above, layout in (("", None), ("", "rows"), (heading, None)):
                with pytest.raises(InputError, match="show no gaps"):
                    parse_board(above + text, layout=layout)
        assert parse_board(picture(position, gap="--")) == position


@pytest.mark.parametrize("is_left", [False, True])
@pytest.mark.parametrize(
    ("word", "between", "align"),
    [("Reserve", ",", None), ("Stock", "\t", None), ("TALON", " ", "<"), ("Stock", "  ", ">")],
)
def test_a_scorpion_table_with_the_reserve_beside_it(word, between, align, is_left):
    for position in [SCORPION, *from_play(12, "scorpion")]:
        text = examples.beside(position, word, is_left=is_left, between=between, align=align)
        assert parse_board(text, game="scorpion") == position


def test_with_the_layout_given_every_position_comes_back():
    for position in samples(6):
        assert parse_board(columns(position), game=position.game, layout="columns") == position
        for text in (picture(position, ten, between="\t", align=None), picture(position, gap="-")):
            assert parse_board(text, game=position.game, layout="rows") == position


@pytest.mark.parametrize(("text", "cause", "layout", "board"), examples.DOUBTFUL, ids=range(8))
def test_a_doubt_is_refused_until_the_layout_is_given(text, cause, layout, board):
    with pytest.raises(InputError, match=cause):
        parse_board(text)
    assert parse_board(text, layout=layout) == parse_board(board)


@pytest.mark.parametrize("form", ["columns, plain", "1.", "bullets", "lists"])
@pytest.mark.parametrize(("number", "move"), [(1, "9C:8>6"), (1, "2H:9>4"), (7, "5S:10>5")])
def test_columns_that_play_has_built_need_no_marks(form, number, move):
    position = deal(number).play(Move.parse(move))
    assert parse_board(UNSURE[form](position)) == position


def test_lists_of_lists_are_columns_whatever_their_heights():
    for position in (examples.MID_GAME, deal("solvitaire:97")):
        assert parse_board(UNSURE["lists"](position)) == position


def test_a_layout_that_does_not_fit_is_refused():
    text = STAIRS.replace("/", "\n")
    with pytest.raises(InputError, match="marked as columns"):
        parse_board(board_text(parse_board(STAIRS)), layout="rows")
    with pytest.raises(InputError, match="layout must be 'columns' or 'rows', not 'down'"):
        parse_board(text, layout="down")


@pytest.mark.parametrize(("text", "expected"), examples.BLANK_LINES, ids=range(13))
def test_blank_lines_take_the_only_reading_with_ten_columns(text, expected):
    assert [len(column) for column in parse_board(text).columns] == expected


@pytest.mark.parametrize("form", ["our text", "our JSON", "one line", "row", "our picture"])
def test_what_we_write_reads_back_even_where_no_card_is_face_down(form):
    dealt = examples.OPEN.play(DEAL_RESERVE)
    for position in (examples.OPEN, dealt, examples.BACKWARDS, examples.STEPS, *from_play(100)):
        assert parse_board(SURE[form](position), game=position.game) == position


def test_a_finished_suit_leaves_the_position_but_not_the_columns():
    position, written = written_board(f"{SPADES} AS\n" + ":\n" * 9, ReadOptions(has_rules=True))
    assert position.is_won
    assert len(written[0]) == 13


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_a_won_position_reads_back(game):
    won = Position([[]] * deal(1, game=game).game.width, game=game)
    for form in ("our text", "our picture", "our JSON", "one line", "row"):
        assert parse_board(SURE[form](won), game=game) == won


@pytest.mark.parametrize("flags", ["", "-t", "-p", "-p -t -sam", "-sam"])
def test_freecell_solvers_output_gives_its_first_position(flags):
    later = FRESH
    for move in solve(FRESH).moves[:35]:
        later = later.play(move)
    for position in (FRESH, examples.MID_GAME, later):
        assert parse_board(real_output(position, f"-l the-last-mohican {flags}")) == position


def test_solvitaires_solution_gives_its_first_position():
    first = deal("solvitaire:97")
    assert parse_board(f"Solution:\n{solvitaire(first)}\n{solvitaire(FRESH)}") == first


def test_under_solvitaires_rules_low_cards_may_be_gone():
    position = deal(116, rules="solvitaire").play(Move("AS", 0, -1)).play(Move("2S", 0, -1))
    drawn = solvitaire(position).replace("[]", "2S", 1)
    for text in (board_text(position), "\n".join(picture_lines(position)), str(position), drawn):
        assert parse_board(text, game="solvitaire") == position
    assert parse_board(board_json(position), game="solvitaire") == position
    with pytest.raises(InputError, match="only with --rules solvitaire"):
        parse_board(drawn)
    with pytest.raises(InputError, match="AS 2S are missing"):
        parse_board(str(position))


@pytest.mark.parametrize("undone", [0, 1, 20])
def test_kpats_save_gives_the_current_state(undone):
    moves, position = solve(FRESH).moves[:-1], FRESH
    for move in moves[: len(moves) - undone]:
        position = position.play(move)
    assert parse_board(kpat_save(FRESH, moves, undone).encode()) == position.under("kpat")


@pytest.mark.parametrize("form", examples.SCORPION_TEXTS)
def test_scorpion_as_people_write_it(form):
    assert parse_board(examples.SCORPION_TEXTS[form], game="scorpion") == SCORPION


@pytest.mark.parametrize("form", ["one line", "colons", "our picture", "our JSON"])
def test_a_fresh_deal_with_no_marks_is_what_the_caller_says(form):
    text = re.sub("[<>]", " " * ("picture" in form), SURE[form](SCORPION))
    with pytest.raises(InputError, match="give --face-down usual"):
        parse_board(text, game="scorpion")
    assert parse_board(text, game="scorpion", face_down="usual") == SCORPION
    assert parse_board(text, game="scorpion", face_down="none") == examples.OPEN


@pytest.mark.parametrize("message", examples.REFUSED)
def test_a_fault_is_named_with_its_place(message):
    with pytest.raises(InputError, match=message):
        parse_board(examples.REFUSED[message])


@pytest.mark.parametrize("message", examples.SCORPION_REFUSED)
def test_a_fault_in_scorpion_is_named(message):
    with pytest.raises(InputError, match=message):
        parse_board(examples.SCORPION_REFUSED[message], game="scorpion")


@pytest.mark.parametrize("line", ["AS", "AS 2S", "", "# x", "x", "1", str(FRESH)], ids=range(7))
def test_reading_stops_as_soon_as_a_text_cannot_be_one_board(line):
    file = io.StringIO(f"{line}\n" * 20_000)
    with suppress(InputError):
        list(islice(read_entries(file, ReadOptions()), 2))
    assert file.tell() <= 600 * (len(line) + 1)


def test_what_is_not_text_or_no_position_is_named():
    with pytest.raises(InputError, match=r"text or bytes, not \w*Path"):
        parse_board(Path("my.board"))
    with pytest.raises(InputError, match="expected a Position, not int"):
        board_text(116)


def test_the_pictures_in_the_docs_read():
    page = (Path(__file__).resolve().parents[2] / "docs" / "formats.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    assert parse_board(blocks["picture"]) == FRESH.play(Move("JC", 7, 1))
    assert parse_board(blocks["scorpion"], game="scorpion") == SCORPION


def workbook():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        *((pickle.dumps("PySolFC", protocol), r"\.pso.*export") for protocol in (0, 1, 4)),
        (workbook(), r"\.xlsx: save the sheet as CSV"),
        (b"{\\rtf1\\ansi AD QS}", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
    ids=range(6),
)
def test_a_file_of_another_kind_is_named(data, message):
    with pytest.raises(InputError, match=message):
        parse_board(data)
