"""Whole games: the bot's record, and what holds however one plays."""

from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warehouse.breakout import Bot, Game, autoplay, bot, cheat
from warehouse.breakout.ball import Ball
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, HEIGHT, WIDTH
from warehouse.breakout.powerups import KEY


def test_the_bot_clears_the_designed_levels_and_some_made_ones():
    record = autoplay(10, seed=1)
    assert record["cleared"] == 10
    assert record["score"] > 2000


def test_the_same_seed_gives_the_same_game():
    assert autoplay(1, seed=4) == autoplay(1, seed=4) != autoplay(1, seed=5)


def test_a_level_given_up_is_not_counted_and_lives_are_topped_up(monkeypatch):
    monkeypatch.setattr(bot, "MAX_SECONDS", 20)
    monkeypatch.setattr(Bot, "_best_place", lambda _: 0)
    record = autoplay(2, seed=0)
    assert (record["cleared"], record["game_seconds"]) == (0, 40)
    assert record["lives_lost"] > 3


def assert_sound(game):
    balls, bricks, radius = game.rally.balls, game.stack.bricks.values(), Ball.RADIUS
    assert 1 <= len(balls) <= 3
    for ball in balls:
        assert radius <= ball.x <= WIDTH - radius and radius <= ball.y <= HEIGHT
        assert hypot(ball.dx, ball.dy) == pytest.approx(1)
        assert abs(ball.dx) > 0.06 and abs(ball.dy) > 0.45
        for x, y in (brick.cell.centre for brick in bricks):
            gaps = abs(ball.x - x) - CELL_WIDTH / 2, abs(ball.y - y) - CELL_HEIGHT / 2
            assert max(gaps) >= radius
    if KEY in [drop.kind for drop in game.rally.falling]:
        assert any(brick.needs_key for brick in bricks) and not game.stack.unlocked


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 999),
    level=st.integers(1, 40),
    turns=st.lists(
        st.tuples(st.sampled_from("MMMKKRN-"), st.integers(-99, WIDTH + 99), st.floats(0.02, 1)),
        min_size=4,
        max_size=8,
    ),
)
def test_balls_and_keys_keep_their_bounds_under_cheats_jumps_and_slow_frames(seed, level, turns):
    game = Game(seed, level)
    game.driver.lives = 999
    player = Bot(game, seed)
    for key, mouse, frame in turns:
        game.paddle.move_to(mouse)
        cheat(game, key)
        for _ in range(40):
            player.play(frame)
            assert_sound(game)
