"""The five power-ups, and the rule that no level locks up."""

import pytest

from tests.breakout.scenes import catch, miss, of, run, shoot, staged, throw, until
from warehouse.breakout import Game, Phase
from warehouse.breakout.events import EventKind
from warehouse.breakout.field import STEP, Cell
from warehouse.breakout.powerups import (
    EXTRA_LIFE,
    KEY,
    MULTI_BALL,
    POWER_UPS,
    SLOW_BALL,
    STICKY_PADDLE,
)


def drops(picture, unlocked=False, tries=600):
    """What falls from one hit on the first brick, over many seeds."""
    fallen = []
    for seed in range(tries):
        game = staged(picture, seed=seed)
        game.stack.unlocked = unlocked
        fallen += [event.subject for event in of(EventKind.POWER_UP_DROPPED, shoot(game, (0, 0)))]
    return fallen


def test_every_kind_sometimes_appears_where_a_brick_is_hit():
    fallen = drops("1.L")
    assert 30 < len(fallen) < 150
    assert {drop.kind for drop in fallen} == set(POWER_UPS)
    assert {(power_up.x, power_up.y) for power_up in fallen} == {Cell(0, 0).centre}


@pytest.mark.parametrize(("picture", "unlocked"), [("1", False), ("1.L", True)])
def test_no_key_appears_without_a_lock_or_once_one_is_held(picture, unlocked):
    assert KEY not in [drop.kind for drop in drops(picture, unlocked, tries=200)]


def test_a_power_up_is_used_up_once_and_never_falls_through_the_paddle():
    game = Game(0)
    game.rally.drop(EXTRA_LIFE, game.paddle.x, 400)
    events = [event for _ in range(5) for event in game.advance(3.0) + run(game, 0.2)]
    assert len(of(EventKind.POWER_UP_CAUGHT, events)) == 1
    assert (game.driver.lives, game.rally.falling) == (4, [])


def test_a_missed_power_up_is_gone():
    game = Game(0)
    game.rally.drop(EXTRA_LIFE, 20, 500)
    run(game, 1)
    assert (game.driver.lives, game.rally.falling) == (3, [])


def test_multi_ball_fills_up_to_three_and_only_the_last_costs_a_life():
    game = Game(0)
    for _ in range(2):
        catch(game, MULTI_BALL)
        assert len(game.rally.balls) == 3
    miss(game)
    catch(game, MULTI_BALL)
    assert len(game.rally.balls) == 3
    for lives in (3, 3, 2):
        assert of(EventKind.BALL_LOST, miss(game))
        assert game.driver.lives == lives


def test_an_added_ball_scores_like_the_first():
    game = staged("0.0.0")
    (first,) = of(EventKind.BRICK_BROKEN, shoot(game, (0, 0)))
    catch(game, MULTI_BALL)
    miss(game)
    shoot(game, (2, 0))
    assert game.driver.score == 2 * first.points


def test_the_key_outlasts_a_life_but_not_the_level():
    game = Game(0)
    catch(game, KEY)
    miss(game)
    assert game.stack.unlocked
    game.clear_level()
    game.proceed()
    assert not game.stack.unlocked


def held_by_a_sticky_paddle():
    game = staged("0")
    catch(game, STICKY_PADDLE)
    ball = throw(game, game.paddle.x + 20, 500, 180)
    until(game, EventKind.PADDLE_HIT)
    return game, ball


def test_a_sticky_paddle_carries_the_ball_until_it_is_launched():
    game, ball = held_by_a_sticky_paddle()
    game.paddle.move_to(200)
    run(game, 1)
    assert (ball.held, ball.x) == (True, pytest.approx(220))
    game.proceed()
    run(game, 0.2)
    assert ball.y < 500


def test_a_sticky_paddle_lets_go_when_it_wears_off():
    game, ball = held_by_a_sticky_paddle()
    until(game, EventKind.BALL_LAUNCHED, STICKY_PADDLE.seconds)
    assert not (ball.held or game.rally.sticky)


def test_slow_ball_slows_for_a_while_and_a_second_only_renews_it():
    game = Game(0)
    speed = game.rally.speed
    for _ in range(2):
        catch(game, SLOW_BALL)
        run(game, SLOW_BALL.seconds - 1)
        assert game.rally.speed == speed * SLOW_BALL.pace
    ball = throw(game, 100, 500, 0)
    game.advance(STEP)
    assert 500 - ball.y == pytest.approx(speed * SLOW_BALL.pace * STEP)
    ball.held = True
    run(game, 1.1)
    assert game.rally.speed == speed


@pytest.mark.parametrize("new_level", [False, True])
def test_a_lost_life_and_a_new_level_go_back_to_one_ball_and_no_power_ups(new_level):
    game = Game(0)
    catch(game, MULTI_BALL)
    catch(game, SLOW_BALL)
    game.rally.drop(KEY, 20, 20)
    if new_level:
        game.start_level(2)
    else:
        for _ in range(3):
            miss(game)
    rally = game.rally
    assert (game.phase, len(rally.balls), rally.falling, rally.effects) == (Phase.SERVE, 1, [], {})


@pytest.mark.parametrize("picture", [("", "L"), ("3#", "L"), ("0L", "L.#")])
def test_when_only_locks_are_within_reach_hitting_one_drops_a_key(picture):
    game = staged(*picture)
    for _ in range(2):
        shoot(game, (0, 1))
        shoot(game, (0, 1))
        assert [drop.kind for drop in game.rally.falling] == [KEY]
        game.rally.falling.clear()  # missed: the next hit drops another


def test_a_lock_drops_no_key_while_a_crate_is_within_reach():
    game = staged("3", "L")
    shoot(game, (0, 1))
    assert game.rally.falling == []
