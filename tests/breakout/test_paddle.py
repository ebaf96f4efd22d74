"""The paddle's sizes and movement."""

import pytest

from tests.breakout.scenes import miss, of, run, shoot, staged
from warehouse.breakout import Game
from warehouse.breakout.events import EventKind
from warehouse.breakout.field import STEP, WIDTH
from warehouse.breakout.paddle import Driver, Paddle


def test_the_worked_sequence():
    driver = Driver()
    seen = [(driver.paddle.size, driver.lives, driver.score)]
    for points in (100, None, None, 50, 100, 200):
        if points:
            driver.earn(points - 1)
            assert driver.paddle.size == seen[-1][0]
            driver.earn(1)
        else:
            driver.lose_life()
        seen.append((driver.paddle.size, driver.lives, driver.score))
    assert seen == [
        (1, 3, 0), (2, 3, 100), (1, 2, 100), (0, 1, 100), (1, 1, 150), (2, 1, 250), (3, 1, 450)
    ]  # fmt: skip


def test_the_widths_are_as_1_2_3_4():
    assert [width / Paddle.WIDTHS[0] for width in Paddle.WIDTHS] == [1, 2, 3, 4]


def test_a_surplus_carries_over_and_shows_on_the_meter():
    paddle = Paddle()
    paddle.bank(150)
    assert (paddle.size, paddle.progress, paddle.points_to_grow) == (2, 0.25, 150)


def test_nothing_is_banked_at_the_largest_size():
    paddle = Paddle()
    paddle.bank(5000)
    assert (paddle.size, paddle.progress, paddle.points_to_grow) == (3, 1, 0)
    paddle.shrink()
    assert (paddle.size, paddle.progress) == (2, 0)


def test_shrinking_stops_at_size_0_but_still_resets_the_count():
    paddle = Paddle()
    paddle.shrink()
    paddle.bank(49)
    paddle.shrink()
    assert (paddle.size, paddle.progress) == (0, 0)


def test_size_and_count_last_across_levels():
    game = Game(0)
    game.driver.earn(150)
    game.clear_level()
    game.proceed()
    assert (game.level.number, game.paddle.size, game.paddle.progress) == (2, 2, 0.25)


def test_a_change_of_size_is_reported():
    game = staged("00")
    game.driver.earn(99)
    assert of(EventKind.PADDLE_GREW, shoot(game, (0, 0)))
    assert of(EventKind.PADDLE_SHRANK, miss(game))


def test_it_starts_and_stops_at_once_and_carries_the_ball():
    game = Game(0)
    ball = game.rally.balls[0]
    offset = ball.x - game.paddle.x
    for direction in (1, 0):
        game.paddle.steer(direction)
        game.advance(STEP)
        assert game.paddle.x == pytest.approx(WIDTH / 2 + Paddle.SPEED * STEP)
    assert ball.x - game.paddle.x == pytest.approx(offset)


def test_it_stays_in_the_field_when_steered_pointed_or_grown():
    game = Game(0)
    paddle = game.paddle
    paddle.steer(-1)
    run(game, 1)
    assert paddle.x == paddle.width / 2
    paddle.move_to(9999)
    paddle.bank(100)
    assert paddle.x == WIDTH - paddle.width / 2
