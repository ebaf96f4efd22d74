"""A route map holds short drives that upset little."""

from itertools import pairwise

from warehouse.autopilot.position import BEYOND_GOAL, Position, map_routes
from warehouse.levels import Level
from warehouse.rules import Cell


def routes_to(goal, *rows):
    return map_routes(Position(Level(rows).build(), pace=2), goal)


def way_to(goal, *rows):
    routes = routes_to(goal, *rows)
    cells = [next(iter(routes)), *routes[goal].cells]
    return " ".join(cell.direction_to(ahead).name for cell, ahead in pairwise(cells))


def test_a_route_goes_round_a_box_if_it_can():
    assert way_to(Cell(2, 0), "@$..", "#.##") == "SE NE"


def test_a_route_shoves_a_box_if_it_must():
    assert way_to(Cell(2, 1), "@$..", "##.#") == "E SE"


def test_a_jammed_box_closes_the_way():
    assert Cell(2, 1) not in routes_to(Cell(2, 1), "@$#", "##.")


def test_a_route_keeps_clear_of_a_mine():
    rows = ("...B...", ".......", "@......", ".......")
    assert way_to(Cell(6, 2), *rows) == "SE E E E E NE"


def test_the_map_ends_soon_after_the_goal():
    assert len(routes_to(Cell(3, 0), "@" + "." * 99)) <= 3 + BEYOND_GOAL
