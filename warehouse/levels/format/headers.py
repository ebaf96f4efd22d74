"""The headers of a level file: their names, and how each value is read and written.

Each function that reads or checks a value raises ValueError, with the cause, if it is wrong.
"""

import re
from collections.abc import Callable
from typing import Any

from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.level import (
    FORKLIFTS,
    MOST_CELLS,
    NEWEST_FORMAT,
    ZONES,
    Level,
    Setup,
    WavePlan,
)
from warehouse.levels.moves import MOST_TICKS
from warehouse.levels.problem import quoted
from warehouse.rules import (
    KINDS,
    UPGRADES,
    WARNING_TICKS,
    Cell,
    Direction,
    Monster,
    SpawningMonster,
    TimeBombMonster,
    is_built_in,
)

MOST_SEED = 2**64 - 1
MOST_WAVES, MOST_IN_A_WAVE = 100, 50
_SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def number(least: int, most: int) -> Callable[[str], int]:
    """Return a reader of whole numbers within a range."""

    def read(text: str) -> int:
        if not (re.fullmatch(r"[+-]?[0-9]{1,30}", text) and least <= int(text) <= most):
            raise ValueError(f"{quoted(text)} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _direction(text: str) -> Direction:
    names = Direction.__members__
    if text.upper() not in names:
        raise ValueError(f"{quoted(text)} is not a direction: use {' '.join(names)}")
    return names[text.upper()]


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError(f"{quoted(text)} is neither yes nor no")
    return _SWITCH[text.lower()]


def _one_of(choices: tuple[str, ...], noun: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        choice = "-".join(text.lower().replace("-", " ").split()).removeprefix("the-")
        if choice not in choices:
            raise ValueError(f"{quoted(text)} is not a {noun}: use {', '.join(choices)}")
        return choice

    return read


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
    "zone": _one_of(ZONES, "zone"),
    "nest-time": number(SpawningMonster.SWELL_TICKS + 1, MOST_TICKS),
    "upgrades": _upgrades,
    "boss-patterns": _switch,
    "live-traps": _switch,
    "forklift": _one_of(FORKLIFTS, "forklift"),
}
"""Each header that sets the Level field of the same name, with the reader of its value."""
FORMAT, MOVES, AT, UNDER, WAVE = "format", "moves", "at", "under", "wave"
NEEDS, SCORING = "needs", "scoring"
FIRST_FORMATS = {
    **dict.fromkeys(("challenge", "zone", "nest-time", "upgrades", UNDER, WAVE), 2),
    **dict.fromkeys(("boss-patterns", "live-traps", "forklift", NEEDS, SCORING), 3),
}
"""In an older format each of these is an unknown header."""
ALWAYS_WRITTEN = ("lives", "teleports", "trap-time", "bomb-time", "seed")
"""Written even at their defaults, so that retuning a default changes no recording."""


def name_of(key: str, version: int = NEWEST_FORMAT) -> str:
    """Return the proper name of a header, however it is spelled, or nothing if it is unknown."""
    name = "-".join(key.lower().replace("_", " ").replace("-", " ").split())
    if name not in (*READERS, FORMAT, MOVES, WAVE, NEEDS, SCORING):
        found = re.match(rf"{AT}(?![a-z])|{UNDER}(?![a-z])(?!-[a-z])", name)
        name = found[0] if found else ""
    return name if version >= FIRST_FORMATS.get(name, 1) else ""


def field_of(header: str) -> str:
    """Return the name of the Level field that a header sets."""
    return header.replace("-", "_")


def write_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Direction):
        return value.name
    if isinstance(value, tuple) and not isinstance(value, Challenge):
        return ", ".join(value)
    return re.sub("[\0-\x08\n\r\x0e-\x1f]", " ", str(value))


def read_format(text: str) -> int:
    version = number(1, MOST_TICKS)(text)
    if version > NEWEST_FORMAT:
        cause = f"format {version} needs a newer Warehouse Wars: this one reads {NEWEST_FORMAT}"
        raise ValueError(cause)
    return version


_KEY_WITH_CELL = re.compile(r"(?:at|under)\W*?(-?[0-9]{1,9})\s*[,\s]\s*(-?[0-9]{1,9})\W*")


def read_cell(key: str) -> Cell:
    """Read `at X,Y` or `under X,Y`."""
    match = _KEY_WITH_CELL.fullmatch(key.lower()[:80])
    if not match:
        example = "under 3,0: ~" if key.lower().startswith(UNDER) else "at 3,0: NW 2"
        raise ValueError(f"{quoted(key)} needs a column and a row, as in '{example}'")
    return Cell(int(match[1]), int(match[2]))


def read_setup(text: str) -> Setup:
    """Read a heading, a delay or both, in either order."""
    words = text.replace(",", " ").split()
    headings = [_direction(word) for word in words if word.isalpha()]
    delays = [READERS["delay"](word) for word in words if not word.isalpha()]
    if not words or len(headings) > 1 or len(delays) > 1:
        raise ValueError("give one heading, one delay or one of each, as in 'at 3,0: NW 2'")
    return Setup(next(iter(headings), None), next(iter(delays), None))


read_wave_tick = number(WARNING_TICKS + 1, MOST_TICKS)
_WAVE = re.compile(
    r"(?P<when>[^\s,]+)[ ,]+(?P<who>.+?)"
    r"(?:[ ,]+at (?P<x>-?[0-9]{1,9}) ?[, ] ?(?P<y>-?[0-9]{1,9}))?(?:[ ,]+delay (?P<delay>\S+))?",
    re.IGNORECASE,
)
_LONGEST_WAVE = 300  # Characters.
_WORD_IN_WAVE = re.compile(r"(?!(.)\1)(?=.*[aeiouy])[a-z]{3,}|a[nt]|o[fnr]|to")
_SYMBOLS_FIRST = ("EGG", "EGGS", "RAM")
"""These spell names, but are likely waves too."""


def read_wave(text: str, level: Level, is_saved: bool = False) -> WavePlan:
    """Read `300 GGU` or `clear GG at 0,3 delay 6`. In a saved file, capitals are always symbols."""
    match = _WAVE.fullmatch(" ".join(text[:_LONGEST_WAVE].split()))
    if not match:
        raise ValueError("give a tick or 'clear', and then monsters, as in 'wave: 300 GGU'")
    try:
        tick = None if match["when"].lower() == "clear" else read_wave_tick(match["when"])
    except ValueError as error:
        raise ValueError(f"it must begin with 'clear' or a tick, and {error}") from None
    groups = match["who"].replace(",", " ").split()
    if sum(map(len, groups)) > MOST_IN_A_WAVE or len(text) > _LONGEST_WAVE:
        raise ValueError(f"it is over the limit of {MOST_IN_A_WAVE} monsters")
    symbols = "".join(_read_monsters(group, level, is_saved) for group in groups)
    door = Cell(int(match["x"]), int(match["y"])) if match["x"] else None
    delay = READERS["delay"](match["delay"]) if match["delay"] else None
    return WavePlan(symbols, tick, door, delay)


def _read_monsters(text: str, level: Level, is_saved: bool) -> str:
    """Read a run of symbols. Most words could pass for one, so a word is refused."""
    monsters = level.symbols_of(Monster)
    is_symbols = text in _SYMBOLS_FIRST or (is_saved and text.isupper())
    if (named := _monster_named(text, level)) and not is_symbols:
        raise ValueError(f"{quoted(text)} is a name: give the monster's symbol, {named}")
    is_word = _WORD_IN_WAVE.fullmatch(text.lower()) and not text.isupper()
    if is_word and not monsters.issuperset(text):
        raise ValueError(f"{quoted(text)} is a word: give symbols in capitals, as in 'GGU'")
    symbols = "".join(symbol if symbol in monsters else symbol.swapcase() for symbol in text)
    if not monsters.issuperset(symbols):
        example = "wave: clear GGU at 0,3 delay 6"
        raise ValueError(f"{quoted(text)} is not all monsters: give symbols, as in '{example}'")
    return symbols


def _monster_named(text: str, level: Level) -> str:
    """Return the symbol of the monster that a word names, in the singular or plural, if any."""
    names = {level.kinds[symbol].name.lower(): symbol for symbol in level.symbols_of(Monster)}
    word = text.lower() if len(text) > 1 else ""
    return names.get(word) or names.get(word.removesuffix("s"), "")


def write_wave(plan: WavePlan, level: Level) -> str:
    words = [str(plan.tick or "clear")]
    words += list(plan.symbols) if _monster_named(plan.symbols, level) else [plan.symbols]
    if plan.door:
        words.append(f"at {plan.door.x},{plan.door.y}")
    if plan.delay:
        words.append(f"delay {plan.delay}")
    return " ".join(words)


def check_needs(text: str) -> None:
    """Check that the classes in `L LeapingMonster, 4 WayOut` are defined, with those symbols."""
    entries = [entry.split() for entry in re.split(r"(?<=\w),", text)]
    if any(len(entry) != 2 for entry in entries):
        raise ValueError("give each class after its symbol, as in 'needs: L LeapingMonster'")
    own = {(symbol, kind.__name__) for symbol, kind in KINDS.items() if not is_built_in(kind)}
    if missing := [f"{name} ({symbol})" for symbol, name in entries if (symbol, name) not in own]:
        raise ValueError(
            f"missing {', '.join(missing)[:200]}: start the game with --mod FILE.py, "
            "naming the file that has the code"
        )


def write_needs(level: Level) -> str:
    """List the programmer's own classes that a level uses."""
    used = "".join([*level.rows, *level.under.values(), *(plan.symbols for plan in level.waves)])
    own = [(s, kind) for s, kind in level.kinds.items() if s in used and not is_built_in(kind)]
    return ", ".join(f"{symbol} {kind.__name__}" for symbol, kind in sorted(own))
