"""The points that float up from kills."""

from copy import copy
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import Cell, GameStage, ScoreSheet
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.effects import Effects

TOGETHER = 2  # Kills this near to each other share a number, since theirs would overlap.
RISE, LINE, HALF_WIDTH = 0.6, 0.38, 1.1  # In cells.


class Award(NamedTuple):
    """What one kill, or several side by side, added to the score."""

    cell: Cell
    points: int
    multiplier: int
    kills: int = 1


def awards(stage: GameStage, cells: list[Cell]) -> list[Award]:
    """Return what the stage's latest kills scored, given the cell of each."""
    found: list[Award] = []
    first = len(stage.kills) - len(cells)
    before = _score_after(stage, first)
    for kills, cell in enumerate(cells, first + 1):
        after = _score_after(stage, kills)
        if plain := after.monsters - before.monsters:
            multiplier = 1 + (after.streaks - before.streaks) // plain
            award = Award(cell, after.total - before.total, multiplier)
            if found and found[-1].cell.steps_to(cell) <= TOGETHER:
                last = found.pop()
                highest = max(multiplier, last.multiplier)
                award = Award(cell, award.points + last.points, highest, last.kills + 1)
            found.append(award)
        before = after
    return found


def announce(effects: Effects, award: Award, stage: GameStage) -> None:
    """Float the points up, with what swelled them, clear of the kill so that it can be seen."""
    reasons = [f"{award.kills} at once"] if award.kills > 1 else []
    reasons += [f"x{award.multiplier} streak"] if award.multiplier > 1 else []
    height = LINE * (1 + len(reasons))
    has_room_above = award.cell.y > height + RISE
    x = max(HALF_WIDTH, min(award.cell.x + 0.5, stage.width - HALF_WIDTH))
    at = Vector2(x, award.cell.y + (-height if has_room_above else 1.4 + RISE))
    colour = theme.YELLOW if reasons else theme.WHITE
    effects.say(f"+{award.points}", at, 0.54 + 0.06 * award.multiplier, colour, RISE)
    for line, reason in enumerate(reasons, 1):
        effects.say(reason, at + Vector2(0, 0.12 + LINE * line), LINE, rise=RISE)


def _score_after(stage: GameStage, kills: int) -> ScoreSheet:
    """Score only so many of the kills, and nothing for time."""
    earlier = copy(stage)
    earlier.kills = stage.kills[: max(0, kills)]
    return earlier.score._replace(time=0)
