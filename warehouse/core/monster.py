"""The standard monster, from which every other kind descends."""

from collections.abc import Iterator

from warehouse.basics import Cell, Direction, EventKind, neighbours
from warehouse.core.actor import Actor
from warehouse.core.stage import Stage


class Monster(Actor):
    """Crawls in a straight line, and turns back at whatever it hits.

    Every monster bites, sticks to sticky boxes and dies in a trap. A kind that moves in its own
    way overrides `steer`.
    """

    symbol, name = "M", "Bouncer"
    can_stick = True
    delay = 6  # The ticks between its steps.
    points = 100
    stuck_to: frozenset[Actor] = frozenset()
    trapped_for = 0  # The ticks running for which it has had no way out.
    ticks_to_miss = 0  # Other rules may make it wait.

    def __init__(self, heading: Direction = Direction.SE, delay: int | None = None) -> None:
        self.heading: Direction = heading
        self.delay = delay or self.delay

    def join(self, stage: Stage) -> None:
        """Be counted among the monsters."""
        stage.monsters.append(self)
        stage.has_had_monsters = True

    def leave(self, stage: Stage) -> None:
        """Be counted no more."""
        stage.monsters.remove(self)

    def take_turn(self, stage: Stage) -> None:
        """Steer and take a step, if one is due and it is not stuck."""
        if self.ticks_to_miss:
            self.ticks_to_miss -= 1
        elif stage.tick % self.delay == 0 and not self.stuck_to:
            self.heading = self.steer(stage)
            self.crawl(stage)

    def steer(self, stage: Stage) -> Direction:
        """Choose the heading for this step."""
        return self.heading

    def crawl(self, stage: Stage) -> None:
        """Take one step along the heading, or else bite what is there and bounce off it."""
        target = stage.cell_of(self).step(self.heading)
        if obstacle := stage.at(target):
            stage.collide(self, obstacle)
            self.bite(stage, obstacle)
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

    def bite(self, stage: Stage, victim: Actor) -> None:
        """Bite what it has crawled into, or what a Push has driven into it."""
        if victim in stage.players:
            stage.report(EventKind.BIT, self, to=stage.cell_of(victim))
        victim.suffer_bite(stage)

    def stick_to(self, stage: Stage, box: Actor) -> None:
        """Be held by this box, as well as by any others."""
        if box not in self.stuck_to:
            self.stuck_to |= {box}
            stage.report(EventKind.STUCK, self)

    def come_unstuck(self, stage: Stage) -> None:
        """Stay stuck only to the boxes that are still beside it."""
        if self.stuck_to:
            self.stuck_to &= set(stage.around(stage.cell_of(self)))

    def exit_cells(self, stage: Stage) -> Iterator[Cell]:
        """Yield the cells by which it could leave."""
        return (cell for cell in neighbours(stage.cell_of(self)) if stage.is_open(cell))

    def check_trap(self, stage: Stage) -> bool:
        """Count this tick if it is surrounded, and say whether it has been for too long."""
        self.trapped_for = self.trapped_for + 1 if stage.is_surrounded(self) else 0
        if self.trapped_for == 1:
            stage.report(EventKind.SURROUNDED, self)
        return self.trapped_for >= stage.trap_time
