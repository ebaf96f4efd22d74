"""The four kinds of brick, struck by a real ball."""

import pytest

from tests.breakout.scenes import catch, of, shoot, staged, throw
from warehouse.breakout import Phase
from warehouse.breakout.events import EventKind
from warehouse.breakout.field import STEP
from warehouse.breakout.powerups import KEY


@pytest.mark.parametrize("tier", range(4))
def test_a_crate_takes_one_hit_more_than_its_tier_and_counts_them(tier):
    game = staged(f"{tier}.0")
    crate = game.stack.bricks[0, 0]
    for left in range(tier, -1, -1):
        broken = of(EventKind.BRICK_BROKEN, shoot(game, (0, 0)))
        assert (crate.hits_left, bool(broken)) == (left, left == 0)
    assert list(game.stack.bricks) == [(2, 0)]


def test_a_hit_on_a_higher_tier_scores_more():
    game = staged("0123")
    points = [shoot(game, (tier, 0))[0].points for tier in range(4)]
    assert 0 < points[0] < points[1] < points[2] < points[3]
    assert game.driver.score == sum(points)


def test_a_locked_brick_waits_for_the_key_and_then_scores_large():
    game = staged("L.0")
    assert of(EventKind.BRICK_RESISTED, shoot(game, (0, 0)))
    assert (game.driver.score, game.rally.balls[0].dy) == (0, 1)
    catch(game, KEY)
    assert of(EventKind.BRICK_BROKEN, shoot(game, (0, 0)))
    assert game.driver.score == 25


def test_steel_never_breaks_and_need_not_be_cleared():
    game = staged("#.0")
    game.stack.unlocked = True
    assert all(of(EventKind.BRICK_RESISTED, shoot(game, (0, 0))) for _ in range(9))
    shoot(game, (2, 0))
    assert (game.phase, list(game.stack.bricks)) == (Phase.VICTORY, [(0, 0)])


def test_an_explosive_takes_its_neighbours_but_not_steel_or_a_closed_lock():
    game = staged("0000", "3L10", "#*20", "0.0")
    shoot(game, (1, 2))
    assert set(game.stack.bricks) == {(x, 0) for x in range(4)} | {(1, 1), (3, 1), (0, 2), (3, 2)}


def test_explosives_set_each_other_off_once_and_score_as_hits_would():
    game = staged("**3.0", "**")
    events = shoot(game, (0, 1))
    assert len(of(EventKind.BRICK_EXPLODED, events)) == 4
    assert list(game.stack.bricks) == [(4, 0)]
    assert game.driver.score == 4 * 5 + 4 * 6


def test_a_brick_that_one_bounce_blew_up_is_not_hit_by_the_next():
    game = staged("0...0", ".*")
    throw(game, 51.5, 38.5, 45)  # into the corner between the two
    assert len(of(EventKind.BRICK_BROKEN, game.advance(STEP))) == 2
    assert game.stack.to_go == 1
