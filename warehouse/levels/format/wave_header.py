"""The `wave` header: `wave: 300 GGU` or `wave: clear GG at 0,3 delay 6`."""

import re

from warehouse.levels.format.headers import READERS, number
from warehouse.levels.level import Level, WavePlan
from warehouse.levels.moves import MOST_TICKS
from warehouse.levels.problem import quoted
from warehouse.rules import WARNING_TICKS, Cell, Door, Monster

MOST_WAVES, MOST_IN_A_WAVE = 100, 50
CLEAR = "clear"
read_wave_tick = number(WARNING_TICKS + 1, MOST_TICKS)
_WAVE = re.compile(
    r"(?P<when>[^\s,]+)[ ,]+(?P<who>.+?)"
    r"(?:[ ,]+at (?P<x>-?[0-9]{1,9}) ?[, ] ?(?P<y>-?[0-9]{1,9}))?(?:[ ,]+delay (?P<delay>\S+))?",
    re.IGNORECASE,
)
_LONGEST = 300


def read_wave(text: str) -> WavePlan:
    """Read a header's value, or raise ValueError. `check_wave` does what needs the map."""
    match = _WAVE.fullmatch(" ".join(text[:_LONGEST].split()))
    if not match:
        raise ValueError("give a tick or 'clear', and then monsters, as in 'wave: 300 GGU'")
    try:
        tick = None if match["when"].lower() == CLEAR else read_wave_tick(match["when"])
    except ValueError as error:
        raise ValueError(f"it must begin with 'clear' or a tick, and {error}") from None
    symbols = re.sub("[ ,]", "", match["who"])
    if len(symbols) > MOST_IN_A_WAVE or len(text) > _LONGEST:
        raise ValueError(f"it is over the limit of {MOST_IN_A_WAVE} monsters")
    door = Cell(int(match["x"]), int(match["y"])) if match["x"] else None
    return WavePlan(
        symbols, tick, door, READERS["delay"](match["delay"]) if match["delay"] else None
    )


def check_wave(plan: WavePlan, level: Level) -> WavePlan:
    """Return a wave with its symbols spelled properly, or raise ValueError if it cannot come."""
    monsters, doors = level.symbols_of(Monster), level.doors
    symbols = "".join(s if s in monsters else s.swapcase() for s in plan.symbols)
    if not monsters.issuperset(symbols):
        raise ValueError(
            f"{quoted(plan.symbols)} is not all monsters: give their symbols, as in "
            "'wave: clear GGU at 0,3 delay 6'"
        )
    if not doors:
        raise ValueError(f"there is no door to come in at: put {Door.symbol} on the map")
    if plan.door and plan.door not in doors:
        x, y = plan.door
        raise ValueError(f"there is no door at {x},{y} (columns and rows count from 0)")
    return plan._replace(symbols=symbols)


def write_wave(plan: WavePlan) -> str:
    words = [str(plan.tick or CLEAR), plan.symbols]
    if plan.door:
        words.append(f"at {plan.door.x},{plan.door.y}")
    if plan.delay:
        words.append(f"delay {plan.delay}")
    return " ".join(words)
