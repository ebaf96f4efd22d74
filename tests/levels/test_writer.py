"""Writing a level, and saving it safely."""

import errno
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warehouse.levels import Level, catalog, read_level, write_level
from warehouse.levels.format.decoding import MOST_BYTES
from warehouse.levels.format.reader import read_file
from warehouse.levels.format.writer import save_level
from warehouse.levels.moves import read_moves

LEVEL = Level(("M.$@", "$$.."), title="Corner him")
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and devices")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.txt").write_text("the old level")
    return tmp_path / "old.txt"


def test_the_text_has_notes_then_headers_then_the_map():
    level = read_level("m $@\n$$\nAuthor: Me\n; mine\npull: on\nat 0,0: 2 nw\nmoves: w . .")
    assert write_level(level) == (
        "Author: Me\n; mine\nformat: 1\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\n"
        "pull: yes\nseed: 0\nat 0,0: NW 2\nmoves: W .*2\n\nM.$@\n$$..\n"
    )


def test_every_built_in_level_reads_back():
    for level in map(catalog.built_in, catalog.built_in_ids()):
        assert read_level(write_level(level)) == level


def test_long_moves_are_wrapped_between_words():
    level = LEVEL.with_moves(read_moves("~NE+&~SW .*12 T " * 100))
    assert max(map(len, write_level(level).splitlines())) < 80
    assert read_level(write_level(level)) == level


@given(
    st.text(st.sampled_from(":;@#. ") | st.characters()).map(
        lambda t: "".join(filter(str.isprintable, t)).strip()
    )
)
def test_any_title_that_can_be_typed_reads_back(text):
    level = replace(LEVEL, title=text, tip=text)
    assert read_level(write_level(level)) == level


def test_a_line_break_in_a_title_cannot_spoil_the_file():
    level = read_level(write_level(replace(LEVEL, title="One\nlives: 0\r@")))
    assert level == replace(LEVEL, title="One lives: 0 @")


@given(st.lists(st.text("MAETSv.#", min_size=3, max_size=3), max_size=3), st.integers(0, 3))
def test_rows_that_spell_words_read_back(rows, index):
    level = Level((*rows[:index], ".@.", *rows[index:]))
    assert read_level(write_level(level)) == level


def test_saving_replaces_the_file_and_leaves_no_other(old):
    save_level(LEVEL, old)
    assert read_file(old).level == LEVEL
    assert list(old.parent.iterdir()) == [old]


def test_a_full_disk_leaves_the_old_file(old, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        save_level(LEVEL, old)
    assert old.read_text() == "the old level"
    assert list(old.parent.iterdir()) == [old]


def test_a_level_too_large_to_read_back_is_not_saved(old):
    with pytest.raises(OSError, match="limit of 4 MB"):
        save_level(replace(LEVEL, notes=(";" * MOST_BYTES,)), old)
    assert old.read_text() == "the old level"


@posix
def test_saving_keeps_a_link_and_the_mode_of_the_file(old):
    old.chmod(0o640)
    (link := old.with_name("link.txt")).symlink_to(old)
    save_level(LEVEL, link)
    assert link.is_symlink()
    assert (read_file(old).level, old.stat().st_mode & 0o777) == (LEVEL, 0o640)


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    with suppress(PermissionError), old.open("a"):
        pytest.skip("this user may write any file")
    with pytest.raises(PermissionError):
        save_level(LEVEL, old)
    assert old.read_text() == "the old level"


@pytest.mark.parametrize(("call", "code"), [("chmod", errno.EPERM), ("fsync", errno.EINVAL)])
def test_saving_needs_nothing_that_a_memory_stick_or_a_share_may_lack(old, monkeypatch, call, code):
    def refuse(*_, **__):
        raise OSError(code, "Not on this disk")

    monkeypatch.setattr(os, call, refuse)
    save_level(LEVEL, old)
    assert read_file(old).level == LEVEL


@pytest.mark.parametrize("refusals", [3, 99])
def test_saving_waits_a_while_for_a_scanner_to_let_go(old, monkeypatch, refusals):
    pauses, replace_file = [], Path.replace

    def replace_unless_held(path, target):
        if len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace_file(path, target)

    monkeypatch.setattr("warehouse.files.sleep", pauses.append)
    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with suppress(PermissionError):
        save_level(LEVEL, old)
    assert old.read_text() == (write_level(LEVEL) if refusals == 3 else "the old level")
    assert list(old.parent.iterdir()) == [old]
