"""The Loading Dock's screens. The rules that they show are in `warehouse.breakout`."""

from warehouse.ui.breakout.games import offer_bonus, open_dock

__all__ = ["offer_bonus", "open_dock"]
