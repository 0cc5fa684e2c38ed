"""A file that we write is whole or untouched, and takes the place of nothing that is needed."""

import errno
import io
import os

import pytest

from simplesimon import InputError
from simplesimon.formats.disk import check_output, whole_file, write_whole


def test_a_failure_leaves_the_earlier_file_and_no_draft(tmp_path):
    def filling():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "rows.csv"
    path.write_bytes(b"earlier")
    with pytest.raises(OSError, match="No space") as caught:
        write_whole(path, filling())
    assert caught.value.filename == str(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"earlier", [path])


def test_a_link_is_followed_and_the_mode_kept(tmp_path):
    path, link = tmp_path / "private", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    with whole_file(link) as file, io.TextIOWrapper(file) as text:
        text.write("new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reading = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, [b"through"])
    assert os.read(reading, 100) == b"through"
    os.close(reading)


def check(path, **options):
    check_output(path, "a note", lambda head: head.startswith(b"ours"), **options)


def test_only_our_own_output_is_replaced_unless_by_force(tmp_path):
    check(path := tmp_path / "note")
    check(tmp_path / "new" / "note")
    for harmless in (b"", b"ours, from before"):
        path.write_bytes(harmless)
        check(path)
    path.write_bytes(b"theirs")
    with pytest.raises(InputError, match=r"not a note that simplesimon wrote.*--force"):
        check(path)
    check(path, force=True)


def test_an_input_is_never_replaced_under_any_name(tmp_path):
    (path := tmp_path / "note").write_bytes(b"ours")
    (link := tmp_path / "link").symlink_to(path)
    with path.open() as file:
        for source in (path, str(link), file.fileno()):
            with pytest.raises(InputError, match="is an input"):
                check(path, inputs=["no such file", source], force=True)


@pytest.mark.parametrize("name", ["_manifest.json", "_deals-0000.tsv", "part-0000-000007.parquet"])
def test_a_studys_files_are_never_written_even_before_it_has_them(tmp_path, name):
    (study := tmp_path / "study").mkdir()
    check(study / name)
    (study / "_manifest.json").write_bytes(b"ours")
    (link := tmp_path / "link").symlink_to(study / name)
    for path in (study / name, link):
        with pytest.raises(InputError, match="a study's own files"):
            check(path, force=True)


def test_a_place_that_can_hold_no_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="is a folder"):
        check(tmp_path, force=True)
    with pytest.raises(InputError, match="file' is not a folder"):
        check(tmp_path / "file" / "below" / "note", force=True)
