"""What the player sees and hears of a game."""

import pygame
import pytest

from tests.ui.breakout.playing import begin, drop_the_ball, lose
from warehouse.breakout import Bot, Game, events
from warehouse.breakout.bricks import BRICKS, Brick
from warehouse.breakout.field import STEP, Cell
from warehouse.breakout.powerups import POWER_UPS, Drop
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.view import SOUNDS, aim_line
from warehouse.ui.graphics.effects import MOST_PARTICLES


def grey(picture):
    return pygame.image.tobytes(pygame.transform.grayscale(picture), "RGB")


def test_every_kind_tier_and_state_of_brick_has_its_own_picture(user):
    pictures = []
    for kind in BRICKS:
        for tier in range(len(kind.symbols)):
            brick = Brick(kind, Cell(0, 0), tier)
            for brick.hits_left in range(1, tier + 2):
                pictures.append(grey(sprites.brick_picture(brick, 16)))
            if brick.needs_key:
                pictures.append(grey(sprites.brick_picture(brick, 16, unlocked=True)))
    assert len(set(pictures)) == len(pictures) == 14


def test_every_power_up_has_its_own_picture(user):
    assert len({grey(sprites.token(kind, 24)) for kind in POWER_UPS}) == len(POWER_UPS)


def test_every_event_has_a_sound():
    assert SOUNDS.keys() == set(events.EventKind)


def test_a_change_of_size_is_heard_and_takes_a_moment_to_show(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.app.speaker, "play", heard.append)
    paddle = begin(user).paddle
    drop_the_ball(user)
    assert heard[-3:] == ["bump", "hurt", "shrink"]
    assert user.scene.view.forklift.width > paddle.width
    user.wait(0.75, frame=0.25)
    assert user.scene.view.forklift.width == paddle.width


@pytest.mark.parametrize("is_reduced", [False, True])
def test_reduced_motion_has_no_trail_shake_or_spring(user, is_reduced):
    user.app.settings.reduced_motion = is_reduced
    paddle, view = begin(user).paddle, user.scene.view
    drop_the_ball(user)
    user.tap("space")
    moving = [view.trails, view.effects.jolt(1), view.forklift.width - paddle.width]
    assert [bool(each) for each in moving] == [not is_reduced] * 3


def test_a_long_chain_of_blasts_loses_none_of_its_effects(user):
    game, view = begin(user), user.scene.view
    game.start_level(2)
    chain = game.stack.hit(game.stack.bricks[Cell(2, 6)])
    view.update(0, chain)
    assert 40 < len(chain) < len(view.effects.particles) < MOST_PARTICLES


@pytest.mark.parametrize("seed", range(4))
def test_the_ball_flies_along_its_aim_line(seed):
    game = Game(seed)
    game.paddle.move_to(0)  # So that some lines fold at the wall.
    game.advance(2 * STEP)
    ball = game.rally.balls[0]
    dots, path = list(aim_line(ball, game.stack)), []
    game.proceed()
    for _ in range(150):
        game.advance(STEP)
        path.append((ball.x, ball.y))
    assert len(dots) > 10
    assert all(min(map(dot.distance_to, path)) < 5 for dot in dots)


@pytest.mark.parametrize("size", [(640, 400), (400, 900), (40, 30)])
def test_a_game_is_drawn_to_its_end_at_any_window_size(user, size):
    game, view = begin(user), user.scene.view
    user.resize(*size)
    bot = Bot(game)
    for _ in range(10):
        view.update(0.1, [event for _ in range(15) for event in bot.play(1 / 15)])
        user.app.draw()
    assert game.driver.score > 0
    game.start_level(1)
    lose(user)
    assert (user.screen, user.scene.title) == ("DockDialog", "Game over")


@pytest.mark.parametrize("kind", POWER_UPS, ids=lambda kind: kind.name)
def test_a_caught_power_up_is_named_over_the_pallet(user, monkeypatch, kind):
    game, said = begin(user), []
    monkeypatch.setattr(user.scene.view.effects, "say", lambda text, *_: said.append(text))
    game.rally.falling.append(Drop(kind, game.paddle.x, game.paddle.TOP))
    user.frame()
    assert said == [kind.name]
