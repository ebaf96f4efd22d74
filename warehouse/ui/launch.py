"""The ways into the window, one for each command."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from warehouse.levels import Level
from warehouse.modes import Mode, Session, SingleLevelMode
from warehouse.modes.migration import update_results
from warehouse.modes.own import OwnLevels
from warehouse.profile import Profile
from warehouse.rules import ComputerPlayer, KeyboardPlayer
from warehouse.ui.breakout import open_dock
from warehouse.ui.editor import offer_rescues, open_editor
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play import start
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.shell.app import App


def title() -> None:
    def open_title(app: App) -> None:
        app.push(TitleScene(app))
        offer_rescues(app)

    _run(open_title)


def play(what: Mode | OwnLevels, record_to: Path | None = None) -> None:
    """Play at once: a mode, or a file from where the player has got to. No saved game is lost."""

    def open_game(app: App) -> None:
        results = app.profile.results()
        mode = what if isinstance(what, Mode) else what.mode_at(what.next_number(results))
        if earlier := [saved for saved in app.profile.saved_games() if saved.slot == mode.slot]:
            app.toasts.show(f"An earlier game is kept under Saved games: {earlier[0].detail}.")
        start.play(app, Session(app.profile, mode, record_to=record_to))

    _run(open_game)


def play_level(level: Level, driver: type[ComputerPlayer] | None = None) -> None:
    """Play a program's level, or watch its driver play. Neither earns anything."""
    mode = SingleLevelMode(level, f"Driven by {driver.__name__}" if driver else "")
    _run(lambda app: start.play(app, Session(app.profile, mode, player=driver or KeyboardPlayer)))


def replay(level: Level) -> None:
    _run(lambda app: app.push(ReplayScene(app, level)))


def demo(level_id: str) -> None:
    _run(lambda app: app.push(DemoScene(app, level_id)))


def edit(path: Path | None, number: int | None = None) -> None:
    _run(lambda app: open_editor(app, path, number))


def breakout(seed: int | None) -> None:
    _run(lambda app: open_dock(app, seed))


def _run(open_first_scene: Callable[[App], object]) -> None:
    try:
        with closing(Profile.open()) as profile:
            update_results(profile)
            app = App(profile, start.open_file, start.play_from)
            open_first_scene(app)
            app.run()
    finally:
        pygame.display.quit()  # Not pygame.quit(): the fonts in use must last for another call.
