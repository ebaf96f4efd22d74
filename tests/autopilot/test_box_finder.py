"""BoxFinder finds the cheapest way to bring a box to an exit of a trap."""

from warehouse.autopilot.traps import TURN, BoxFinder
from warehouse.levels import Level
from warehouse.rules import Cell, Direction

SITE, EXIT = Cell(0, 0), Cell(1, 0)


def best(*rows, clearance=0, pull=False):
    """Return the best delivery to the cell east of the top left corner."""
    stage = Level(rows, pull=pull).build()
    stage.remove(player := stage.players[0])
    return next(BoxFinder(stage, player, SITE, clearance).deliveries(EXIT), None)


def test_a_row_is_pushed_from_behind_its_last_box():
    delivery = best("...$$.@")
    assert (delivery.start, delivery.way, delivery.steps, delivery.price) == (
        Cell(5, 0),
        Direction.W,
        2,
        2,
    )


def test_a_box_out_of_line_takes_two_runs():
    delivery = best(".....", "##.##", "#.$.#", "#.@.#")
    assert (delivery.start, delivery.way, delivery.steps) == (Cell(2, 3), Direction.N, 1)
    assert delivery.price == 2 + TURN


def test_a_box_with_no_room_behind_it_can_only_be_pulled():
    rows = ("#.$", "#.#", "#.#", "#@#")
    assert best(*rows) is None
    delivery = best("....$", "#..##", "#@###", pull=True)
    assert (delivery.start, delivery.way, delivery.pulling) == (Cell(3, 0), Direction.W, True)


def test_a_far_box_is_better_than_one_that_is_part_of_the_trap():
    assert best(".....$.", ".$.....", "@......").start == Cell(6, 0)


def test_a_row_is_lengthened_to_keep_the_forklift_away_from_a_mine():
    assert best("..$.$.@").start == Cell(3, 0)
    assert best("..$.$.@", clearance=2).start == Cell(5, 0)
