"""Points and stars."""

import pytest

from warehouse import read_level
from warehouse.gameplay.stars import stars


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("moves: .*10\nM$.\n$$@", (100, 0, 1495)),
        ("moves: .*10\nMM$.\n$$$@", (200, 200, 1495)),
        ("moves: E\n@F.M", (50, 0, 0)),
        ("delay: 999\nmoves: .*300\nT...@", (0, 0, 0)),
        ("delay: 999\nmoves: .*18\nXX$..\n$$..@", (300, 0, 1495)),
        ("delay: 9999\nmoves: .*3100 E\n@F", (50, 0, 0)),
    ],
)
def test_points(text, points):
    assert read_level(text).simulate().score == (*points, 0, 0, 0)


@pytest.mark.parametrize(
    ("moves", "earned"),
    [
        ("E", (True, True, True)),
        (". . E", (True, True, False)),
        (".*30 E", (True, False, False)),
        (".", (False, False, False)),
    ],
)
def test_stars(moves, earned):
    level = read_level(f"par: 2\nat 1,0: W 9\ntrap-time: 99\nmoves: {moves}\n@F")
    assert stars(level, level.simulate()) == earned
