"""The Loading Dock's screens. The rules that they show are in `warehouse.breakout`."""

from collections.abc import Callable

from warehouse.breakout import BonusRound
from warehouse.modes.generated import fresh_seed
from warehouse.ui.breakout.bonus import BonusGame, BonusWelcome
from warehouse.ui.breakout.rules import DockWelcome
from warehouse.ui.breakout.whole_game import WholeGame
from warehouse.ui.shell.app import App

__all__ = ["offer_bonus", "open_dock"]


def open_dock(app: App, seed: int | None = None) -> None:
    """Say what to do, and then play a whole game."""
    way_out = ("Back" if app.scenes else "Exit to desktop", None)
    app.push(DockWelcome(app, lambda: app.push(WholeGame(app, seed)), way_out))


def offer_bonus(app: App, number: int, then: Callable[[int], None]) -> None:
    """Offer a bonus round. When it is over or skipped, tell `then` how many prizes it won."""
    game = BonusRound(fresh_seed(), number)
    app.push(BonusWelcome(app, lambda: app.push(BonusGame(app, game, then)), lambda: then(0), game))
