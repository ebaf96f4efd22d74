"""The ways into the window, one for each command."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from warehouse.levels import Level
from warehouse.modes import Run, level_run
from warehouse.modes.own import OwnLevels
from warehouse.profile import Profile
from warehouse.ui.breakout import open_dock
from warehouse.ui.editor import offer_rescues, open_editor
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.demo import DemoScene
from warehouse.ui.play.files import open_file
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import play_from, start_without_asking
from warehouse.ui.shell.app import App


def title() -> None:
    def open_title(app: App) -> None:
        app.push(TitleScene(app))
        offer_rescues(app)

    _run(open_title)


def play_own(own: OwnLevels, record_to: Path | None) -> None:
    _run(lambda app: start_without_asking(app, own.resumed(app.profile.results()), record_to))


def play_level(level: Level) -> None:
    play_run(level_run(level), None)


def replay(level: Level) -> None:
    _run(lambda app: app.push(ReplayScene(app, level)))


def demo(level_id: str) -> None:
    _run(lambda app: app.push(DemoScene(app, level_id)))


def edit(path: Path | None, number: int | None = None) -> None:
    _run(lambda app: open_editor(app, path, number))


def breakout(seed: int | None) -> None:
    _run(lambda app: open_dock(app, seed))


def play_run(run: Run, record_to: Path | None) -> None:
    _run(lambda app: start_without_asking(app, run, record_to))


def _run(open_first_scene: Callable[[App], object]) -> None:
    try:
        with closing(Profile.open()) as profile:
            app = App(profile, open_file, play_from)
            open_first_scene(app)
            app.run()
    finally:
        pygame.display.quit()  # Not pygame.quit(): the fonts in use must last for another call.
