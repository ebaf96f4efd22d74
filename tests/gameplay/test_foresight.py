"""The warnings of turn-based play are true, whatever the player does."""

import pytest

from tests.sweeps import sweep
from warehouse import Direction, Move, load_level, read_level
from warehouse.gameplay.foresight import next_steps
from warehouse.levels.packs import level_ids
from warehouse.rules import DIRECTIONS, EventKind


def test_a_bite_is_laid_to_the_monster_that_bites():
    stage = read_level("delay: 1\nheading: W\n.M@M.").build()
    assert next_steps(stage) == {(1, 0): {Direction.W}, (3, 0): {Direction.W}}


def test_a_chaser_shows_each_step_that_the_players_move_could_bring():
    stage = read_level("delay: 1\n.....\n@...C\n.....").build()
    stage.step(Move(Direction.E))
    assert next_steps(stage) == {(3, 1): {Direction.NW, Direction.W, Direction.SW}}


@pytest.mark.parametrize("level_id", sweep(level_ids("puzzles"), 2))
def test_no_monster_takes_a_step_that_was_not_shown(level_id):
    level = load_level(level_id)
    stage = level.build()
    for turn in level.moves:
        shown = next_steps(stage)
        for way in DIRECTIONS:
            future = stage.copy()
            homes = {future.cell_of(monster) for monster in future.monsters}
            for event in future.step(Move(way)):
                if event.kind is EventKind.CRAWLED and event.cell in homes:
                    assert event.cell.direction_to(event.to) in shown[event.cell]
        stage.step(*turn)
