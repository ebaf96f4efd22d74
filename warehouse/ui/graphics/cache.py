"""One store for every picture that is costly to make, in memory that suits the window."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import pygame
from pygame import Surface

P = ParamSpec("P")
LEAST_BUDGET = 44 * 2**20
WINDOWFULS = 4  # Pictures grow with the window, so the store holds this many times its pixels.
OVERHEAD = 1024  # Bytes for a key and its bookkeeping, so that tiny pictures count too.


class PictureStore:
    """Keeps the pictures that were used last."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[object, Surface] = OrderedDict()
        self._bytes = 0

    def __contains__(self, key: object) -> bool:
        return key in self._pictures

    def fetch(self, key: object, make: Callable[[], Surface]) -> Surface:
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = make()
        self._bytes += _weight(picture)
        while self._bytes > _budget() and len(self._pictures) > 1:
            self._bytes -= _weight(self._pictures.popitem(last=False)[1])
        return picture


store = PictureStore()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws. Callers must not draw on the result."""

    @wraps(make)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        return store.fetch((make, args, *named.items()), lambda: make(*args, **named))

    return fetch


def _budget() -> int:
    window = pygame.display.get_surface()
    return max(LEAST_BUDGET, WINDOWFULS * _weight(window) if window else 0)


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + OVERHEAD
