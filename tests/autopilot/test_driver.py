"""A driver dodges and strikes, and the fallible one knows no more than a player would."""

from random import Random

import pytest

from tests.autopilot.searching import stage_of
from tools.fallible import LAG, FallibleDriver, play
from warehouse.autopilot.danger import NEVER, Danger, Skill
from warehouse.autopilot.driver import Driver
from warehouse.levels import read_level
from warehouse.rules import Cell, Direction, State

LEVEL = read_level("format: 2\n\nG.......G\n.$$.$.$$.\n.$..@..$.\n.$$.$.$$.\n.........")


def first_way(text):
    driver = Driver(0, Skill(pace=2), Random(0))
    list(driver.decide(stage_of("format: 2\n" + text)))
    return driver.move.direction


@pytest.mark.parametrize(
    "row", ["@$G#", "@$$G$", "@$.G#", "@$~~~G#", "@%C.", "@$P=", "@$S#", "@F.."]
)
def test_it_takes_a_strike_that_is_in_line(row):
    floor = "." * len(row)
    assert first_way(f"{floor}\n{row}\n{floor}") is Direction.E


def test_it_gets_away_from_a_hunter_that_is_about_to_step():
    assert first_way("delay: 2\n\n..@G") is Direction.W


def test_danger_spreads_a_ring_for_each_turn_of_a_hunter_but_not_from_a_glued_one():
    stage = stage_of("delay: 6\n\n%C....@")
    danger = Danger(stage, Cell(6, 0), lag=0)
    assert [danger.ticks_at(Cell(x, 0)) for x in (2, 3, 4)] == [6, 12, 18]
    stage.collide(stage.at(Cell(0, 0)), stage.monsters[0])
    assert Danger(stage, Cell(6, 0), lag=0).ticks_at(Cell(2, 0)) == NEVER


def test_the_line_that_a_ram_has_painted_is_dangerous():
    stage = stage_of("format: 2\n\nY..........@\n............")
    while not (announcement := stage.monsters[0].announcement):
        stage.step()
    danger = Danger(stage, Cell(11, 0), lag=0)
    assert danger.ticks_at(Cell(10, 0)) == announcement.ticks_left
    assert danger.ticks_at(Cell(10, 1)) == NEVER


def test_the_fallible_driver_sees_monsters_late_and_has_other_dice():
    stage, driver = stage_of("delay: 1\nheading: E\n\nM.........#@"), FallibleDriver(0)
    for _ in range(6):
        driver.turn(stage)
        believed = driver.believed(stage)
        stage.step()
    assert believed.cell_of(believed.monsters[0]) == Cell(5 - LAG, 0)
    assert believed.seed != stage.seed


def test_a_try_is_repeatable_and_replays_at_a_move_in_two_ticks():
    game = play(LEVEL, seed=1)
    moves = game.level.moves
    assert game.state is game.level.simulate().state is State.WON
    assert moves == play(LEVEL, seed=1).level.moves != play(LEVEL, seed=2).level.moves
    assert not any(moves[tick] and moves[tick + 1] for tick in range(len(moves) - 1))
