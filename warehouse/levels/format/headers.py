"""The headers of a level file: how each value is read and written."""

import re
from collections.abc import Callable
from typing import Any

from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.level import MOST_CELLS, ZONES, Setup
from warehouse.levels.moves import MOST_TICKS
from warehouse.levels.problem import quoted
from warehouse.rules import UPGRADES, Cell, Direction, SpawningMonster, TimeBombMonster

MOST_SEED = 2**64 - 1
_AT = re.compile(r"(?:at|under)\W*?(-?[0-9]{1,9})\s*[,\s]\s*(-?[0-9]{1,9})\W*")
_UNREADABLE = re.compile("[\0-\x08\n\r\x0e-\x1f]")
_SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def number(least: int, most: int) -> Callable[[str], int]:
    """Return a reader of whole numbers within a range."""

    def read(text: str) -> int:
        if not (re.fullmatch(r"[+-]?[0-9]{1,30}", text) and least <= int(text) <= most):
            raise ValueError(f"{quoted(text)} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _direction(text: str) -> Direction:
    if text.upper() not in Direction.__members__:
        raise ValueError(
            f"{quoted(text)} is not a direction: use {' '.join(Direction.__members__)}"
        )
    return Direction[text.upper()]


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError(f"{quoted(text)} is neither yes nor no")
    return _SWITCH[text.lower()]


def _zone(text: str) -> str:
    zone = "-".join(text.lower().replace("-", " ").split()).removeprefix("the-")
    if zone not in ZONES:
        raise ValueError(f"{quoted(text)} is not a zone: use {', '.join(ZONES)}")
    return zone


def _challenge(text: str) -> Challenge:
    name, _, count = " ".join(text.lower().split()).partition(" ")
    if name not in WORDS:
        raise ValueError(f"{quoted(text)} is not a challenge: use {', '.join(WORDS)}")
    if ("{}" in WORDS[name]) != bool(count):
        raise ValueError(f"{name} takes no number" if count else f"give a number, as in '{name} 3'")
    return Challenge(name, number(1, MOST_CELLS)(count) if count else 0)


def _upgrades(text: str) -> tuple[str, ...]:
    words = tuple(dict.fromkeys(text.lower().replace(",", " ").split()))
    for word in words:
        if word not in UPGRADES:
            raise ValueError(f"{quoted(word)} is not an upgrade: use {', '.join(UPGRADES)}")
    return words


FREE_TEXT = ("title", "tip")
READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(FREE_TEXT, str),
    "players": number(1, 2),
    "lives": number(1, MOST_TICKS),
    "teleports": number(0, MOST_TICKS),
    "trap-time": number(1, MOST_TICKS),
    "bomb-time": number(TimeBombMonster.FUSE_TICKS + 1, MOST_TICKS),
    "pull": _switch,
    "turn-based": _switch,
    "delay": number(1, MOST_TICKS),
    "heading": _direction,
    "seed": number(-MOST_SEED, MOST_SEED),
    "par": number(1, MOST_TICKS),
    "challenge": _challenge,
    "zone": _zone,
    "nest-time": number(SpawningMonster.SWELL_TICKS + 1, MOST_TICKS),
    "upgrades": _upgrades,
    "boss-patterns": _switch,
    "live-traps": _switch,
}
"""Each plain header, with the function that reads its value or raises ValueError."""
FORMAT, MOVES, AT, UNDER, WAVE = "format", "moves", "at", "under", "wave"
FIRST_FORMATS = {
    **dict.fromkeys(("challenge", "zone", "nest-time", "upgrades", UNDER, WAVE), 2),
    **dict.fromkeys(("boss-patterns", "live-traps"), 3),
}
"""In an older format each of these is an unknown header, as it always was."""


def field_of(header: str) -> str:
    """Return the name of the Level field that a header sets."""
    return header.replace("-", "_")


def write_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple) and not isinstance(value, Challenge):
        return ", ".join(value)
    return value.name if isinstance(value, Direction) else _UNREADABLE.sub(" ", str(value))


def read_cell(key: str) -> Cell:
    """Read `at X,Y` or `under X,Y`."""
    match = _AT.fullmatch(key.lower()[:80])
    if not match:
        example = "under 3,0: ~" if key.lower().startswith(UNDER) else "at 3,0: NW 2"
        raise ValueError(f"{quoted(key)} needs a column and a row, as in '{example}'")
    return Cell(int(match[1]), int(match[2]))


def read_setup(text: str) -> Setup:
    """Read a heading, a delay or both, in either order."""
    words = text.replace(",", " ").split()[:3]  # One too many is enough.
    headings = [_direction(word) for word in words if word.isalpha()]
    delays = [READERS["delay"](word) for word in words if not word.isalpha()]
    if not words or len(headings) > 1 or len(delays) > 1:
        raise ValueError("give one heading, one delay or one of each, as in 'at 3,0: NW 2'")
    return Setup(next(iter(headings), None), next(iter(delays), None))
