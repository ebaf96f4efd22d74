"""The search wins among gremlins, nests, brutes, waves, floors and bosses."""

from math import inf

import pytest

from tests.autopilot.searching import fates, stage_of, win
from tests.sweeps import sweep
from warehouse.autopilot.position import has_progressed
from warehouse.autopilot.prover import Prover
from warehouse.autopilot.search import Search
from warehouse.levels import read_level
from warehouse.rules import BossMonster, Cause, Cell, Monster, SpawningMonster
from warehouse.rules.arrivals import free_cells_near

ROOM = """
.......{}.....
.$$.$...$.$$.
.$.%.$$.%..$.
..$$...$$.$..
.$..%.@..%$$.
.$$.$....$...
..$.$$%$.$$$.
.............
"""


def stage_with(text):
    return stage_of("format: 2\n" + text)


def test_it_pinches_a_pack_of_gremlins():
    stage = stage_with(ROOM.replace("..{}", "GGG").replace("%", "$"))
    win(stage)
    assert Cause.PINCHED in fates(stage)


@pytest.mark.parametrize("symbol", "OU")
def test_it_traps_a_nest_or_a_brute(symbol):
    stage = stage_with(ROOM.format(symbol))
    win(stage)
    assert Cause.TRAPPED in fates(stage)


@pytest.mark.parametrize("symbol", sweep("QZYLK", 3))
def test_it_traps_a_boss_three_times(symbol):
    stage = stage_with(ROOM.format(symbol))
    win(stage)
    assert sum(issubclass(kill.kind, BossMonster) for kill in stage.kills) == 3


def test_it_waits_for_waves_on_a_stage_that_starts_empty():
    stage = stage_with("wave: 600 G\nwave: clear GG\n" + ROOM.format("/"))
    assert Search(stage).status.startswith("0 of 3 monsters down")
    win(stage)
    assert len(stage.kills) == 3


def test_it_leaves_a_dead_end_before_a_wave_can_shut_it_in():
    stage = stage_with("wave: 25 G\n\n.....####\n.$.$...@/\n.....####")
    assert any(win(stage)[:25])


def test_it_proves_a_turn_based_level_that_starts_empty():
    prover = Prover(read_level("format: 2\nturn-based: yes\nwave: 21 F\n\n/@"))
    prover.work(inf)
    assert prover.search.moves
    assert prover.is_exhaustive


def test_it_lets_a_belt_bring_a_box():
    win(stage_with("heading: N\n\n######...\nM<<<<<.$@\n######..."))


def test_it_slides_a_box_over_ice():
    stage = stage_with("delay: 99\n\n..#######\n@$~~~~~~G\n..#######")
    assert len(win(stage)) < 12
    assert fates(stage) == [Cause.PINCHED]


def test_it_fills_a_pit_to_cross_it():
    stage = stage_with("heading: N\n\n##...=....\nM..$.=..$.\n##...=.@..")
    win(stage)
    assert len(stage.floors) == 2


def test_it_shoves_a_roller_into_a_pit():
    stage = stage_with("delay: 99\n\n.......\n.@$P.=.\n.......")
    win(stage)
    assert fates(stage) == [Cause.FELL]


def test_it_puts_a_box_on_a_plate_to_open_a_gate():
    stage = stage_with("heading: N\n\n##...#.....\nM..$.|..$.@\n##...#.....\n######!....")
    win(stage)
    assert str(stage.at(Cell(6, 3))) == "$"


def test_it_kills_a_kind_that_leaves_more_monsters_behind():
    class TwinningMonster(Monster):
        def die(self, stage, fate):
            super().die(stage, fate)
            for corner in Cell(0, 0), Cell(12, 0):
                stage.add(Monster(), next(free_cells_near(stage, corner)))

    stage = stage_with(ROOM.format("."))
    stage.add(TwinningMonster(), Cell(7, 0))
    win(stage)
    assert len(stage.kills) == 3


def test_each_seed_gives_a_line_of_its_own():
    lines = [win(stage_with(ROOM.format("O")), seed=seed) for seed in (1, 2, 1)]
    assert lines[0] == lines[2] != lines[1]


def test_killing_a_nest_is_progress_but_killing_its_gremlin_is_not():
    before = stage_with("O..#@\n...#.")
    while len(before.monsters) < SpawningMonster.MOST_ALIVE:
        before.step()
    for index, is_progress in (0, True), (1, False):
        after = before.copy()
        after.monsters[index].die(after, Cause.TRAPPED)
        assert has_progressed(before, after) is is_progress
