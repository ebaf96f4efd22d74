"""Monsters that look where they are going."""

from math import dist

from warehouse.basics import Cell, Direction, EventKind, Traits
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage

TURNS = (0, 1, -1, 2, -2, 3, -3, -4)  # In eighths: the smallest first, and right before left.


class NavigatingMonster(Monster):
    """Never bumps into things: it turns to the nearest opening and keeps moving.

    It takes the open direction of least `cost`, which its subclasses reckon differently.
    """

    symbol, name = "N", "Navigator"
    delay = 7
    points = 200

    def steer(self, stage: Stage) -> Direction:
        ways = map(stage.cell_of(self).direction_to, self.exit_cells(stage))
        return min(ways, key=lambda way: self.cost(stage, way), default=self.heading)

    def cost(self, stage: Stage, way: Direction) -> float:
        """Say how much this monster dislikes a step."""
        return TURNS.index(self.heading.turn_to(way))

    def gap_after(self, stage: Stage, way: Direction) -> float:
        """Return how far the nearest living player would be after a step."""
        cell = stage.cell_of(self).step(way)
        return min([dist(cell, player) for player in stage.player_cells()] or [0])


class FleeingMonster(NavigatingMonster):
    """Runs from the nearest forklift. Herd it into a dead end."""

    symbol, name = "A", "Scaredy"
    delay = 5

    def cost(self, stage: Stage, way: Direction) -> float:
        return -self.gap_after(stage, way)


class ChasingMonster(NavigatingMonster):
    """Hunts the nearest forklift, stepping round what is in its way. Lure it, or glue it."""

    symbol, name = "C", "Chaser"
    traits = Traits(hunts=True)
    points = 250
    came_from: Cell | None = None

    def cost(self, stage: Stage, way: Direction) -> float:
        """Prefer to close in, but not by going straight back, or it would dither at a wall."""
        gap = self.gap_after(stage, way)
        return gap * 2 if stage.cell_of(self).step(way) == self.came_from else gap

    def crawl(self, stage: Stage) -> None:
        self.came_from = stage.cell_of(self)
        super().crawl(stage)


class WatchingMonster(ChasingMonster):
    """Bounces about until it sees you along a clear row, column or diagonal, then hunts."""

    symbol, name = "W", "Watcher"
    delay = 5
    is_alert = False

    def take_turn(self, stage: Stage) -> None:
        if not self.is_alert and any(self._sees(stage, cell) for cell in stage.player_cells()):
            self.is_alert = True
            stage.report(EventKind.ALERTED, self)
        super().take_turn(stage)

    def steer(self, stage: Stage) -> Direction:
        return super().steer(stage) if self.is_alert else self.heading

    def _sees(self, stage: Stage, target: Cell) -> bool:
        way = stage.cell_of(self).direction_to(target)
        cell = stage.cell_of(self).step(way)
        while not stage.at(cell):
            cell = cell.step(way)
        return cell == target
