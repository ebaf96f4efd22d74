"""The bonus round's clock, goals and prizes."""

import pytest

from tests.breakout.scenes import of, run
from warehouse import read_level
from warehouse.breakout import BonusRound, Bot, Phase
from warehouse.breakout.bot import GLANCE
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.powerups import BALL_STORM, MULTI_BALL
from warehouse.levels import write_level
from warehouse.levels.catalog import built_in
from warehouse.modes.prizes import with_prizes


def test_the_clock_starts_with_the_first_serve_and_alone_can_lose_the_round():
    game = BonusRound(0)
    run(game, 1)
    assert game.seconds_left == 45
    for balls in (3, 1, 1, 1):
        game.proceed()
        assert len(game.rally.balls) == balls
        game.rally.balls.clear()
        run(game, 1)
    assert (game.phase, game.paddle.size) == (Phase.SERVE, 0)
    assert not of(EventKind.TIME_UP, run(game, 40.9))
    assert of(EventKind.TIME_UP, run(game, 1)) == [Event(EventKind.TIME_UP)]
    assert (game.finished, game.goals_reached) == (True, 0)


def test_the_last_goal_ends_the_round_with_no_hunt_for_stray_crates():
    game = BonusRound(0)
    for brick in list(game.stack.bricks.values())[: game.goals[-1]]:
        game.stack.remove(brick)
    assert game.stack.to_go
    run(game, 0.1)
    assert (game.phase, game.finished, game.goals_reached) == (Phase.VICTORY, True, 3)


@pytest.mark.parametrize("number", range(1, 6))
def test_the_bot_wins_a_prize_on_each_load(number):
    game = BonusRound(0, number)
    bot = Bot(game)
    while not (game.finished or game.goals_reached):
        bot.play(GLANCE)
    assert game.goals_reached


def test_prizes_add_up_and_a_recording_keeps_them():
    usual = built_in("campaign/06")
    assert with_prizes(usual, 0) == usual
    levels = [read_level(write_level(with_prizes(usual, won))) for won in range(4)]
    found = [
        (it.lives, it.pull, {m.delay for m in it.build().monsters}, it.format) for it in levels
    ]
    assert found == [(3, False, {5}, 1), (4, False, {5}, 1), (4, True, {5}, 1), (4, True, {7}, 1)]


def test_a_multi_ball_adds_none_beyond_its_three():
    game = BonusRound(0)
    game.proceed()
    game.rally.apply(BALL_STORM)
    game.rally.balls.pop()
    game.rally.apply(MULTI_BALL)
    assert len(game.rally.balls) == 4
