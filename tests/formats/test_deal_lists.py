import json
import tracemalloc

import pytest
from formats.test_text import NAMES

from simplesimon import InputError, board_text, deal, parse_board, solve
from simplesimon.formats.deal_lists import row_text
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.pictures import picture_lines
from simplesimon.sources import BadDeal, NamedDeal, count_deals, only_deal, read_deals

DEALS = [NamedDeal(name, deal(name)) for name in ("1", "ms2", "solvitaire:3")]

OBJECTS = [{"deal": name, **position.to_dict(), "moves": []} for name, position in DEALS]


SCORPION = ReadOptions.of("scorpion")


def read_one_deal(word):
    return only_deal(word, read_deals([word]))


def rows(form="{name}\t{columns}"):
    return "".join(form.format(name=name, columns=columns) + "\n" for name, columns in DEALS)


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "deals"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


AS_PEOPLE_SAVE_IT = {
    "clean": rows(),
    "no last newline": rows().rstrip(),
    "heading": "id\tcol1/col2/col3/col4/col5/col6/col7/col8/col9/col10\n" + rows(),
    "titles": "My deals\nExported\t1/2/2024\n\nName\tBoard\n" + rows(),
    "comments and blank rows": rows("# next\n\t\n{name}\t{columns}\n"),
    "commas": "deal,columns\n" + rows("{name},{columns}"),
    "quotes and semicolons": rows('"{name}";"{columns}";'),
    "spaces": rows("{name}  {columns}"),
    "commas between cards": rows().replace(" ", ","),
    "commas everywhere": rows("{name},{columns}").replace(" ", ","),
    "columns swapped": rows("{columns}\t{name}"),
    "another column": rows("{name}\t{columns}\tseen on 1/2"),
    "heading in another order": "n,Board,Deal name\n" + rows("0,{columns},{name}"),
    "a cell for each column": "deal,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,note\n"
    + rows("{name},{columns},hard").replace("/", ","),
    "cells without a heading": rows().replace("/", "\t"),
    "Markdown": "| deal | board |\n|---|:--|\n" + rows("| {name} | {columns} |"),
    "a data frame": "deal,columns\n" + "".join(f'{x["deal"]},"{x["columns"]}"\n' for x in OBJECTS),
    "quoted in a mail": rows("> {name}\t{columns}"),
    "JSON Lines": "".join(json.dumps(each) + "\n\n" for each in OBJECTS),
    "a JSON list": json.dumps(OBJECTS),
    "a JSON list, indented": json.dumps({"deals": OBJECTS}, indent=2),
    "titled boards": "".join(f"# {name}\n{board_text(board)}\n" for name, board in DEALS),
    "titled pictures": "".join(
        "\n".join([f"# {name}", *picture_lines(board), ""]) for name, board in DEALS
    ),
    "numbers": "1\nms2\nsolvitaire:3",
    "numbers under a heading": 'My deals\n\nDeal;\n1;\n# 7\n#ms2 # hard\n"solvitaire:3"\n',
    "numbers in JSON": '[1, "ms2", "solvitaire:3"]',
    "a note of two lines": "deal,board,notes\n" + rows('{name},{columns},"try the\n\nshort one"'),
    "a note of two lines first": "note;deal;board\n" + rows('"one\ntwo";{name};{columns}'),
    "a stray quotation mark": rows('{name}\t{columns}\t"'),
    "a line for each column": "deal,board\n"
    + "".join(f'{name},"{board_text(board)}"\n' for name, board in DEALS),
    "numbers with notes": 'deal,notes\n1,AS KD stuck\nms2,"two\nlines"\nsolvitaire:3,120\n',
    "numbers with notes and no heading": "1;hard, very\nms2;\nsolvitaire:3;easy\n",
    "numbers with an index": ",deal\n696,1.0\n45,ms2\n6,solvitaire:3\n",
    "numbers in the second column": "Seen\tGame number\n3\t1\n4\tms2\n\tsolvitaire:3\n",
    "numbers in Markdown": "| deal | n |\n|---|--|\n|1|5|\n|ms2|6|\n|solvitaire:3|7|\n",
    "UTF-16": rows().replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_lists_read_as_people_save_them(save, form):
    assert list(read_deals([save(AS_PEOPLE_SAVE_IT[form])])) == DEALS


@pytest.mark.parametrize(
    "name", ["AS", "#116", "#x.board", "games/a b.txt", "Zoë, 2nd try", "deal", "7"]
)
def test_a_name_is_any_text(save, name):
    assert read_one_deal(save(f"{name}\t{deal(1)}")) == (name, deal(1))


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_no_name_that_we_print_loses_its_deal(save, game):
    names = ["# x", "#", "#a b/c", "//x", "```", '"x"', "> x", '{"x', "[1,", "<?xml", "Deal x"]
    names += ["=1+1", "'-1", *NAMES]
    deals = [NamedDeal(name, deal(1, game=game)) for name in [*names, str(deal(2))]]
    for first in range(len(deals)):
        path = save("\n".join(map(row_text, deals[first:])))
        assert list(read_deals([path], ReadOptions.of(game))) == deals[first:]


def test_a_spreadsheets_error_for_a_name_is_no_comment(save):
    assert read_one_deal(save(f"deal,board\n#N/A,{deal(1)}")) == ("#N/A", deal(1))


@pytest.mark.parametrize("text", ["solvitare:3\n6", f"{json.dumps(OBJECTS[0])}\n6"], ids=range(2))
def test_a_stray_line_is_not_dropped_in_silence(save, text):
    assert {type(each) for each in read_deals([save(text)])} == {BadDeal, NamedDeal}


def test_a_row_that_is_commented_out_is_left_out(save):
    assert list(read_deals([save(rows("# {name}\t{columns}\n// {columns}") + rows())])) == DEALS


@pytest.mark.parametrize(
    "text",
    [
        "name\n6\n116\n",
        "deal,verdict\n6,unwinnable\n",
        "6\tunwinnable\n",
        '{"deal": "6", "verdict": "unwinnable", "moves": []}\n',
        f"6\nx\t{deal(1)}\n",
        f"x\t{deal(1)}\n6\n",
        f"deal,board\n6,\nx,{deal(1)}\n",
    ],
    ids=range(7),
)
def test_a_name_without_its_board_is_not_taken_for_a_number(save, text):
    deals = list(read_deals([save(text)]))
    assert sum(isinstance(each, BadDeal) for each in deals) == 1
    assert all(each.name == "x" for each in deals if isinstance(each, NamedDeal))


def test_a_list_of_numbers_names_a_bad_line_and_deals_ranges(save):
    one, two, bad, five = read_deals([save("1-2\n3x\n5.0\n")])
    assert [one.name, two.name, five.name] == ["1", "2", "5"]
    assert "line 2: '3x' is not a deal" in bad.error


@pytest.mark.parametrize("heading", ["", "deal\n"])
@pytest.mark.parametrize("row", ["6,120", "1,000,000", "5.000", "6 a hard one"])
def test_a_row_that_could_be_other_deals_is_refused(save, heading, row):
    bad, seven = read_deals([save(f"{heading}{row}\n7\n")])
    assert (type(bad), seven.name) == (BadDeal, "7")


@pytest.mark.parametrize("lost", ["n/a", "#N/A", "#REF!", "#DIV/0!", "NaN"])
@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize("heading", ["", "deal\n"])
@pytest.mark.parametrize("form", ["{name}", "{name}\t{columns}"])
def test_a_lost_value_is_reported_wherever_it_stands(save, form, heading, place, lost):
    lines = rows(form).splitlines()
    lines.insert(place, lost)
    deals = list(read_deals([save(heading + "\n".join(lines))]))
    assert isinstance(deals.pop(place), BadDeal)
    assert deals == DEALS


@pytest.mark.parametrize("heading", ["KPat game", "KPat"])
def test_a_heading_may_say_that_the_numbers_are_kpats(save, heading):
    assert read_one_deal(save(f"{heading}\n40000\n")) == ("ms40000", deal("kpat:40000"))


def test_a_number_of_another_game_is_refused(save):
    with pytest.raises(InputError, match="give --game scorpion"):
        read_one_deal(save("game,deal\nscorpion,6\n"))


@pytest.mark.parametrize("name", NAMES)
def test_a_title_keeps_its_name(save, name):
    text = f"# {name}\n{board_text(deal(1))}# b\n{board_text(deal(2))}"
    assert next(read_deals([save(text)])).name == name


def test_the_shared_lists(shared_data):
    def read(name, *options):
        return list(read_deals([str(shared_data / "entering" / name)], *options))

    assert [each.name for each in read("two-line-cell.csv")] == ["first", "second", "third"]
    assert read("pandas-index.csv") == [("697", deal(697)), ("146", deal(146))]
    (garbled,) = read("windows-1252.csv")
    assert "not UTF-8: save it as" in garbled.error
    (unmarked,) = read("scorpion-unmarked.tsv", SCORPION)
    assert "--face-down" in unmarked.error
    for face_down, verdict in (("none", "winnable"), ("usual", "unwinnable")):
        first, _, _ = read("scorpion-unmarked.tsv", SCORPION._replace(face_down=face_down))
        assert solve(first.position).verdict == verdict


def test_a_bad_board_or_line_of_json_loses_no_other(save):
    for form in ("titled boards", "titled pictures", "JSON Lines"):
        for damage in ("", "9X", '"'):
            text = AS_PEOPLE_SAVE_IT[form].replace("6H", damage, 1)
            bad, *others = read_deals([save(text)])
            assert isinstance(bad, BadDeal)
            assert others == DEALS[1:]


def test_a_line_of_json_that_is_too_long_is_called_so(save):
    long = json.dumps(OBJECTS[1] | {"note": "x" * 70_000})
    _, bad, last = read_deals([save(f"{json.dumps(OBJECTS[0])}\n{long}\n{json.dumps(OBJECTS[2])}")])
    assert ("line 2: too long" in bad.error, last) == (True, DEALS[2])


def test_scorpion_lists(shared_data, save):
    path = shared_data / "scorpion-deals.tsv"
    deals = list(read_deals([str(path)], SCORPION))
    assert "".join(row_text(each) + "\n" for each in deals) == path.read_text()
    sheet = "name,board,reserve\n" + path.read_text().replace("\t", ",").replace("|", ",")
    assert list(read_deals([save(sheet)], SCORPION)) == deals
    assert all("--game scorpion" in each.error for each in read_deals([str(path)]))


def test_a_deal_of_a_list_is_found_by_its_name_or_place(save):
    assert read_one_deal(save(rows()) + ":solvitaire:3") == DEALS[2]
    word = save(rows("{columns}")) + ":2"
    assert read_one_deal(word) == (word, DEALS[1].position)
    with pytest.raises(InputError, match="has no deal named '9'"):
        read_one_deal(word[:-1] + "9")


def test_an_argument_may_be_a_board():
    line = str(deal(1))
    for word in (line, line.lower().replace(" ", ","), board_text(deal(1))):
        assert read_one_deal(word) == (line, deal(1))
    assert read_one_deal(f"mine\t{line}").name == "mine"
    for word, message in [
        (line.replace("/", " "), "nothing says where a column ends"),
        (line.replace("/", " ", 1), "but this has 9"),
        ("1,2,3", "put spaces between several deals"),
        ("boards/as/2h.txt", "neither a file nor a deal"),
    ]:
        with pytest.raises(InputError, match=message):
            read_one_deal(word)


def test_a_row_without_a_name_is_named_by_its_place(save):
    path = save(rows("{columns}"))
    assert [each.name for each in read_deals([path])] == [f"{path}:{line}" for line in (1, 2, 3)]


def test_empty_columns_and_cleared_suits(save):
    late, won = read_deals(
        [save("a\t/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S//AS//////\nb\t/////////")]
    )
    assert [len(column) for column in late.position.columns] == [0, 12, 0, 1, 0, 0, 0, 0, 0, 0]
    assert late.position.cleared_suits == "CDH"
    assert won.position.is_won


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    ("row", "message"),
    [
        (f"x\t{deal(116)}".replace("9C", "9X"), "(deal x): column 3: '9X' is not a card"),
        (f"x\t{deal(116)}".replace("9C", "AD"), "AD is doubled (column 1 and column 3)"),
        ("x\tAS 2S/3S", "but this has 2"),
        ("x\tnonsense", "has only 'nonsense'"),
        pytest.param(f"x\t{deal(116)}" + " " * 5000 + "?", "at most 4096 characters", id="long"),
    ],
)
def test_a_bad_row_is_named_and_loses_no_other(save, row, message, place):
    lines = rows().splitlines()
    lines.insert(place, row)
    deals = list(read_deals([save("\n".join(lines))]))
    bad = deals.pop(place)
    assert f"line {place + 1}" in bad.error
    assert message in bad.error
    assert deals == DEALS


def test_a_long_list_with_an_endless_row_streams_in_constant_memory(save):
    path = save(rows() + "x" * 10_000_000 + "\n" + rows() * 300)
    tracemalloc.start()
    count = sum(isinstance(each, NamedDeal) for each in read_deals([path]))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 903
    assert peak < 2_000_000


def test_words_of_every_kind_come_in_order_and_bad_ones_stop_nothing(save, tmp_path):
    board = save(board_text(deal(7)))
    deals = list(read_deals(["0", "2-3", "no such file", str(tmp_path), board]))
    bad = [isinstance(each, BadDeal) for each in deals]
    assert bad == [True, False, False, True, True, False]
    assert "neither a file nor a deal" in deals[3].error
    assert "directory" in deals[4].error
    assert deals[5] == (board, parse_board(board_text(deal(7))))


def test_an_endless_file_is_refused_at_once():
    with pytest.raises(InputError, match="not text"):
        read_one_deal("/dev/zero")


def test_one_deal_is_not_several(save):
    for word in ("1-99999999999", save(rows())):
        with pytest.raises(InputError, match="several deals"):
            read_one_deal(word)


def test_only_names_and_ranges_are_counted():
    assert count_deals(["116", "solvitaire:0-999"]) == 1001
    assert count_deals(["116", "-"]) is None


def test_the_nameless_deals_of_a_json_list_get_different_names(save):
    path = save(json.dumps([each["columns"] for each in OBJECTS]))
    assert [each.name for each in read_deals([path])] == [f"{path}:1{n}" for n in ("", ".2", ".3")]
