"""The Loading Dock's screens. The rules that they show are in `warehouse.breakout`."""

from collections.abc import Callable

from warehouse.ui.breakout.games import BonusGame, WholeGame
from warehouse.ui.breakout.rules_page import RulesPage
from warehouse.ui.shell.app import App

__all__ = ["offer_bonus", "open_dock"]


def open_dock(app: App, seed: int | None = None) -> None:
    """Explain the rules, and then play a whole game."""

    def play() -> None:
        app.replace(WholeGame(app, seed))

    app.push(RulesPage(app, [("Play", play), ("Back" if app.scenes else "Quit", app.pop)]))


def offer_bonus(app: App, number: int, then: Callable[[bool], None]) -> None:
    """Offer one level. When it is over or skipped, tell `then` whether it was won."""

    def play() -> None:
        app.replace(BonusGame(app, number, then))

    def skip() -> None:
        app.pop()
        then(False)

    goal = "Break every crate in the Loading Dock to win a life for the next level."
    app.push(RulesPage(app, [("Play", play), ("Skip", skip)], "Bonus round!", goal))
