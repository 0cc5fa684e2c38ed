"""Studies and certificates under the switches of the rules."""

from pathlib import Path

import pytest
from study.running import figures, rows, study

from simplesimon import InputError, Position, deal, read_study, solve, verify
from simplesimon.cli.main import main
from simplesimon.deals import NamedDeal
from simplesimon.study.folder import Folder
from simplesimon.study.report import provenance
from simplesimon.study.report.tally import gather
from simplesimon.study.running import run_study
from simplesimon.verify.folders import certificate_name

SAMPLES = Path(__file__).parent / "samples"
BOTH = "suits-stay,late-reserve"


@pytest.mark.parametrize(
    ("game", "asked", "rules"),
    [
        ("simple-simon", "kpat", "suits-may-stay"),
        ("scorpion", "late-reserve,pysolfc", "suits-may-stay,late-reserve"),
        ("scorpion", "aisleriot", "suits-stay"),
    ],
)
def test_every_verdict_is_checked_and_every_row_names_the_rules(out, game, asked, rules):
    assert study(out, "1-30", "--game", game, "--rules", asked, "--check-losses") == 0
    for row in rows(out):
        position = deal(row["deal"], game=game, rules=rules)
        assert (row["rules"], row["checked"]) == (rules, True)
        assert row["verdict"] == solve(position, quick=True).verdict
        assert row["first_moves"] == len(position.legal_moves())
        assert (row["solution"] or "").count(">0") == 4 * bool(row["moves"]) * ("may" in rules)
    assert figures(out)["rules"] == rules


def test_taking_a_suit_off_is_a_first_move(out):
    columns = [[rank + "H" for rank in "KQJT98765432A"], *[[]] * 9]
    position = Position(columns, rules="kpat")
    run_study({"last": position}, out, rules="kpat", jobs=1)
    assert rows(out)[0]["first_moves"] == len(position.legal_moves())


def test_a_stored_study_opens_and_its_report_says_the_rules():
    folder = SAMPLES / "version-3-switches"
    assert read_study(folder, ["rules"])["rules"].to_pylist() == [BOTH] * 40
    game = provenance.facts(gather(Folder.open(folder)))["Game"]
    assert "stays on the table, and the reserve is dealt only when no other move is left" in game


def test_a_stored_certificate_holds_for_its_own_rules_alone():
    proof, position = SAMPLES / "deal-2-switches-version-2.cert", deal(2, game="scorpion")
    assert verify(position.under(BOTH), proof).verdict == "unwinnable"
    with pytest.raises(InputError, match=f"give --rules {BOTH}"):
        verify(position, proof)
    name = certificate_name(NamedDeal("2", position.under(BOTH)))
    assert name == "2.scorpion.suits-stay.late-reserve.cert"


def test_rules_that_the_game_does_not_have_are_refused(out, capsys):
    assert main(["study", "1", "--rules", "aisleriot", "--out", str(out)]) == 2
    assert "no rules called 'aisleriot'" in capsys.readouterr().err
