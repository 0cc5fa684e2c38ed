"""Studies in which a player plays each deal."""

import shutil
from pathlib import Path

import pytest
from distributed import LocalCluster
from fair.games import followed
from study.running import figures, study

from simplesimon import IllegalMoveError, InputError, Move, deal, read_study, run_study, verify
from simplesimon.players import player_named, wins

SCORPION = ("--game", "scorpion")


def games(folder):
    return read_study(folder, ["deal", "played", "won"]).to_pylist()


def test_the_fair_player_follows_its_hints(out, capsys):
    assert study(out, "2", "5", *SCORPION, "--player", "fair") == 0
    won = sum(row["won"] for row in games(out))
    assert f"The fair player won {won}." in capsys.readouterr().out
    assert (figures(out)["player"], figures(out)["won"]) == ("fair", won)
    *game, (last, _) = followed(deal(5, game="scorpion"))
    played = " ".join(found.move.brief() for _, found in game)
    assert games(out)[1] == {"deal": "5", "played": played, "won": last.is_won}


@pytest.mark.parametrize(
    ("game", "rules", "deals"),
    [
        ("scorpion", "standard", "1-60"),
        ("scorpion", "suits-may-stay,late-reserve", "1-60"),
        ("simple-simon", "suits-may-stay", "8-9"),
    ],
)
def test_the_simple_player_wins_some(out, game, rules, deals):
    assert run_study(deals, out, game=game, rules=rules, player="simple", jobs=1).won > 0
    for row in games(out):
        start = deal(row["deal"], game=game, rules=rules)
        assert wins(start, player_named("simple", start.game)) == row["won"]
        assert not row["won"] or verify(start, row["played"].split()).verdict == "winnable"


def test_a_function_resumes_by_its_name_on_any_workers(tmp_path):
    def hasty(view):
        assert view.columns[0][0] is None or len(view.unseen) < 15
        return view.legal_moves()[0] if view.reserve else None

    def run(folder, deals, player=hasty, **options):
        return run_study(deals, tmp_path / folder, game="scorpion", player=player, **options)

    run("whole", "1-8", jobs=1)
    run("parts", "1-3", jobs=1, max_positions=1)
    run("parts", "1-5", lambda view: hasty(view), player_name="hasty", jobs=2)
    quiet = {"dashboard_address": "127.0.0.1:0", "host": "127.0.0.1", "protocol": "tcp://"}
    with LocalCluster(n_workers=1, processes=False, **quiet) as cluster:
        assert run("parts", "1-8", scheduler=cluster.scheduler_address).unknown == 0
    assert games(tmp_path / "parts") == games(tmp_path / "whole")
    for other in ("simple", None):
        with pytest.raises(InputError, match="the player 'hasty'"):
            run("parts", "1-9", other)
    with pytest.raises(InputError, match="player_name"):
        run("other", "1", lambda view: None)
    with pytest.raises(IllegalMoveError, match="deal 1, played by cheat"):
        run("other", "1", lambda view: Move("AS", 0, 0), player_name="cheat", jobs=1)


def test_a_study_without_a_player_stays_so(finished):
    assert not {"player", "won"} & figures(finished).keys()
    assert study(finished, "1", "--player", "simple") == 2


def test_the_frozen_sample_resumes_and_reports(out):
    shutil.copytree(Path(__file__).with_name("samples") / "version-3-player", out)
    stored = games(out)
    assert study(out, "1-7", *SCORPION, "--player", "simple") == 0
    assert games(out)[:6] == stored
    assert (figures(out)["player"], figures(out)["deals"]) == ("simple", 7)
    assert figures(out)["won"] == sum(row["won"] for row in games(out))
