"""Resuming, extending and retrying, and all that a study refuses."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from study.running import DEALS, chunk_files, contents, deal_list, figures, rows, study

from simplesimon.cli.main import main
from simplesimon.deals import DealRange
from simplesimon.errors import InputError
from simplesimon.games import game_named
from simplesimon.study import chunks
from simplesimon.study.folder import ChunkId, Folder
from simplesimon.study.intake import intake_for
from simplesimon.study.manifest import Manifest, StoredBudget
from simplesimon.study.plan import planned_chunks
from simplesimon.study.reading import read_study

GAME = game_named()
SAMPLES = Path(__file__).parent / "samples"


def add(folder, ranges):
    with intake_for(GAME) as intake:
        for first, last in ranges:
            intake.take("", "", [DealRange("", first, last)])
        intake.add_to(folder)


def test_a_finished_study_is_left_alone(finished):
    before = contents(finished)
    assert study(finished, DEALS) == 0
    assert contents(finished) == before


def test_extending_keeps_the_old_chunks(out, undisturbed):
    assert study(out, "100-200", "150-210", "7") == 0
    before = {file: file.read_bytes() for file in chunk_files(out)}
    assert study(out, DEALS) == 0
    assert rows(out) == rows(undisturbed)
    assert {file: file.read_bytes() for file in before} == before


ends = st.tuples(st.integers(1, 150), st.integers(1, 150)).map(sorted)


@given(st.lists(st.lists(ends, min_size=1, max_size=4), min_size=1, max_size=4))
def test_every_deal_is_planned_once(commands):
    folder = Folder(Path("unused"), Manifest(GAME))
    for command in commands:
        add(folder, command)
    pieces = [piece for _, pieces in planned_chunks(folder) for piece in pieces]
    planned = [number for piece in pieces for number in range(piece.first, piece.last + 1)]
    asked = {n for command in commands for first, last in command for n in range(first, last + 1)}
    assert sorted(planned) == sorted(asked)


def test_an_endless_range_is_planned_lazily(tmp_path):
    folder = Folder(tmp_path, Manifest(GAME))
    add(folder, [(1, 10**20 - 1)])
    assert next(planned_chunks(folder)) == ((0, 0), [DealRange("", 1, 10_000)])


@pytest.mark.parametrize("word", ["other.tsv", "1-9"])
def test_one_name_cannot_have_two_boards(out, tmp_path, word, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    deal_list(tmp_path / "other.tsv", **{"5": 70})
    assert study(out, deal_list(tmp_path / "list.tsv", **{"5": 6})) == 0
    before = contents(out)
    assert study(out, word) == 2
    assert "'5' names two different boards" in capsys.readouterr().err
    assert contents(out) == before


def test_a_larger_budget_retries_only_the_unknown(out, undisturbed):
    def timings():
        stored = read_study(out).to_pylist()
        return {row["deal"]: row["seconds"] for row in stored if row["verdict"] != "unknown"}

    assert study(out, DEALS, "--max-positions", "100") == 0
    unknown = [row for row in rows(out) if row["verdict"] == "unknown"]
    assert {row["spent"] for row in unknown} == {"positions"}
    decided, files = timings(), [file.read_bytes() for file in chunk_files(out)]
    assert study(out, DEALS, "--max-positions", "80") == 0
    assert [file.read_bytes() for file in chunk_files(out)] == files
    assert study(out, DEALS) == 0
    # The count can still prove a loss when a small budget has cut the search short.
    for row, expected in zip(rows(out), rows(undisturbed), strict=True):
        cut_short = {"positions": 100} if row["positions"] == 100 and not row["moves"] else {}
        assert row == expected | cut_short
    assert decided
    assert timings().items() > decided.items()


def test_which_budgets_are_larger():
    small = StoredBudget(10, 1.0, 10)
    limits = [(11, 1.0, 10), (10, 2.0, 10), (10, None, 10), (10, 1.0, 11)]
    larger = [StoredBudget(*each) for each in limits]
    assert all(budget.exceeds(small) and not small.exceeds(budget) for budget in larger)
    assert not small.exceeds(small)


def test_damaged_chunks_are_noticed_and_redone(finished, undisturbed, capsys):
    cut, flipped, empty, misplaced, missing, sound, *_ = chunk_files(finished)
    cut.write_bytes(cut.read_bytes()[:-100])
    data = bytearray(flipped.read_bytes())
    data[len(data) // 3] ^= 1
    flipped.write_bytes(data)
    empty.write_bytes(b"")
    shutil.copy(sound, misplaced)
    missing.unlink()
    found = figures(finished)
    assert found["damaged_chunks"] == [file.name for file in (cut, flipped, empty, misplaced)]
    assert (found["finished"], found["deals"]) == (False, 175)
    with pytest.raises(InputError, match=f"{cut.name} is damaged"):
        read_study(finished)
    assert len(read_study(finished, partial=True)) == 175
    assert study(finished, DEALS) == 0
    assert capsys.readouterr().err.count("is damaged") == 4
    assert rows(finished) == rows(undisturbed)


def test_an_only_chunk_is_mended(out):
    assert study(out, "1-5") == 0
    before, (file,) = rows(out), chunk_files(out)
    data = file.read_bytes()
    file.write_bytes(data.replace(b"winnable", b"winnably", 1))
    assert figures(out)["damaged_chunks"] == [file.name]
    assert study(out, "1-5") == 0
    assert rows(out) == before


def test_the_seal_covers_every_byte(undisturbed):
    folder, chunk = Folder.open(undisturbed), ChunkId(0, 0)
    data, label = folder.chunk_bytes(chunk), folder.label(chunk)
    assert chunks.is_sound(data, label)
    for at in range(len(data)):
        assert not chunks.is_sound(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :], label)


def test_a_damaged_copy_of_a_list_is_refused(out, tmp_path, capsys):
    assert study(out, deal_list(tmp_path / "list.tsv", mine=6)) == 0
    deal_list(out / "_deals-0000.tsv", mine=7)
    assert study(out, "1") == 2
    assert "_deals-0000.tsv" in capsys.readouterr().err


@pytest.mark.parametrize("flags", [("--rules", "solvitaire"), ("--game", "scorpion")])
def test_games_do_not_mix(finished, flags, capsys):
    before = contents(finished)
    assert study(finished, "301-310", *flags) == 2
    assert "standard rules" in capsys.readouterr().err
    assert contents(finished) == before


def test_two_studies_cannot_share_a_folder(finished, capsys):
    with Folder.claim(finished, GAME):
        assert study(finished, DEALS) == 2
        assert "another study is running" in capsys.readouterr().err
        assert main(["report", str(finished), "--csv"]) == 0


def test_a_strangers_folder_is_not_touched(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert study(tmp_path, "1") == 2
    assert main(["report", str(tmp_path)]) == 2
    assert capsys.readouterr().err.count("not a study") == 2
    assert study(tmp_path / "notes.txt", "1") == 2
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_a_list_is_not_taken_for_what_a_killed_study_left(tmp_path):
    listed = deal_list(tmp_path / "_deals-0000.tsv", a=1, b=1)
    before = contents(tmp_path)
    assert study(tmp_path, listed) == 2
    assert contents(tmp_path) == before


def test_a_study_does_not_begin_inside_another(finished, capsys):
    assert study(finished / "more", "1") == 2
    assert "lies in the study" in capsys.readouterr().err
    assert not (finished / "more").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 3', '"version": 4', "format version 4"),
        ('"version": 3', '"version": "3"', "damaged"),
        ('"standard"', '"spider"', "does not know the rules 'simple-simon spider'"),
        ('"1-300"', '"one"', "damaged"),
        ('"chunk_size": 25', '"chunk_size": 0', "damaged"),
        ('"chunk_size": 25', '"chunk_size": 1e999', "damaged"),
        ('"memory_mb": 1024', '"memory_mb": null', "damaged"),
        ('"check_losses": 0.0', '"check_losses": "all"', "damaged"),
        ("{", "", "damaged"),
        ('"1-300"', '"1-100"', "does not describe"),
        ('"1-300"', '"1-600"', "does not describe"),
        ('"1-300"', '"2-301"', "does not describe"),
        ('"chunk_size": 25', '"chunk_size": 24', "does not describe"),
        ('"chunk_size": 25', '"chunk_size": 50', "does not describe"),
        ('"version": 3', '"version": 2', "does not describe"),
    ],
)
def test_a_wrong_manifest_stops_the_study_and_changes_nothing(finished, old, new, message, capsys):
    manifest = finished / "_manifest.json"
    manifest.write_text(manifest.read_text().replace(old, new))
    before = contents(finished)
    assert study(finished, DEALS) == 2
    assert main(["report", str(finished)]) == 2
    assert capsys.readouterr().err.count(message) == 2
    assert contents(finished) == before


@pytest.mark.parametrize(
    ("old", "new"), [('"1-60"', '"1-61"'), ('"count": 2', '"count": 1'), (": 25", ": 20")]
)
def test_so_does_a_wrong_manifest_of_version_1(out, old, new, capsys):
    manifest = shutil.copytree(SAMPLES / "version-1", out) / "_manifest.json"
    manifest.write_text(manifest.read_text().replace(old, new))
    before = contents(out)
    assert study(out, "1-70") == 2
    assert "does not describe" in capsys.readouterr().err
    assert contents(out) == before


@pytest.mark.parametrize(
    "words", [["1-5", "missing.tsv"], ["0"], ["1", "--game", "scorpion", "--rules", "solvitaire"]]
)
def test_a_wrong_call_writes_nothing(out, words):
    assert study(out, *words) == 2
    assert not out.exists()
