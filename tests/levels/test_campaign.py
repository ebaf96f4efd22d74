"""What every level of Day Shift keeps to."""

from dataclasses import replace
from itertools import pairwise
from math import ceil

import pytest

from tests.cast import CAST
from tests.sweeps import sweep
from warehouse.gameplay.stars import stars
from warehouse.levels import catalog, packs
from warehouse.levels.format.checks import check
from warehouse.levels.format.reader import read_file
from warehouse.levels.level import monster_kinds
from warehouse.rules import SEATS, TICKS_A_SECOND, Cause, EventKind, State, flood

LEVELS = {level_id: catalog.built_in(level_id) for level_id in packs.level_ids("campaign")}

each_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
each_team = pytest.mark.parametrize("players", [1, 2])


def cast(level):
    return {type(monster) for monster in level.build().monsters}


def moves(level):
    return [move for turn in level.moves for move in turn]


def wait(stage, ticks):
    """Let time pass, and return what happened."""
    return {event.kind for _ in range(ticks) for event in stage.step()}


def test_thirty_different_levels_are_numbered_from_one():
    assert list(LEVELS) == [f"campaign/{number:02}" for number in range(1, 31)]
    assert len({level.title for level in LEVELS.values()}) == 30
    assert len({level.rows for level in LEVELS.values()}) == 30


@pytest.mark.parametrize("level_id", LEVELS)
def test_no_file_draws_a_warning(level_id):
    assert check(read_file(packs.HOME / f"{level_id}.txt")) == []


@each_level
def test_a_level_is_in_real_time_and_fits_the_screen(level):
    assert not level.turn_based
    assert 0 < len(level.title) <= 20
    assert 0 < len(level.tip) <= 90
    assert level.height < level.width <= 24
    assert level.height <= 17


@each_level
def test_the_stored_line_earns_every_star_solo(level):
    end = level.simulate()
    assert level.players == 1
    assert stars(level, end) == (True, True, True)
    assert end.tick == len(level.moves)
    assert Cause.SELF_DESTRUCTED not in {kill.cause for kill in end.kills}


@each_level
def test_the_stored_line_keeps_a_human_pace(level):
    assert not any(turn and following for turn, following in pairwise(level.moves))


@each_level
def test_par_is_three_times_the_line_and_ten_seconds_but_comes_before_the_bombs(level):
    usual = 50 * ceil((3 * len(level.moves) + 10 * TICKS_A_SECOND) / 50)
    assert level.par == (450 if level.title == "Bomb Squad" else usual)


def test_setting_off_the_mines_wins_minefield_for_one_star_only():
    level = LEVELS["campaign/20"]
    stage = level.build()
    for mine in stage.monsters:
        mine.light(stage, 1)
    stage.step()
    assert stars(level, stage) == (True, False, False)


@each_level
def test_the_second_player_has_a_start_on_the_same_floor(level):
    (first,), (second,) = map(level.cells, SEATS)
    assert second in flood(first, level.build().is_not_wall)


@each_level
@each_team
def test_nobody_is_hurt_or_glued_in_the_first_three_seconds(level, players):
    stage = replace(level, players=players).build()
    assert not wait(stage, 3 * TICKS_A_SECOND) & {EventKind.HURT, EventKind.STUCK}


@pytest.mark.parametrize("level", sweep(LEVELS.values(), 4), ids=sweep(LEVELS, 4))
@each_team
def test_waiting_does_not_win(level, players):
    stage = replace(level, players=players).build()
    wait(stage, 3000)
    assert stage.state is not State.WON


def test_the_bomb_squad_has_nowhere_to_hide():
    (level,) = (level for level in LEVELS.values() if level.title == "Bomb Squad")
    stage = level.build()
    wait(stage, level.bomb_time - 1)
    blasts = {
        cell
        for bomb in stage.monsters
        for cell in stage.cell_of(bomb).within(bomb.traits.blast_radius)
    }
    assert blasts.issuperset(flood(stage.player_cells()[0], stage.is_open))
    assert wait(stage, 1) >= {EventKind.HURT}
    assert stage.state is State.LOST


def test_the_first_level_is_won_by_driving_left_and_right():
    level = LEVELS["campaign/01"]
    assert {move.direction.name for move in moves(level)} == {"E", "W"}


def test_the_second_level_pushes_only_on_the_slant():
    level = LEVELS["campaign/02"]
    stage = level.build()
    pushes = [t for t in level.moves if EventKind.PUSHED in {e.kind for e in stage.step(*t)}]
    assert {move.direction.name for (move,) in pushes} == {"NE", "SE", "SW", "NW"}


@pytest.mark.parametrize("symbol", CAST)
def test_each_monster_first_appears_alone(symbol):
    kind = monster_kinds()[symbol]
    assert next(kinds for kinds in map(cast, LEVELS.values()) if kind in kinds) == {kind}


def test_the_chaser_is_known_before_an_egg_hatches_one():
    maps = "".join(row for level in LEVELS.values() for row in level.rows)
    assert maps.index("C") < maps.index("E")


def test_pulling_has_its_own_lesson_and_then_returns():
    lesson, *later = (level for level in LEVELS.values() if level.pull)
    assert cast(lesson) == {monster_kinds()["M"]}
    assert any(move.pulling for move in moves(lesson))
    assert len(later) >= 3
