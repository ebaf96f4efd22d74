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
    """Keeps pictures. When it is full, the one that has gone longest unused is dropped."""

    def __init__(self) -> None:
        self._pictures: dict[object, Surface] = {}
        self._keys_of: OrderedDict[Surface, set[object]] = OrderedDict()
        """In order of use. A picture is quicker to look up than its key."""
        self._bytes = 0

    def find(self, key: object) -> Surface | None:
        if picture := self._pictures.get(key):
            self._keys_of.move_to_end(picture)
        return picture

    def fetch(self, key: object, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    def keep(self, key: object, picture: Surface) -> Surface:
        if picture not in self._keys_of:
            self._bytes += _weight(picture)
            while self._bytes > _budget() and self._keys_of:
                self._drop(*self._keys_of.popitem(last=False))
        self._keys_of.setdefault(picture, set()).add(key)
        self._pictures[key] = picture
        return picture

    def _drop(self, picture: Surface, keys: set[object]) -> None:
        self._bytes -= _weight(picture)
        for key in keys:
            del self._pictures[key]


store = PictureStore()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws. Callers must not draw on the result."""

    @wraps(make)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        key = (make, args, *named.items()) if named else (make, args)
        return store.find(key) or store.keep(key, make(*args, **named))

    return fetch


def _budget() -> int:
    window = pygame.display.get_surface()
    return max(LEAST_BUDGET, WINDOWFULS * _weight(window) if window else 0)


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + OVERHEAD
