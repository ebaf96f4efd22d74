"""The one cache of pictures. When it is full, the least recently used is dropped."""

from collections import OrderedDict
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

import pygame
from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")
LEAST_BUDGET = 44 * 2**20
WINDOWFULS = 5  # Pictures grow with the window, so the cache holds this many times its pixels.
OVERHEAD = 1024  # Bytes for a key and its bookkeeping, so that tiny pictures count too.

_pictures: OrderedDict[object, Surface] = OrderedDict()
_bytes = 0


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws. Callers must not draw on the result."""

    @wraps(make)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        key = (make, args, *named.items())
        if (picture := _pictures.get(key)) is None:
            return _store(key, make(*args, **named))
        _pictures.move_to_end(key)
        return picture

    return fetch


def per_class(find: Callable[[type], T]) -> Callable[[type], T]:
    """Remember an answer for each class. mypy refuses a class as a key of `cache` itself."""
    return cache(find)


def _store(key: object, picture: Surface) -> Surface:
    global _bytes
    window = pygame.display.get_surface()
    budget = max(LEAST_BUDGET, WINDOWFULS * _weight(window) if window else 0)
    _bytes += _weight(picture)
    while _bytes > budget and _pictures:
        _bytes -= _weight(_pictures.popitem(last=False)[1])
    _pictures[key] = picture
    return picture


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + OVERHEAD
