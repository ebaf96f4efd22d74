"""File names with * and ?, as cmd and PowerShell pass them on."""

import shutil
import sys
from pathlib import Path

import pytest


def names(out):
    return list(dict.fromkeys(line.partition(".txt")[0] for line in out.splitlines()))


def test_check_expands_each_pattern_in_order(run):
    code, out, _ = run("check", "h*.txt", "?????.txt", "corner.txt")
    assert (code, names(out)) == (0, ["hopeless", "empty", "corner"])
    code, out, _ = run("check", "*.txt")
    assert (code, names(out)) == (1, ["bad", "corner", "empty", "hopeless"])


def test_a_pattern_that_matches_nothing_is_an_error(run):
    assert run("check", "*.lvl", "corner.txt")[:2] == (
        1,
        "*.lvl: error: no file matches\ncorner.txt: ok\n",
    )


def test_brackets_are_part_of_a_name(run, tmp_path):
    (tmp_path / "old [1]").mkdir()
    copy = shutil.copy("corner.txt", tmp_path / "old [1]" / "[b]ad.txt")
    for name in (copy, copy.with_name("*.txt"), copy.with_name("[b]*")):
        assert run("check", str(name))[:2] == (0, f"{copy}: ok\n")
    assert "cannot read it" in run("check", "[c]orner.txt")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no * in a name")
def test_a_file_that_is_named_like_a_pattern_stands_for_itself(run):
    Path("corner.txt").rename("*.txt")
    assert run("check", "*.txt")[:2] == (0, "*.txt: ok\n")


def test_a_command_for_one_level_takes_a_pattern_that_matches_one(run):
    assert "state: won" in run("simulate", "cor*")[1]
    assert "bad.txt, line 3" in run("edit", "b*")[2]


@pytest.mark.parametrize("command", ["play", "replay", "simulate", "solve", "edit"])
def test_a_command_for_one_level_refuses_several(run, command):
    code, _, err = run(command, "*.txt")
    assert code == 2
    assert "*.txt matches 4 files" in err
