"""The Loading Dock's screens."""

from collections.abc import Callable

from ..app import App


def open_dock(app: App, seed: int | None = None) -> None:
    raise NotImplementedError


def offer_bonus(app: App, number: int, then: Callable[[bool], None]) -> None:
    raise NotImplementedError
