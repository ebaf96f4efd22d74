"""The standard monster, from which every other kind descends."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from warehouse.rules.actors.actor import Actor
from warehouse.rules.events import EventKind
from warehouse.rules.geometry import Cell, Direction

if TYPE_CHECKING:
    from warehouse.rules.stage import Stage


class Kill(NamedTuple):
    """The record of one monster's death."""

    tick: int
    fate: EventKind
    points: int


class Monster(Actor):
    """Crawls in a straight line, and turns back at whatever it hits.

    Every monster bites, sticks to sticky boxes and dies in a trap. A kind that moves in its own
    way overrides `steer`. Copies of a stage copy monsters shallowly, so a monster replaces the
    values that it holds, and never changes one in place.
    """

    symbol, name = "M", "Bouncer"
    sticks_to_goo = True
    delay = 6
    """It acts on each tick that this divides."""
    points: ClassVar[int] = 100
    boxes_to_kill: ClassVar[int] = 3
    """The fewest that will do, in a corner. Advice for players: the rules never read it."""
    heading: Direction
    stuck_to: frozenset[Actor] = frozenset()
    trapped_for = 0

    def __init__(self, heading: Direction = Direction.SE, delay: int | None = None) -> None:
        self.heading = heading
        self.delay = delay or self.delay

    def join(self, stage: Stage) -> None:
        stage.monsters.append(self)

    def take_turn(self, stage: Stage) -> None:
        if stage.tick % self.delay == 0 and not self.stuck_to:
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
            obstacle.suffer_bite(stage)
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

    def squeeze(self, stage: Stage, pusher: Actor) -> bool:
        """Stand firm and bite back, which only a player feels."""
        pusher.suffer_bite(stage)
        return False

    def stick_to(self, stage: Stage, box: Actor) -> None:
        if box not in self.stuck_to:
            self.stuck_to |= {box}
            stage.report(EventKind.STUCK, self)

    def come_unstuck(self, stage: Stage) -> None:
        """Forget the sticky boxes that are no longer beside this monster."""
        if self.stuck_to:
            self.stuck_to = self.stuck_to.intersection(stage.around(self))

    def check_trap(self, stage: Stage) -> None:
        """Count the ticks running in which there has been no way out."""
        self.trapped_for = 0 if any(stage.exits(self)) else self.trapped_for + 1
        if self.trapped_for == 1:
            stage.report(EventKind.SURROUNDED, self)

    def die(self, stage: Stage, fate: EventKind) -> None:
        super().die(stage, fate)
        stage.monsters.remove(self)
        stage.kills.append(Kill(stage.tick, fate, self.points))
