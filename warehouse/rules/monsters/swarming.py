"""The gremlin, and the nest that sends it."""

from warehouse.basics import Announcement, Cause, Cell, Direction, EventKind, Traits, neighbours
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.monsters.navigating import ChasingMonster
from warehouse.rules.monsters.pushable import pushes_monsters


class SwarmingMonster(ChasingMonster):
    """Hunts you in packs. Push a plain box into it with a box or a wall behind, to pinch it."""

    symbol, name = "G", "Gremlin"
    first_format = 2
    traits = Traits(hunts=True, is_minion=True, crushed_as=Cause.PINCHED)
    delay = 8
    points = 50
    is_newborn = False

    def steer(self, stage: Stage) -> Direction:
        """Step at random one time in four, so that a pack fans out."""
        wanders = stage.pick([True, False, False, False])
        if wanders and (exits := list(self.exit_cells(stage))):
            return stage.cell_of(self).direction_to(stage.pick(exits))
        return super().steer(stage)

    def crawl(self, stage: Stage) -> None:
        """Sit out the first turn after hatching, so that no bite comes out of nowhere."""
        if self.is_newborn:
            self.is_newborn = False
        else:
            super().crawl(stage)

    def crush_victims(self, stage: Stage, pusher: Actor) -> list[Actor]:
        """Return the unbroken line of gremlins, if a plain box presses it on a box or a wall."""
        if not (isinstance(pusher, Box) and pushes_monsters(pusher) and pusher in stage):
            return []
        cell = stage.cell_of(self)
        way = stage.cell_of(pusher).direction_to(cell)
        line: list[Actor] = []
        while isinstance(ahead := stage.in_way_of([pusher, self], cell), SwarmingMonster):
            line.append(ahead)
            cell = cell.step(way)
        return line if ahead and (isinstance(ahead, Box) or ahead.is_permanent) else []


class SpawningMonster(Monster):
    """Never moves, and hatches gremlins until you wall it in. The sooner, the more it is worth.

    Its `delay` is its gremlins'. Each of the first few costs it more points than a gremlin can
    ever score, and the rest score nothing, so that farming them never pays.
    """

    symbol, name = "O", "Nest"
    first_format = 2
    traits = Traits(is_rooted=True, breeds=True)
    delay = 8
    points = 2500
    LEAST_POINTS = 400
    POINTS_A_HATCH = 350
    MOST_ALIVE = 3
    USUAL_TIME = 50
    SWELL_TICKS = 10
    brood: tuple[Monster, ...] = ()
    rested = 0

    def take_turn(self, stage: Stage) -> None:
        self.brood = tuple(gremlin for gremlin in self.brood if gremlin in stage)
        self.ticks_to_miss = max(0, self.ticks_to_miss - 1)
        if self.stuck_to or self.ticks_to_miss or len(self.brood) >= self.MOST_ALIVE:
            self.announcement = None
        elif not self.announcement:
            self._rest(stage)
        elif self.announcement.ticks_left > 1:
            self.announcement = self.announcement.a_tick_later()
        else:
            self._hatch(stage, self.announcement.cells[0])

    def _rest(self, stage: Stage) -> None:
        """When it is time, choose a cell and begin to swell."""
        full_rest = stage.options.get("nest-time", self.USUAL_TIME) - self.SWELL_TICKS
        self.rested = min(self.rested + 1, full_rest)
        if self.rested == full_rest and (cells := self._free_cells(stage)):
            self.announcement = Announcement((stage.pick(cells),), self.SWELL_TICKS)
            stage.report(EventKind.ANNOUNCED, self)

    def _hatch(self, stage: Stage, chosen: Cell) -> None:
        self.announcement = None
        self.rested = 0
        if cells := self._free_cells(stage):
            gremlin = SwarmingMonster(self.heading, self.delay)
            gremlin.is_newborn = True
            if self.points > self.LEAST_POINTS:
                self.points -= self.POINTS_A_HATCH
            else:
                gremlin.points = 0
            self.brood += (gremlin,)
            stage.add(gremlin, min(cells, key=chosen.steps_to))
            stage.report(EventKind.HATCHED, gremlin)

    def _free_cells(self, stage: Stage) -> list[Cell]:
        return [cell for cell in neighbours(stage.cell_of(self)) if not stage.at(cell)]
