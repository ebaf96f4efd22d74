"""The designed levels and the level maker."""

import re
from statistics import mean

import pytest

from warehouse.breakout.bricks import Stack
from warehouse.breakout.field import COLUMNS, ROWS
from warehouse.breakout.level import deal, designed_levels
from warehouse.breakout.paddle import Paddle

DESIGNED = designed_levels()
MADE = [deal(number, seed) for seed in range(3) for number in range(len(DESIGNED) + 1, 50)]


def hits(level):
    return sum(brick.hits_left for brick in level.bricks() if brick.must_go)


def worth(level):
    stack = Stack(level.bricks())
    stack.unlocked = True
    points = 0
    while stack.to_go:
        assert stack.targets(), f"{level.name} walls bricks in"
        for brick in stack.targets():
            while brick.hits_left:
                points += sum(event.points for event in stack.hit(brick))
    return points


def test_the_designed_levels_come_first_and_each_is_its_own():
    assert [deal(number, seed=5) for number in range(1, 9)] == list(DESIGNED)
    for part in ("name", "idea", "picture"):
        assert len({getattr(level, part) for level in DESIGNED}) == 8


def test_every_level_has_a_lock_and_walls_nothing_in():
    for level in (*DESIGNED, *MADE):
        assert Stack(level.bricks()).wants_key
        assert worth(level) > 0


def test_growing_from_size_1_to_size_3_takes_about_a_level():
    assert mean(map(worth, DESIGNED)) == pytest.approx(sum(Paddle.POINTS_TO_GROW[1:]), rel=0.25)


def test_made_levels_follow_from_seed_and_number():
    assert deal(20, seed=1) == deal(20, seed=1)
    assert len({level.picture for level in MADE}) == len(MADE)


def test_made_levels_get_harder():
    early, late = ([deal(number, seed) for seed in range(20)] for number in (9, 40))
    assert mean(map(hits, late)) > 1.3 * mean(map(hits, early))
    assert late[0].speed > early[0].speed
    assert "3" not in "".join(row for level in early for row in level.picture)
    assert "3" in "".join(row for level in late for row in level.picture)


@pytest.mark.parametrize("row", [r"(\d)\1{8}", r"(\d\.){4}", r"(\d)(?!\1)(\d)(\1\2){3}"])
def test_the_maker_deals_solid_skipping_and_alternating_rows(row):
    assert any(re.search(row, line) for level in MADE for line in level.picture)


def test_every_picture_fits_the_field():
    for level in (*DESIGNED, *designed_levels("bonus_levels"), *MADE):
        assert len(level.picture) <= ROWS
        assert set(map(len, level.picture)) == {COLUMNS}
