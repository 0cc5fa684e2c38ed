import pytest
from study.running import deal_list, figures, find_deal, rows, study

from simplesimon import Position, deal, parse_board, read_study, report_study, run_study
from simplesimon.cli.main import main


def test_a_study_and_its_report(out, tmp_path, shared_data, capsys):
    listed = deal_list(tmp_path / "list.tsv", game="scorpion", mine=301)
    assert study(out, "1-300", listed, "--game", "scorpion", "--check-losses", "20%") == 0
    assert main(["report", str(out)]) == 0
    assert capsys.readouterr().out.count("(thoughtful: with all cards known)") >= 2
    for name in ("report.html", "report.md"):
        text = (out / "_report" / name).read_text(encoding="utf-8")
        assert "Scorpion (thoughtful" in text
        assert "aces that lie face down" in text
        assert "Each board has 12 cards face down" in text
    found = {row["deal"]: row for row in rows(out)}
    for line in (shared_data / "scorpion-verdicts.tsv").read_text().splitlines():
        name, verdict, *_ = line.split()
        assert verdict in ("U", {"winnable": "W", "unwinnable": "I"}[found[name]["verdict"]])
    assert parse_board(found["mine"]["board"], game="scorpion") == deal(301, game="scorpion")
    summary = figures(out)
    assert (summary["game"], summary["rules"], summary["thoughtful"]) == (
        "scorpion",
        "standard",
        True,
    )
    assert summary["wins_checked"] == summary["winnable"] > 30
    assert summary["losses_checked"] > 30


@pytest.mark.usefixtures("no_plots")
def test_the_words_on_face_down_cards_are_true_of_the_boards(out):
    def text():
        return (out / "_report" / "report.md").read_text(encoding="utf-8")

    fresh = deal(1, game="scorpion")
    open_deal = Position(fresh.columns, game="scorpion", reserve=fresh.reserve)
    run_study({"open": open_deal}, out, game="scorpion", jobs=1)
    assert not report_study(out).thoughtful
    assert rows(out)[0]["board"] == read_study(out)["board"][0].as_py() == str(open_deal)
    assert find_deal(out, "open", "scorpion").position == open_deal
    assert "No card in the columns lies face down" in text()
    assert "thoughtful" not in text()
    assert "twelve" not in text()
    run_study(1, out, game="scorpion", jobs=1)
    found = report_study(out)
    assert (found.deals, found.thoughtful, found.face_down) == (2, True, [0, 12])
    assert "from 0 to 12 cards face down" in text()


def test_unmarked_deals_need_the_flag_which_the_report_repeats(out, tmp_path, capsys):
    listed, fresh = tmp_path / "list.tsv", deal(1, game="scorpion")
    listed.write_text(f"mine\t{fresh}\n".replace("<", "").replace(">", ""))
    assert study(out, listed, "--game", "scorpion") == 2
    assert "--face-down" in capsys.readouterr().err
    assert study(out, listed, "--game", "scorpion", "--face-down", "usual") == 0
    assert [(row["board"], row["verdict"]) for row in rows(out)] == [(str(fresh), "unwinnable")]
    assert "--face-down usual" in figures(out)["commands"][0]
