"""An outlook foresees a monster's trail, and rates a position by the work that is left."""

from warehouse.autopilot.outlook import Outlook
from warehouse.autopilot.position import Position
from warehouse.levels import Level
from warehouse.rules import Cell, Direction


def outlook(*rows):
    stage = Level(rows, heading=Direction.E).build()
    return Outlook(Position(stage, pace=2), 0)


def test_the_trail_is_where_the_rules_take_the_monster():
    assert list(outlook("$.M.$", "....@").trail) == [Cell(2, 0), Cell(3, 0), Cell(1, 0)]


def test_the_best_site_is_the_nook_on_the_trail():
    assert outlook("..M..", "....#", "$$$..", "@....").sites[0].cell == Cell(4, 0)


def test_a_glued_or_wedged_monster_is_not_loose():
    assert outlook(".M%", "@..").is_loose is False
    assert outlook("$M$", "@..").is_loose is False
    assert outlook(".M$", "@..").is_loose is True


def test_a_chaser_that_has_arrived_is_still_loose():
    assert outlook("...", "C@.").is_loose


def test_a_closed_exit_or_a_nearer_box_scores_better():
    far = outlook("$M$.", "#.#.", "#.#.", "#$#.", "#.@.")
    near = outlook("$M$.", "#.#.", "#$#.", "#.#.", "#.@.")
    closed = outlook("$M$.", "#$#.", "#.#.", "#.#.", "#.@.")
    assert closed.score < near.score < far.score
