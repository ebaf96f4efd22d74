"""Starting a game."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from warehouse.levels.format.reader import Reading
from warehouse.levels.moves import Turn
from warehouse.modes import Run, Session, file_run
from warehouse.ui.play.live import LivePlay
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.turns import TurnPlay
from warehouse.ui.play.ways_on import WaysOn
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.loading import open_level


def start(
    app: App, run: Run, opening: Iterable[Turn] = (), record_to: Path | None = None
) -> PlayScene:
    """Play a run from after the `opening` moves."""
    return play(app, Session(app.profile, run, opening, record_to))


def play(app: App, session: Session) -> PlayScene:
    """Open a session's game, in real time or by turns."""
    scene = _scene_for(app, session)
    app.push(scene)
    WaysOn(app, session, _scene_for).open()
    return scene


def _scene_for(app: App, session: Session) -> PlayScene:
    is_turn_based = session.game.level.turn_based or app.settings.turn_based
    scene_class = TurnPlay if is_turn_based else LivePlay
    return scene_class(app, session, _scene_for)


def open_file(app: App, path: Path) -> None:
    """Play a level file, or say why it cannot be read."""

    def begin(reading: Reading) -> None:
        players = max(reading.level.players, app.players)
        start(app, file_run(replace(reading.level, players=players), path))

    open_level(app, path, begin)
