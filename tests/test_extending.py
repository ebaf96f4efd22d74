"""The code of docs/extending.md, run as a reader would: from a file outside the package."""

import re
import subprocess
import sys
from inspect import signature

import warehouse
from tests.real_window import ROOT

DRIVER = """
import runpy, sys
from warehouse.cli import main
from warehouse.ui.graphics import art
from warehouse.ui.shell.app import App

def play(app):
    stage = app.scene.game.stage
    app.scene.press("space")
    for _ in range(20):
        app.frame(0.1)
    [spikes] = stage.floors.values()
    print(len(stage.monsters), spikes.appearance, art.icon_of(type(spikes)))

def paint(app):
    for key in ("right", "h", "space", "right", "j", "space", "ctrl+S"):
        app.scene.press(key)
        app.scene.release(key)
        app.frame(0.1)

script, level = sys.argv[1:]
App.run = play
runpy.run_path(script, run_name="__main__")
App.run = paint
main(["edit", level, "--mod", script])
"""


def test_the_pages_monster_and_floor_play_and_can_be_painted(tmp_path):
    page = (ROOT / "docs" / "extending.md").read_text("utf-8")
    for name, code in re.findall(r"as `(\S+)`:\s+```\w+\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(code, "utf-8")
    command = [sys.executable, "-c", DRIVER, tmp_path / "mine.py", tmp_path / "first.txt"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.endswith(f"1 blunt {(tmp_path / 'spikes').resolve()}\n"), run.stderr
    assert ".@HJ." in (tmp_path / "first.txt").read_text("utf-8")


def test_the_table_of_hooks_gives_their_real_signatures():
    page = (ROOT / "docs" / "extending.md").read_text("utf-8")
    table = page.partition("\n## Hooks")[2].partition("\n## ")[0]
    rows, owner = re.findall(r"^\|(.*?)\| `(\w+)\((.*?)\)", table, re.M), None
    assert len(rows) > 20
    for name, hook, parameters in rows:
        owner = getattr(warehouse, name.strip(" `").replace("Any", "Floor"), owner)
        assert list(signature(getattr(owner, hook)).parameters)[1:] == parameters.split(", ")
