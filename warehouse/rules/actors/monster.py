"""The standard monster, from which every other kind descends."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import Cause, EventKind
from warehouse.rules.geometry import Cell, Direction, neighbours

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Monster(Actor):
    """Crawls in a straight line, and turns back at whatever it hits.

    Every monster bites, sticks to sticky boxes and dies in a trap. A kind that moves in its own
    way overrides `steer`.
    """

    symbol, name = "M", "Bouncer"
    delay = 6
    """It acts on each tick that this divides."""
    points = 100
    heading: Direction
    stuck_to: frozenset[Actor] = frozenset()
    trapped_for = 0
    daze_ticks_left = 0

    def __init__(self, heading: Direction = Direction.SE, delay: int | None = None) -> None:
        self.heading = heading
        self.delay = delay or self.delay

    @property
    def rides_belts(self) -> bool:
        return not self.stuck_to

    def join(self, stage: Stage) -> None:
        stage.monsters.append(self)
        stage.has_had_monsters = True

    def undo_join(self, stage: Stage) -> None:
        stage.monsters.remove(self)

    def take_turn(self, stage: Stage) -> None:
        """Take a step if one is due, unless dazed or stuck."""
        if self.daze_ticks_left:
            self.daze_ticks_left -= 1
        elif stage.tick % self.delay == 0 and not self.stuck_to:
            self.heading = self.steer(stage)
            self.crawl(stage)

    def steer(self, stage: Stage) -> Direction:
        """Choose the heading for this turn."""
        return self.heading

    def crawl(self, stage: Stage) -> None:
        """Take one step along the heading, or bite whatever is there and rebound."""
        target = stage.cell_of(self).step(self.heading)
        if obstacle := stage.at(target):
            stage.collide(self, obstacle)
            self.bite_on_contact(stage, obstacle)
            self.heading = self.rebound(stage, target)
        else:
            stage.move(self, self.heading, EventKind.CRAWLED)

    def rebound(self, stage: Stage, blocked: Cell) -> Direction:
        """Choose a heading after a bump: back from an actor, but glancing off the edge."""
        if stage.includes(blocked):
            return self.heading.opposite
        dx = self.heading.dx if 0 <= blocked.x < stage.width else -self.heading.dx
        dy = self.heading.dy if 0 <= blocked.y < stage.height else -self.heading.dy
        return Direction.of(dx, dy)

    def bite_on_contact(self, stage: Stage, victim: Actor) -> None:
        """Bite, whichever of the two ran into the other. That costs a player a life."""
        if victim in stage.players:
            stage.report(EventKind.BIT, self, to=stage.cell_of(victim))
        victim.suffer_bite(stage)

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        if self.stuck_to and self in stage:
            self.come_unstuck(stage)

    def come_unstuck(self, stage: Stage) -> None:
        """Forget the sticky boxes that are no longer beside this monster."""
        self.stuck_to &= set(stage.around(stage.cell_of(self)))

    def exit_cells(self, stage: Stage) -> Iterator[Cell]:
        """Yield the cells by which this monster could leave."""
        return filter(stage.is_open, neighbours(stage.cell_of(self)))

    def die(self, stage: Stage, fate: Cause) -> None:
        super().die(stage, fate)
        stage.record_kill(self, fate)
