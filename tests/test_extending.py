"""The code of docs/extending.md, run as a reader would: from a file outside the package."""

import re
import subprocess
import sys

from tests.real_window import ROOT

DRIVER = """
import runpy, sys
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
for App.run, sys.argv in ((play, [script]), (paint, [script, level])):
    runpy.run_path(script, run_name="__main__")
"""


def test_the_pages_monster_and_floor_play_and_can_be_painted(tmp_path):
    page = (ROOT / "docs" / "extending.md").read_text("utf-8")
    for name, code in re.findall(r"as `(\S+)`:\s+```\w+\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(code, "utf-8")
    command = [sys.executable, "-c", DRIVER, tmp_path / "mine.py", tmp_path / "first.txt"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.endswith(f"1 blunt {(tmp_path / 'spikes').resolve()}\n"), run.stderr
    assert ".@HJ." in (tmp_path / "first.txt").read_text("utf-8")
