"""Starting a game."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from warehouse.levels import Level, LevelError, write_level
from warehouse.levels.format.reader import read_file
from warehouse.levels.moves import Turn
from warehouse.ui.play.live import LivePlay
from warehouse.ui.play.runs import Run
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.turns import TurnPlay
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog


def start(app: App, run: Run, opening: Iterable[Turn] = ()) -> PlayScene:
    """Play a run, in real time or by turns, from after the `opening` moves."""
    app.push(scene := _scene_for(app, run, opening))
    return scene


def _scene_for(app: App, run: Run, opening: Iterable[Turn] = ()) -> PlayScene:
    pace = TurnPlay if run.level.turn_based or app.settings.turn_based else LivePlay
    return pace(app, run, opening, lambda: _scene_for(app, run))


def own_id(level: Level) -> str:
    """Name a player's level by its content, so that a changed level has no old results."""
    bare = replace(level, title="", tip="", notes=(), moves=(), players=1)
    return f"own/{crc32(write_level(bare).encode()):08x}"


def open_file(app: App, path: Path) -> None:
    """Play a level file, or say why it cannot be read."""
    try:
        level = read_file(path).level
    except LevelError as error:
        app.push(Dialog(app, "Cannot open that", error.problem.describe(path.name)))
    else:
        players = max(level.players, app.players)
        start(app, file_run(replace(level, players=players), path))


def file_run(level: Level, path: Path) -> Run:
    """Return a run of the level from a file. Without a title, it goes by the file's name."""
    return Run(replace(level, title=level.title or path.stem), path.name, own_id(level))
