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
    """Keeps pictures. When it is full, the oldest goes, unless it has been used since its turn."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[object, Surface] = OrderedDict()
        self._used: set[Surface] = set()
        self._bytes = 0

    def __contains__(self, key: object) -> bool:
        return key in self._pictures

    def find(self, key: object) -> Surface | None:
        if picture := self._pictures.get(key):
            self._used.add(picture)
        return picture

    def fetch(self, key: object, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    def keep(self, key: object, picture: Surface) -> Surface:
        self._bytes += _weight(picture)
        while self._bytes > _budget() and self._pictures:
            self._spare_or_drop(*self._pictures.popitem(last=False))
        self._pictures[key] = picture
        return picture

    def _spare_or_drop(self, key: object, picture: Surface) -> None:
        if picture in self._used:
            self._used.remove(picture)
            self._pictures[key] = picture
        else:
            self._bytes -= _weight(picture)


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
