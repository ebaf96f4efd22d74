"""An estimate foresees a monster's trail, and rates a position by the work that is left."""

from warehouse.autopilot.position import Position
from warehouse.autopilot.traps import TrapEstimate
from warehouse.levels import Level
from warehouse.rules import Cell, Direction


def estimate(*rows):
    stage = Level(rows, heading=Direction.E).build()
    return TrapEstimate(Position(stage, pace=2), 0)


def test_the_trail_is_where_the_rules_take_the_monster():
    assert list(estimate("$.M.$", "....@").trail) == [Cell(2, 0), Cell(3, 0), Cell(1, 0)]


def test_the_best_site_is_the_most_closed_cell_on_the_trail():
    assert estimate("..M..", "....#", "$$$..", "@....").sites[0].cell == Cell(4, 0)


def test_a_glued_or_wedged_monster_is_not_loose():
    assert estimate(".M%", "@..").is_loose is False
    assert estimate("$M$", "@..").is_loose is False
    assert estimate(".M$", "@..").is_loose is True


def test_a_chaser_that_has_arrived_is_still_loose():
    assert estimate("...", "C@.").is_loose


def test_a_closed_exit_or_a_nearer_box_scores_better():
    far = estimate("$M$.", "#.#.", "#.#.", "#$#.", "#.@.")
    near = estimate("$M$.", "#.#.", "#$#.", "#.#.", "#.@.")
    closed = estimate("$M$.", "#$#.", "#.#.", "#.#.", "#.@.")
    assert closed.score < near.score < far.score
