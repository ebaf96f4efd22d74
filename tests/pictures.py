"""Remake the screenshots in docs/pictures/: python -m tests.pictures"""

import os
from tempfile import TemporaryDirectory

from tests.real_window import ROOT
from tests.ui.breakout import pictures as dock
from tests.user import User
from warehouse.autopilot.search import TIME_LIMIT, solve
from warehouse.levels.packs import HOME, level_ids
from warehouse.modes import run_of
from warehouse.rules import EventKind
from warehouse.ui.editor import open_editor
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import start

FOLDER = ROOT / "docs" / "pictures"


def title(user):
    user.app.push(TitleScene(user.app))
    user.wait(5)


def classic(user):
    """The autopilot's game, just after it has closed its first trap."""
    run = run_of("classic", 1, seed=3)
    moves, stage = solve(run.level.build(), TIME_LIMIT), run.level.build()
    while EventKind.SURROUNDED not in (event.kind for event in stage.step(*moves[stage.tick])):
        pass
    start(user.app, run, moves[: stage.tick])
    user.tap("space")
    user.wait(0.6)


def levels(user):
    for level_id in level_ids("campaign")[:6]:
        run = run_of(level_id, 1)
        start(user.app, run, run.level.moves).session.finish()
    user.app.push(PickerScene(user.app, "campaign"))
    user.tap("left")
    user.wait(2)


def puzzle(user):
    start(user.app, run_of("puzzles/12", 1))
    user.tap("h")
    user.wait(0.2)


def editor(user):
    open_editor(user.app, HOME / "campaign" / "12.txt")
    user.wait(0.5)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WAREHOUSE_WARS_HOME=home
        )
        with User() as user:
            user.resize(1280, 720)
            for stage_it in (title, classic, levels, puzzle, editor):
                stage_it(user)
                user.save_picture(FOLDER / f"{stage_it.__name__}.png")
                user.app.scenes.clear()
            dock.make(user, FOLDER)
