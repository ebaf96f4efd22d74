"""`--mod`, and the levels that need a programmer's own classes."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.real_window import ROOT
from warehouse import LevelError, Monster, read_level
from warehouse.levels import write_level
from warehouse.rules import KINDS

MOD = """\
from warehouse import Direction, Monster


class LeapingMonster(Monster):
    symbol, name = "L", "Leaper"

    def steer(self, stage):
        return Direction.W
"""
LEVEL = "format: 3\nneeds: L LeapingMonster\ndelay: 1\nmoves: .\n\n@$$$..L\n.......\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(KINDS, "maps", [{}, KINDS.maps[1]])
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "leap.py").write_text(MOD)
    (tmp_path / "leap.txt").write_text(LEVEL)


@pytest.mark.parametrize("words", ["simulate --mod leap.py", "--mod leap.py simulate"])
def test_a_mod_gives_a_level_its_classes(run, words):
    assert json.loads(run(*words.split(), "leap.txt", "--json")[1])["map"][0] == "@$$$.L."


@pytest.mark.parametrize("command", ["play", "replay", "simulate", "solve", "edit", "check"])
def test_without_its_mod_a_level_is_refused_though_the_mod_is_beside_it(run, command):
    code, out, errors = run(command, "leap.txt")
    assert (code, dict(KINDS.maps[0])) == (1, {})
    assert "missing LeapingMonster (L): start the game with --mod FILE.py" in out + errors


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "cannot read the mod bad.py: No such file"),
        ("x = 1\nclass A(\n", "bad.py, line 2: SyntaxError"),
        ("\nimport no_such_thing", "bad.py, line 2: ModuleNotFoundError: No module named"),
        ("def f():\n    1 / 0\nf()", "bad.py, line 2: ZeroDivisionError"),
        ("raise SystemExit(0)", "bad.py, line 1: SystemExit"),
        ("\0", "bad.py"),
        (MOD.replace('"L"', '"@"'), "bad.py, line 4: LeapingMonster: the symbol '@'"),
    ],
)
def test_a_mod_that_cannot_be_run_gives_one_line(run, tmp_path, text, message):
    if text:
        (tmp_path / "bad.py").write_text(text)
    code, out, errors = run("simulate", "corner.txt", "--mod", "leap.py", "--mod", "bad.py")
    assert (code, out, errors.count("\n"), message in errors) == (1, "", 1, True)


@pytest.mark.parametrize("command", ["simulate", "solve", "check"])
def test_an_error_in_a_hook_names_the_class_the_file_and_the_line(run, tmp_path, command):
    (tmp_path / "leap.py").write_text(MOD.replace("Direction.W", "1 / 0"))
    code, out, errors = run(command, "leap.txt", "--mod", "leap.py")
    [line] = (out + errors).splitlines()
    assert (code, "LeapingMonster.steer, leap.py line 8: ZeroDivisionError" in line) == (1, True)


def test_a_misspelt_hook_is_a_warning(run, tmp_path):
    (tmp_path / "leap.py").write_text(MOD.replace("steer", "stear"))
    code, _, errors = run("simulate", "leap.txt", "--mod", "leap.py")
    assert (code, errors.count("\n")) == (0, 1)
    assert errors.startswith(
        "leap.py, line 4: warning: LeapingMonster: the game never uses 'stear'"
    )


@pytest.mark.parametrize("text", ["@$L", "format: 2\n@$L", "wave: 30 L\n@$/"])
def test_what_the_game_writes_names_the_classes_and_scores_as_before(text):
    type("LeapingMonster", (Monster,), {"symbol": "L"})
    level = read_level(text)
    written = write_level(level)
    assert "format: 3\nneeds: L LeapingMonster\n" in written
    assert read_level(written) == level
    KINDS.maps[0].clear()
    type("LeapingMonster", (Monster,), {"symbol": "J"})
    with pytest.raises(LevelError, match=r"missing LeapingMonster \(L\)"):
        read_level(written)


def test_a_checkout_runs_a_mod_from_any_folder_with_no_other_package(tmp_path):
    shutil.move(tmp_path / "leap.py", tmp_path / "random.py")  # It must hide no library.
    command = [sys.executable, "-S", ROOT / "warehouse", "check", "leap.txt", "--mod", "random.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
