"""What every level of the Siege keeps to."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.cast import CAST
from tests.sweeps import sweep
from warehouse import Cause, Cell, load_level
from warehouse.gameplay.stars import stars
from warehouse.levels import packs
from warehouse.levels.format.checks import check
from warehouse.levels.format.reader import read_file
from warehouse.levels.level import ZONES
from warehouse.rules import SEATS, BossMonster, State
from warehouse.rules.arrivals import free_cells_near

LEVELS = {level_id: load_level(level_id) for level_id in packs.level_ids("siege")}
each_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)


def symbols(level):
    return set("".join([*level.rows, *(wave.symbols for wave in level.waves)]))


def test_there_are_five_zones_of_five_levels_and_a_boss():
    assert [level.zone for level in LEVELS.values()] == [zone for zone in ZONES for _ in range(6)]
    has_boss = [bool(symbols(level) & level.symbols_of(BossMonster)) for level in LEVELS.values()]
    assert has_boss == ([False] * 5 + [True]) * 5


def test_every_kind_of_monster_and_floor_has_a_part():
    assert set().union(*map(symbols, LEVELS.values())) >= set(CAST + "GOUQZYLK^>v<~=!|/")


def test_live_traps_are_the_heart_of_it_and_gremlins_and_nests_only_a_spice():
    usual = [level for level in LEVELS.values() if not level.boss_patterns]
    kills = [[kill.is_live for kill in level.simulate().kills] for level in usual]
    assert sum(map(sum, kills)) >= 0.4 * sum(map(len, kills))
    assert sum(map(any, kills)) >= 20
    assert sum(bool(symbols(level) & {*"GOQ"}) for level in LEVELS.values()) <= 18
    assert sum("O" in symbols(level) for level in LEVELS.values()) <= 10


@pytest.mark.parametrize("level_id", LEVELS)
def test_a_level_has_no_warning(level_id):
    assert check(read_file(packs.HOME / f"{level_id}.txt")) == []


@each_level
def test_the_stored_win_earns_every_star_unhurt_at_one_move_in_two_ticks(level):
    end = level.simulate()
    assert stars(level, end) == (True, True, True)
    assert end.lives == level.lives
    assert not any(turn and after for turn, after in pairwise(level.moves))
    assert Cause.TRAPPED in {kill.cause for kill in end.kills}


@each_level
def test_two_can_play_and_neither_is_bitten_within_three_seconds(level):
    assert all(list(level.cells(seat)) for seat in SEATS)
    for players in (1, 2):
        assert replace(level, players=players, moves=((),) * 30).simulate().bites == ()


@pytest.mark.parametrize("level", sweep(LEVELS.values(), 4), ids=sweep(LEVELS, 4))
def test_hiding_wins_nothing(level):
    """A forklift that nothing can hurt waits for two minutes, at its start and in a corner."""
    for hides in (False, True):
        stage = level.build()
        stage.players[0].shield = 9999
        if hides:
            stage.place(stage.players[0], next(free_cells_near(stage, Cell(level.width - 1, 0))))
        for _ in range(1200):
            stage.step()
        assert stage.state is State.PLAYING
