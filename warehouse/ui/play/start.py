"""Starting a game."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from warehouse import modes
from warehouse.levels import Level
from warehouse.levels.format.reader import Reading
from warehouse.levels.moves import Turn
from warehouse.modes import Run, Session, own_id
from warehouse.ui.play.live import LivePlay
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.turns import TurnPlay
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.loading import open_level

__all__ = ["file_run", "open_file", "own_id", "play", "start"]


def start(
    app: App, run: Run, opening: Iterable[Turn] = (), record_to: Path | None = None
) -> PlayScene:
    """Play a run from after the `opening` moves."""
    session = Session(app.profile, run, opening, record_to or vars(run).get("record_to"))
    if note_win := getattr(run, "note_win", None):
        vars(session)["keep_win"] = lambda: note_win(session.game)
    return play(app, session)


def play(app: App, session: Session) -> PlayScene:
    """Open a session's game, in real time or by turns."""
    scene = _scene_for(app, session)
    app.push(scene)
    return scene


def _scene_for(app: App, session: Session) -> PlayScene:
    is_turn_based = session.game.level.turn_based or app.settings.turn_based
    scene_class = TurnPlay if is_turn_based else LivePlay
    return scene_class(app, session, _scene_for)


def file_run(level: Level, path: Path) -> Any:
    return modes.file_run(level, path)


def open_file(app: App, path: Path) -> None:
    """Play a level file, or say why it cannot be read."""

    def begin(reading: Reading) -> None:
        players = max(reading.level.players, app.players)
        start(app, file_run(replace(reading.level, players=players), path))

    open_level(app, path, begin)
