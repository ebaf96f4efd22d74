"""Remake the screenshots in docs/pictures/: python -m tests.pictures"""

import os
from tempfile import TemporaryDirectory

from tests.real_window import ROOT
from tests.ui.breakout import pictures as dock
from tests.ui.zones import pictures as zones
from tests.user import User
from warehouse.autopilot.search import TIME_LIMIT, solve
from warehouse.levels.packs import HOME, all_packs, level_ids
from warehouse.modes import Session, run_of
from warehouse.rules import BossMonster, EventKind
from warehouse.ui.editor import open_editor
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import play

FOLDER = ROOT / "docs" / "pictures"


def start(app, run, opening=()):
    """Play at once, whatever games the pictures before this one have left to continue."""
    play(app, Session(app.profile, run, opening))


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


def win(user, level_id, is_assisted=False):
    """Put a level's stored win in the profile."""
    run = run_of(level_id, 1)
    if is_assisted:
        run.score.assist()
    Session(user.app.profile, run, run.level.moves).finish()


def the_map(user):
    for number, level_id in enumerate(level_ids("siege")[:14], 1):
        win(user, level_id, is_assisted=number == 10)
    user.app.push(MapScene(user.app, all_packs()["siege"]))
    user.wait(0.5)


def entrance(user):
    start(user.app, run_of("siege/18", 1))
    user.wait(3, 0.25)


def boss(user):
    """The Serpent's stored win, at its highest multiplier while the boss is wounded and alive."""
    run = run_of("siege/12", 1)
    stage, drama = run.level.build(), {}
    for turn in run.level.moves[:-20]:
        stage.step(*turn)
        bosses = [monster for monster in stage.monsters if isinstance(monster, BossMonster)]
        is_fighting = any(each.anger and not each.ticks_to_miss for each in bosses)
        drama[stage.tick] = (is_fighting, stage.streak.multiplier, len(stage.monsters))
    start(user.app, run, run.level.moves[: max(drama, key=drama.get, default=0)])
    user.tap("space")
    user.wait(0.15)


def levels(user):
    for level_id in level_ids("campaign")[:6]:
        win(user, level_id)
    user.app.push(PickerScene(user.app, "campaign"))
    user.tap("left")
    user.wait(2)


def puzzle(user):
    start(user.app, run_of("puzzles/12", 1))
    user.tap("h", "h")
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
            for stage_it in (title, the_map, entrance, boss, classic, levels, puzzle, editor):
                stage_it(user)
                user.save_picture(FOLDER / f"{stage_it.__name__.removeprefix('the_')}.png")
                user.app.scenes.clear()
            zones.make(user, FOLDER)
            user.app.scenes.clear()
            dock.make(user, FOLDER)
