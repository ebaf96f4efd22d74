"""The Serpent."""

from warehouse.basics import Cause, Cell, Direction, Traits, neighbours, route
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.monsters.bosses.serpent import Coil, TrailingMonster
from warehouse.rules.monsters.pattern_bosses.pattern import PatternMonster


class LungingMonster(PatternMonster):
    """Lunges to where you stand. Its body closes sides of a trap, so bait it into a bay."""

    replaces = TrailingMonster
    traits = Traits(hunts=True, is_boss=True, builds=True)
    delay = 6
    HUNT_TICKS = 20
    WARNING_TICKS = 10
    OPENING_TICKS = 30
    LENGTH = 6
    REACH = 12
    steps_left = 0
    """In the lunge that it has marked."""
    body: tuple[Coil, ...] = ()
    """From the neck to the tail."""

    @property
    def is_sweeping(self) -> bool:
        """Between the two lunges of its last volley, it lashes out all round its body."""
        return self.anger == 2 and self.shots == 1

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Mark the way to the target, round the boxes if it can, and then where its jaws snap."""
        if self.is_sweeping:
            self.steps_left = 0
            beside = {side for coil in self.body for side in neighbours(stage.cell_of(coil))}
            return sorted(filter(stage.is_open, beside))
        here = stage.cell_of(self)
        path = route(here, target, stage.is_open)
        if not 0 < len(path) <= self.REACH:
            path = route(here, target, lambda c: stage.is_open(c) or isinstance(stage.at(c), Box))
        path = path[: self.REACH]
        self.steps_left = len(path)
        jaws = (side for end in path[-1:] for side in neighbours(end) if side not in path)
        return [*path, *filter(stage.is_open, jaws)]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if self.steps_left:
            self.steps_left -= 1
            self.run(stage, cells)
        else:
            self.hit(stage, cells)

    def cost(self, stage: Stage, way: Direction) -> float:
        """It is too wily to crawl into a dead end. Only a lunge is blind."""
        ahead = neighbours(stage.cell_of(self).step(way))
        is_tight = sum(map(stage.is_open, ahead)) < 2
        return super().cost(stage, way) + self.REACH * is_tight

    def after_leaving(self, stage: Stage, cell: Cell) -> None:
        super().after_leaving(stage, cell)
        if self in stage:
            self.body = (Coil(), *self.body)
            stage.add(self.body[0], cell)
            if len(self.body) > self.LENGTH + 2 * self.anger:
                stage.remove(self.body[-1])
                self.body = self.body[:-1]

    def die(self, stage: Stage, fate: Cause) -> None:
        """It sheds its body at every trap."""
        for coil in self.body:
            coil.die(stage, Cause.SMASHED)
        self.body = ()
        super().die(stage, fate)
