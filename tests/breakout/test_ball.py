"""How the ball bounces."""

from math import asin, degrees, hypot

import pytest

from tests.breakout.scenes import of, run, shoot, staged, struck, throw, until
from warehouse.breakout.ball import Ball
from warehouse.breakout.events import EventKind
from warehouse.breakout.field import STEP, WIDTH
from warehouse.breakout.paddle import Paddle
from warehouse.breakout.rally import TOP_SPEED


def rebound(offset, arriving):
    game = staged("0")
    ball = throw(game, game.paddle.x + offset, Paddle.TOP - Ball.RADIUS, arriving)
    until(game, EventKind.PADDLE_HIT)
    assert ball.dy < 0
    return degrees(asin(ball.dx))


def test_where_it_meets_the_paddle_sets_its_angle():
    angles = [rebound(offset, 180) for offset in (-56, -28, 28, 56)]
    assert angles == pytest.approx([-62, -31, 31, 62])
    assert rebound(28, 150) == pytest.approx(rebound(28, 210), abs=4)


def test_it_leaves_the_paddle_neither_upright_nor_flat():
    assert all(3.9 < abs(rebound(offset, 180)) < 62.1 for offset in range(-63, 64, 7))


def at_top_speed():
    game = staged(*["3" * 13] * 12)
    speeds = [game.rally.speed]
    for cell in [(x, y) for y in (11, 10, 9) for x in range(13) for _ in range(4)]:
        shoot(game, cell)
        game.rally.falling.clear()
        speeds.append(game.rally.speed)
    return game, speeds


def test_its_speed_rises_with_play_up_to_a_cap():
    _, speeds = at_top_speed()
    assert speeds == sorted(speeds)
    assert speeds[0] < speeds[1] < speeds[-2] == speeds[-1] == TOP_SPEED


def test_at_top_speed_on_a_slow_frame_it_passes_through_nothing():
    game, _ = at_top_speed()
    ball = throw(game, 30, 290, 0)
    assert struck(game.advance(5.0)) == [(0, 8)]
    throw(game, game.paddle.x, 525, 180)
    assert of(EventKind.PADDLE_HIT, game.advance(5.0))
    assert ball.y < Paddle.TOP


def test_a_hit_on_a_seam_reverses_it_once_and_harms_the_nearer_brick():
    game = staged("11")
    ball = throw(game, 61, 45, 5)
    dx, dy = ball.dx, ball.dy
    assert struck(run(game, 0.2)) == [(1, 0)]
    assert (ball.dx, ball.dy) == (dx, -dy)


@pytest.mark.parametrize("y", [50, 66])  # the middle of a side, and the seam of two
def test_a_side_hit_reverses_only_its_sideways_motion(y):
    game = staged("", "..1", "..1")
    ball = throw(game, 105, y, 55)
    dx, dy = ball.dx, ball.dy
    assert len(struck(run(game, 0.08))) == 1
    assert (ball.dx, ball.dy) == (-dx, dy)


def test_a_corner_of_the_field_sends_it_straight_back():
    game = staged("....0")
    ball = throw(game, 30, 30, -45)
    dx, dy = ball.dx, ball.dy
    assert len(of(EventKind.EDGE_HIT, run(game, 0.2))) == 2
    assert (ball.dx, ball.dy) == (-dx, -dy)


@pytest.mark.parametrize("paddle_x", [300, WIDTH - 75])  # in the open, and against the edge
def test_rammed_by_the_paddles_side_it_bounces_once_and_never_sticks(paddle_x):
    game = staged("0")
    game.paddle.move_to(paddle_x)
    ball = throw(game, paddle_x + 66, Paddle.TOP + 7, 235)
    game.paddle.steer(1)
    hits = []
    for _ in range(20):
        hits += [ball.dx for _ in of(EventKind.PADDLE_HIT, game.advance(STEP))]
        assert not game.paddle.touches(ball.x, ball.y, Ball.RADIUS - 0.001)
        assert ball.x <= WIDTH - Ball.RADIUS
    assert len(hits) == 1
    assert hits[0] > 0 and ball.dy > 0


@pytest.mark.parametrize("heading", [0, 90])
def test_it_breaks_out_of_an_upright_or_flat_loop(heading):
    game = staged("", "", "", "......#.....0")
    ball = throw(game, 390, 45, heading)
    for _ in range(round(60 / STEP)):
        game.advance(STEP)
        if ball.y > 200:
            break
    assert ball.y > 200
    assert hypot(ball.dx, ball.dy) == pytest.approx(1)
