"""Routes finds short drives that upset little."""

from warehouse.autopilot.position import Position
from warehouse.autopilot.routes import BEYOND_GOAL, Routes
from warehouse.levels import Level
from warehouse.rules import Cell


def routes_to(goal, *rows):
    routes = Routes(Position(Level(rows).build(), pace=2))
    list(routes.survey(goal))
    return routes


def way_to(goal, *rows):
    return " ".join(way.name for way in routes_to(goal, *rows).to(goal))


def test_a_route_goes_round_a_box_if_it_can():
    assert way_to(Cell(2, 0), "@$..", "#.##") == "SE NE"


def test_a_route_shoves_a_box_if_it_must():
    assert way_to(Cell(2, 1), "@$..", "##.#") == "E SE"


def test_a_jammed_box_closes_the_way():
    assert Cell(2, 1) not in routes_to(Cell(2, 1), "@$#", "##.").steps


def test_a_route_keeps_clear_of_a_mine():
    rows = ("...B...", ".......", "@......", ".......")
    assert way_to(Cell(6, 2), *rows) == "SE E E E E NE"


def test_the_map_ends_soon_after_the_goal():
    assert len(routes_to(Cell(3, 0), "@" + "." * 99).steps) <= 3 + BEYOND_GOAL
