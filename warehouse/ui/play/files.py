"""Playing a file that is dropped on the window, or chosen among the player's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from warehouse.levels.format.level_file import LevelFile
from warehouse.modes import Mode
from warehouse.modes.own import OwnLevels
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import loading


def open_file(app: App, path: Path) -> None:
    """Play a level, or a pack from where the player has got to, or say why it cannot be read."""
    open_own(app, path, partial(resume, app))


def open_own(app: App, path: Path, then: Callable[[OwnLevels], object]) -> None:
    """Read a file and pass it on. Two play every level together, and one plays each as written."""
    players = app.players if app.players > 1 else None

    def read() -> OwnLevels:
        return OwnLevels(LevelFile.open(path), players).check()

    loading.load(app, path.name, read, loading.size_of(path), then)


def resume(app: App, own: OwnLevels) -> None:
    play_own(app, own, own.next_number(app.profile.results()))


def play_own(app: App, own: OwnLevels, number: int) -> None:
    def begin(mode: Mode) -> None:
        start(app, mode)
        if own.file.is_sokoban(number):
            app.toasts.show("This looks like Sokoban. Here there are monsters in place of goals.")

    loading.load(app, own.path.name, partial(own.mode_at, number), 0, begin)
