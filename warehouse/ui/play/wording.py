"""How the screens put levels, counts and times into words."""

from warehouse.gameplay.stars import NEAR_PAR, PAR, near_par, star_names
from warehouse.levels import Level
from warehouse.rules import TICKS_A_SECOND, BossMonster

UNTITLED = "Untitled level"


def title_of(level: Level) -> str:
    return level.title or UNTITLED


def boss_title(kind: type[BossMonster]) -> str:
    return f"The {kind.name}"


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def duration(level: Level, ticks: int) -> str:
    """Give a length of play as the level measures it: in moves, or in time."""
    return count(ticks, "move") if level.turn_based else clock(ticks)


def par_label(level: Level) -> str:
    return f"Par {duration(level, level.par)}" if level.par else "No par to beat"


def star_labels(level: Level) -> list[str]:
    """Say what each of a level's stars is for."""
    labels = {PAR: par_label(level), NEAR_PAR: f"Within {duration(level, near_par(level) or 0)}"}
    return [labels.get(name, name) for name in star_names(level)]
