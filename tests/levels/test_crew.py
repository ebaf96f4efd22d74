"""The levels for two: each is won by two, and cannot be won by one."""

from dataclasses import replace
from itertools import count

import pytest

from warehouse import Box, Cell, ProximityBombMonster, Wall, load_level, read_level
from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import packs
from warehouse.levels.format.checks import check
from warehouse.levels.format.reader import read_file
from warehouse.modes import mode_of
from warehouse.rules import DIRECTIONS, Gate, Pit, Plate, flood

LEVELS = {level_id: load_level(level_id) for level_id in packs.level_ids("crew")}


class Alone:
    """All that one forklift could reach, and more, for no monster gets in its way.

    It passes any box but one jammed in a row, and may spend every box that it reaches on each
    route over pits. Gates are open for good if a box or a monster could get to a plate. A teleport
    passes jams and open gates, and so may a forklift that a roaming monster has bitten.
    """

    def __init__(self, level, seat):
        self.stage = stage = level.build()
        self.may_jump = level.teleports > 0
        self.pits_to = {stage.cell_of(stage.players[seat]): 0}
        self.boxes = {cell for cell, actor in stage.actors.items() if isinstance(actor, Box)}
        self.rooms = {m: set(flood(stage.cell_of(m), self._is_walkable)) for m in stage.monsters}
        while self._spread():
            pass

    def survivors(self):
        """List the monsters in whose rooms it can never be, move a box or set off a mine."""
        return [m for m in self.rooms if not (self._meets(m) or self._lights(m))]

    def _has(self, cell, floor):
        return isinstance(self.stage.floors.get(cell), floor)

    def _is_wall(self, cell):
        return not self.stage.includes(cell) or isinstance(self.stage.actors.get(cell), Wall)

    def _is_walkable(self, cell):
        return not (self._is_wall(cell) or cell in self.boxes or self._has(cell, Pit))

    def _meets(self, monster):
        return not self.rooms[monster].isdisjoint(self.pits_to)

    def _lights(self, monster):
        is_mine = isinstance(monster, ProximityBombMonster)
        return is_mine and any(
            c in self.pits_to for at in self.rooms[monster] for c in at.within(2)
        )

    def _is_jam(self, cell, way):
        ahead = (Cell(cell.x + way.dx * n, cell.y + way.dy * n) for n in count())
        return self._is_wall(next(c for c in ahead if c not in self.boxes or c in self.pits_to))

    def _spread(self):
        """Take one more step every way, and say whether that reached anything."""
        before, spare = dict(self.pits_to), len(self.boxes & self.pits_to.keys())
        for mine in filter(self._lights, self.rooms):
            self.boxes -= {cell for at in self.rooms[mine] for cell in at.within(2)} - {*before}
        jumps = self.may_jump or any(map(self._meets, self.rooms))
        is_held = any(self._has(c, Plate) for room in self.rooms.values() for c in room)
        for cell, pits in before.items():
            for way in DIRECTIONS:
                to = cell.step(way)
                is_shut = self._has(to, Gate) and not (is_held or spare or self._has(cell, Plate))
                is_barred = (is_shut or self._is_jam(to, way)) and not jumps
                cost = pits + self._has(to, Pit)
                if not (self._is_wall(to) or is_barred) and cost <= spare:
                    self.pits_to[to] = min(cost, self.pits_to.get(to, cost))
        return before != self.pits_to


@pytest.mark.parametrize("level_id", LEVELS)
def test_two_win_every_star_unhurt_and_both_have_kills(level_id):
    assert check(read_file(packs.HOME / f"{level_id}.txt")) == []
    level = LEVELS[level_id]
    game = Playthrough(level)
    for turn in level.moves:
        game.step(turn)
    assert (stars(level, game.stage), game.stage.lives) == ((True,) * 3, 2 * level.lives)
    assert all(game.teamwork.kills(seat) for seat in (0, 1))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_some_monster_is_out_of_either_forklifts_reach(level, seat):
    assert Alone(level, seat).survivors()


@pytest.mark.parametrize(
    "rows",
    ["@!|.$.M&", "@$.!.|.$.M&", "@$$==.M&", "@.$$###\n###.M.&\nB.#####"],
    ids=["a plate by the gate", "a box for the plate", "a bridge", "a mine"],
)
def test_the_argument_sees_each_way_to_do_without_a_partner(rows):
    assert not Alone(replace(read_level(rows), players=2, teleports=0), 0).survivors()


@pytest.mark.parametrize("level_id", ["crew/01", "crew/04"])
def test_a_teleport_would_do_for_a_partner_so_these_give_none(level_id):
    assert not Alone(replace(LEVELS[level_id], teleports=1), 0).survivors()


def test_the_pack_is_always_for_two():
    mode = mode_of("crew/01", players=1)
    assert (mode.load_level().players, mode.may_change_players) == (2, False)
