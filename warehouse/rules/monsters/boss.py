"""What every boss has in common."""

from warehouse.basics import DIRECTIONS, Cause, Cell, EventKind, Traits
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.monsters.announcing import AnnouncingMonster


class BossMonster(AnnouncingMonster):
    """Falls only to the third trap. It bursts out of the others, and is quicker after each."""

    traits = Traits(hunts=True, is_boss=True)
    delay = 8
    points = 1000  # For each trap.
    FULL_LIFE = 3
    BURST_DAZE = 20
    QUICKEST = 3
    LEAST_WARNING = 6
    life = FULL_LIFE

    def __init_subclass__(cls) -> None:
        """A kind that says how many traps it takes, by either name, starts with a full bar."""
        super().__init_subclass__()
        cls.life = cls.FULL_LIFE = vars(cls).get("life", cls.FULL_LIFE)

    @property
    def anger(self) -> int:
        return self.FULL_LIFE - self.life

    @property
    def warning_ticks(self) -> int:
        return max(self.delay, self.LEAST_WARNING)

    def aim(self, stage: Stage) -> list[Cell]:
        """Even a bite is announced. Once wounded, a boss sweeps the cells to either side too."""
        here = stage.cell_of(self)
        if here.step(self.heading) not in stage.player_cells():
            return []
        turns = (0, -1, 1) if self.anger else (0,)
        cells = [here.step(self.heading.turned(eighths)) for eighths in turns]
        return list(filter(stage.is_open, cells))

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Bite whoever is still on the marked cells, or else step."""
        victims = [p for p in stage.players if p in stage and stage.cell_of(p) in cells]
        for victim in victims:
            self.bite(stage, victim)
        if not victims:
            super().attack(stage, cells)

    def die(self, stage: Stage, fate: Cause) -> None:
        self.life -= 1
        if self.life:
            stage.report(EventKind.WOUNDED, self)
            self.burst_out(stage)
        else:
            super().die(stage, fate)

    def burst_out(self, stage: Stage) -> None:
        """Throw the boxes of the trap back a cell, and smash those that have nowhere to go."""
        self.trapped_for = 0
        self.ticks_to_miss = self.BURST_DAZE
        self.quicken()
        for way in DIRECTIONS:
            cell = stage.cell_of(self).step(way)
            if isinstance(box := stage.at(cell), Box):
                if stage.in_way_of([box], cell.step(way)):
                    box.die(stage, Cause.SMASHED)
                else:
                    stage.move(box, way, EventKind.PUSHED)

    def quicken(self) -> None:
        if self.delay > self.QUICKEST:
            self.delay -= 1
