"""Moves that only an upgrade makes worth while."""

from collections.abc import Iterator
from itertools import islice

from warehouse.autopilot.skill import Skill
from warehouse.levels.weaknesses import breaks_under_box
from warehouse.rules import (
    DIRECTIONS,
    BossMonster,
    Cell,
    Monster,
    Move,
    Player,
    Push,
    SpawningMonster,
    Stage,
)
from warehouse.rules.geometry import flood
from warehouse.rules.upgrades.blows import is_loose, monsters_near
from warehouse.rules.upgrades.daring import Rampage
from warehouse.rules.upgrades.dazing import Horn
from warehouse.rules.upgrades.trapping import PartingGift

SPARE_TICKS = 6  # Of a rampage, in which to get clear again.
MOST_CELLS = 200  # That are searched for prey.


class Tricks:
    """The horn, the parting gift and the rampage. `Strikes` has those that take a push."""

    def __init__(self, stage: Stage, player: Player, skill: Skill) -> None:
        self._stage, self._player, self._skill = stage, player, skill
        self._here = stage.cell_of(player)

    def moves(self) -> Iterator[Move]:
        """Yield the moves that would put an upgrade to good use now."""
        for upgrade in reversed(self._stage.upgrades):
            match upgrade:
                case Rampage(ticks_left=ticks) if ticks > SPARE_TICKS:
                    yield from self._run_down((ticks - SPARE_TICKS) // self._skill.pace)
                case Horn(recharging=0) if self._loose_within(Horn.RANGE - 1):
                    yield from self._bumps()
                case PartingGift() if self._player.teleports and self._wants_glue():
                    yield Move.teleport(self._player.seat)

    def _loose_within(self, steps: int) -> list[Monster]:
        return list(filter(is_loose, monsters_near(self._stage, self._here, steps)))

    def _wants_glue(self) -> bool:
        loose = self._loose_within(PartingGift.RANGE)
        return any(not (breaks_under_box(m) or isinstance(m, SpawningMonster)) for m in loose)

    def _bumps(self) -> Iterator[Move]:
        for way in DIRECTIONS:
            push = Push(self._stage, self._player, way)
            if push.obstacle and (push.row[1:] or not isinstance(push.obstacle, Monster)):
                yield Move(way, seat=self._player.seat)

    def _run_down(self, most_steps: int) -> Iterator[Move]:
        """Head for the nearest monster that a rampage can reach and flatten."""
        steps = {self._here: 0}
        for cell in islice(flood(self._here, self._can_cross), 1, MOST_CELLS):
            steps[cell] = 1 + min(steps[near] for near in cell.within(1) if near in steps)
            if steps[cell] <= most_steps and self._stage.at(cell):
                while steps[cell] > 1:
                    cell = min(
                        (near for near in cell.within(1) if near in steps), key=steps.__getitem__
                    )
                yield Move(self._here.direction_to(cell), seat=self._player.seat)
                return

    def _can_cross(self, cell: Cell) -> bool:
        actor = self._stage.at(cell)
        return not actor or (isinstance(actor, Monster) and not isinstance(actor, BossMonster))
