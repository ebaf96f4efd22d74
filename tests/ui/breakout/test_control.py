"""The keyboard, the mouse and a gamepad drive the paddle."""

import pygame
import pytest

from tests.ui.breakout.playing import begin, point
from warehouse.breakout import Phase
from warehouse.breakout.field import WIDTH
from warehouse.ui.input import keys


@pytest.mark.parametrize(("key", "way"), [("left", -1), ("a", -1), ("right", 1), ("kp_6", 1)])
def test_a_key_moves_the_paddle_in_the_same_frame_and_only_while_it_is_down(user, key, way):
    paddle = begin(user).paddle
    user.down(key)
    assert (paddle.x - WIDTH / 2) * way > 0
    stopped_at = paddle.x
    user.up(key)
    user.wait(0.1)
    assert paddle.x == stopped_at


def test_a_tap_within_one_frame_counts(user):
    paddle = begin(user).paddle
    user.post(pygame.KEYDOWN, scancode=keys.SCANCODES["right"])
    user.up("right")
    assert paddle.x > WIDTH / 2


def test_the_newer_of_two_keys_wins_until_it_is_let_go(user):
    paddle = begin(user).paddle
    user.down("left")
    user.down("right")
    assert paddle.direction > 0
    user.up("right")
    assert paddle.direction < 0


def test_a_key_let_go_during_a_pause_does_not_stick(user):
    paddle = begin(user).paddle
    user.down("left")
    user.tap("escape")
    user.up("left")
    user.tap("escape")
    assert paddle.direction == 0


def test_a_rebound_key_steers_in_place_of_the_usual_one_and_of_a_cheat(user):
    user.app.settings.cheats = True
    user.app.controls.rebind("right", "l")
    game = begin(user)
    user.tap("right")
    assert game.paddle.x == WIDTH / 2
    user.tap("l")
    assert game.paddle.x > WIDTH / 2
    assert game.driver.lives == 3


@pytest.mark.parametrize("key", ["space", "return", "up"])
def test_keys_that_serve(user, key):
    game = begin(user)
    assert game.phase is Phase.SERVE
    user.tap(key)
    assert game.phase is Phase.PLAY


def test_a_gamepad_steers_serves_and_pauses(user):
    game = begin(user)
    user.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=-1)
    user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    assert game.paddle.x < WIDTH / 2
    assert game.phase is Phase.PLAY
    user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=7)
    assert user.screen == "Pause"


def test_the_mouse_steers_serves_and_pauses(user):
    game = begin(user)
    user.resize(1280, 720)
    point(user, 600)
    point(user, 300)
    before = game.paddle.x
    point(user, 364)
    assert game.paddle.x - before == pytest.approx(60)  # A brick is 64 pixels wide.
    user.click((364, 400))
    steering = user.scene.control
    assert (game.phase, steering.is_captured) == (Phase.PLAY, True)
    user.click((364, 400), pygame.BUTTON_RIGHT)
    assert (user.screen, steering.is_captured) == ("Pause", False)


def test_a_knocked_mouse_does_not_take_the_paddle_from_the_keys(user):
    paddle = begin(user).paddle
    user.tap("right")
    place = paddle.x
    point(user, 100)
    point(user, 104)
    assert paddle.x == place
