import pickle

import pytest

from simplesimon import InputError, deal
from simplesimon.deals import named_deal, parse_range


@pytest.mark.parametrize(
    ("file", "prefix"),
    [
        ("deals-pysol.tsv", ""),
        ("deals-pysol-legacy.tsv", "legacy:"),
        ("deals-solvitaire.tsv", "solvitaire:"),
    ],
)
def test_deals_match_the_programs_that_number_them(shared_data, file, prefix):
    rows = (shared_data / file).read_text().splitlines()
    assert len(rows) >= 10
    for row in rows:
        name, columns = row.split("\t")
        assert str(deal(prefix + name)) == columns


def test_scorpion_deals_match_pysolfcs(shared_data):
    for row in (shared_data / "scorpion-deals.tsv").read_text().splitlines():
        name, board = row.split("\t")
        assert str(deal(name, game="scorpion")) == board


def test_32000_is_the_first_number_that_pysolfc_shuffles_its_own_way():
    assert deal(31999) == deal("ms31999")
    assert deal(32000) != deal("ms32000") == deal("legacy:32000")


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (116, "116"),
        (" #ms116 ", "ms116"),
        ("MS 116", "ms116"),
        ("Legacy:40000", "legacy:40000"),
        ("solvitaire:0", "solvitaire:0"),
        ("00000000000000032001", "32001"),
        ("1,000,000", "1000000"),
        ("#98804-26219-91426-45760", "98804262199142645760"),
        ("7-7", "7"),
        ("kpat:40000", "ms40000"),
        ("KPat 116", "ms116"),
    ],
)
def test_names_as_people_write_them(written, name):
    assert named_deal(written) == (name, deal(name))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (0, "run from 1 to 99999999999999999999"),
        (10**20, "run from 1 to"),
        ("ms8589934592", "run from 1 to 8589934591"),
        ("legacy:18446744073709551616", "run from 1 to"),
        ("solvitaire:2147483648", "run from 0 to"),
        ("kpat:2147483648", "KPat's numbers run from 1 to 2147483647"),
        ("1-5", "is a range"),
        ("5-1", "from the lower number"),
        ("ms1-legacy:5", "same numbering"),
        *((name, "not the name") for name in [-1, 1.5, True, None, "", "1,2", "\u0661"]),
        pytest.param(10**5000, "at most 20 digits", id="huge"),
        pytest.param("9" * 5000, "not the name", id="huge text"),
    ],
)
def test_names_that_are_refused(name, message):
    with pytest.raises(InputError, match=message):
        deal(name)


@pytest.mark.parametrize("text", ["ms3-5", "ms3-ms5", "ms3..5", "ms3 \u2013 5"])
def test_a_range_includes_both_ends(text):
    assert list(parse_range(text)) == [named_deal(f"ms{number}") for number in (3, 4, 5)]


def test_a_huge_range_is_counted_and_dealt_lazily():
    deals = parse_range("1-99999999999999999999")
    assert deals.count == 10**20 - 1
    assert next(iter(deals)).name == "1"


@pytest.mark.parametrize("text", ["solvitaire:0-2", "ms6", "legacy:40000-40001"])
def test_a_range_survives_text_and_pickle(text):
    deals = parse_range(text)
    assert str(deals) == text
    assert pickle.loads(pickle.dumps(deals)) == deals


@pytest.mark.parametrize("text", ["101,124", "100 200 300", "100-200,300", "kpat:101,124"])
def test_grouped_digits_that_could_be_several_deals_are_refused(text):
    with pytest.raises(InputError, match=r"one number or several: write one deal as [^ ,]+, and"):
        parse_range(text)


def test_digits_may_be_grouped_where_they_can_be_no_list():
    assert str(parse_range("1,000,000")) == "1000000"
    assert str(parse_range("#98804-26219-91426-45760")) == "98804262199142645760"
