"""The commands, as commands.md, verify.md, study.md and formats.md show them."""

import json
import re
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
BUDGETS = "--max-positions --timeout --memory"
DEALS = "--game --layout"
FLAGS = {
    "solve": f"{DEALS} {BUDGETS} --json --format --moves --quick --shortest --certificate "
    "--certificates --rules -j --jobs",
    "hint": f"{DEALS} {BUDGETS} --all --json --rules",
    "grade": f"{DEALS} {BUDGETS} --json --jobs",
    "deal": f"{DEALS} --format --difficulty --count --seed",
    "verify": f"{DEALS} --rules --brute-force --max-positions",
    "study": f"{DEALS} {BUDGETS} --out --rules --jobs --scheduler --check-wins --check-losses",
    "report": "--out --plots --csv --json",
    "play": f"{DEALS} --host --port --no-browser --allow-origin",
    "site": "--help",
}
RESULT = "deal verdict moves positions seconds"
FIGURES = (
    "deals winnable unwinnable unknown winnable_interval unwinnable_interval unknown_interval "
    "wins_checked losses_checked first_deals_checked finished planned damaged_chunks game rules "
    "thoughtful source listed_deals date program_version runs commands no_first_move "
    "no_first_move_examples unknown_examples mean_links mean_links_interval expected_links "
    "positions seconds moves lost_deals win_rate_by hardest"
)
COLUMNS = (
    "deal number board verdict solution moves positions seconds checked spent budget reachable "
    "dead_after links first_moves kings_on_table exposed_aces"
)


@pytest.mark.parametrize("name", FLAGS)
def test_flags(command, name):
    assert set(re.findall("-[a-z-]+", command(name, "--help").stdout)) >= set(FLAGS[name].split())


@pytest.mark.parametrize(
    ("call", "status", "members"),
    [
        ("solve 116 --json", 0, RESULT),
        ("solve 6 --format json", 0, f"{RESULT} reason"),
        ("solve 116 --json --max-positions 1", 1, f"{RESULT} spent"),
        ("solve 116 --json --shortest --max-positions 20000", 0, f"{RESULT} lower_bound"),
        ("solve 5 --json --game scorpion", 0, f"{RESULT} game thoughtful"),
        ("hint 116 --json --all", 0, "deal verdict move reason length options"),
        ("hint 6 --json", 0, "deal verdict move reason cards"),
        ("grade 6 --json", 0, "deal verdict forgiveness difficulty"),
        ("deal 5 --format json --game scorpion", 0, "deal columns game reserve"),
        ("deal --difficulty easy --seed 1 --format json", 0, "deal columns difficulty moves"),
    ],
)
def test_members_of_json(command, call, status, members):
    run = command(*call.split())
    assert run.returncode == status
    assert json.loads(run.stdout).keys() >= set(members.split())


@pytest.mark.parametrize(
    ("form", "sample"), [("fc-solve", "116.board"), ("tsv", "116.tsv"), ("solvitaire", "116.json")]
)
def test_boards_are_printed_as_they_were(command, form, sample):
    assert command("deal", 116, "--format", form).stdout == (SAMPLES / sample).read_text()


def test_a_folder_of_certificates(command, tmp_path):
    assert command("solve", "5-7", "legacy:6", "--certificates", "proofs").returncode == 0
    assert command("solve", 59, "--game", "scorpion", "--certificates", "proofs").returncode == 0
    names = {file.name for file in (tmp_path / "proofs").iterdir()}
    assert names == {"6.cert", "legacy-6.cert", "59.scorpion.cert"}
    run = command("verify", "5-7", "proofs")
    assert run.returncode == 0
    assert run.stdout.endswith("3 deals: 1 verified, 0 rejected, 2 without a certificate\n")


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("simple-simon", "off_suit_links under_kings exposed_ranks"),
        ("scorpion", "face_down_links face_down_aces reserve_aces"),
    ],
)
def test_a_study_and_its_rows(command, game, own):
    assert command("study", "5-7", "--out", "res", "--game", game, "--jobs", 1).returncode == 0
    heading = command("report", "res", "--csv").stdout.partition("\n")[0]
    assert set(heading.split(",")) >= {*COLUMNS.split(), *own.split()}
    assert json.loads(command("solve", "res:5", "--game", game, "--json").stdout)["deal"] == "5"


def test_a_report(command, tmp_path):
    figures = json.loads(command("report", SAMPLES / "study", "--json", "--out", "paper").stdout)
    assert figures.keys() >= set(FIGURES.split())
    for name in ("report.html", "report.md", "report/figures.json", "report/win_rates.csv"):
        assert (tmp_path / "paper" / name).is_file()
