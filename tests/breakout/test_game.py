"""The flow of a game, and its cheats."""

import pytest

from tests.breakout.scenes import catch, miss, run, shoot, staged, until
from warehouse.breakout import Game, Phase, cheat
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import WIDTH
from warehouse.breakout.powerups import MULTI_BALL


def place(game):
    return game.rally.balls[0].x, game.rally.balls[0].y


def test_the_ball_waits_for_the_serve():
    game = Game(0)
    start = place(game)
    assert run(game, 1) == [Event(EventKind.LEVEL_STARTED)]
    assert (game.phase, place(game), game.driver.lives) == (Phase.SERVE, start, 3)
    game.proceed()
    run(game, 0.1)
    assert game.phase is Phase.PLAY
    assert place(game)[1] < start[1]


def test_serves_vary_by_seed():
    headings = [Game(seed).rally.balls[0].dx for seed in (*range(10), 0)]
    assert len(set(headings)) == 10
    assert min(headings) < 0 < max(headings)


def test_the_next_level_can_be_seen_before_it_is_played():
    game = Game(7, level=20)
    foreseen = game.next_level
    game.clear_level()
    game.proceed()
    assert game.level == foreseen


def test_the_frame_rate_does_not_change_the_game():
    def play(rate):
        game = Game(3)
        game.proceed()
        for _ in range(rate * 3 // 2):
            game.advance(1 / rate)
        game.advance(0.004)  # clear of rounding at the step's edge
        return place(game), game.driver.score

    assert play(30) == play(60) == play(144)
    assert play(60)[1] > 0


def test_victory_waits_and_then_leads_to_the_next_level():
    game = staged("0")
    assert Event(EventKind.LEVEL_CLEARED) in shoot(game, (0, 0))
    assert (run(game, 1), game.phase, game.finished) == ([], Phase.VICTORY, False)
    game.proceed()
    assert (game.phase, game.level.number, game.driver.score) == (Phase.SERVE, 2, 3)


def test_a_lost_life_keeps_the_bricks_and_the_third_ends_the_game():
    game = staged("0.0")
    shoot(game, (0, 0))
    for lives in (2, 1):
        assert Event(EventKind.LIFE_LOST) in miss(game)
        assert (game.phase, game.driver.lives, game.stack.to_go) == (Phase.SERVE, lives, 1)
    assert Event(EventKind.GAME_OVER) in miss(game)
    game.proceed()
    assert (run(game, 1), game.phase, game.finished) == ([], Phase.GAME_OVER, True)


def cheated(key, game=None):
    game = game or Game(0)
    assert cheat(game, key)
    assert game.cheated
    return game


def test_l_adds_a_life():
    assert cheated("l").driver.lives == 4


def test_r_resets_ball_and_paddle():
    game = Game(0)
    catch(game, MULTI_BALL)
    game.paddle.move_to(100)
    cheated("R", game)
    assert (game.phase, game.paddle.x, len(game.rally.balls)) == (Phase.SERVE, WIDTH / 2, 1)


def test_digits_jump_to_their_level():
    assert [cheated(digit).level.number for digit in "123456789"] == list(range(1, 10))


def test_n_clears_the_level():
    assert cheated("N").phase is Phase.VICTORY


def test_k_and_m_drop_their_power_ups_onto_the_paddle():
    with_key, with_balls = cheated("K"), cheated("M")
    until(with_key, EventKind.POWER_UP_CAUGHT)
    until(with_balls, EventKind.POWER_UP_CAUGHT)
    assert with_key.stack.unlocked
    assert len(with_balls.rally.balls) == 3


@pytest.mark.parametrize("key", ["0", "12", "", "x", "left"])
def test_other_keys_are_no_cheat(key):
    game = Game(0)
    assert not (cheat(game, key) or game.cheated)


def test_no_cheat_reopens_a_finished_game():
    game = Game(0)
    for _ in range(3):
        miss(game)
    assert not cheat(game, "L")
    assert game.finished
