"""Short ways to the moments of a game that the Loading Dock's tests begin from."""

import pygame

from warehouse.breakout.field import HEIGHT
from warehouse.ui.breakout import open_dock
from warehouse.ui.game_scene import OUTCOME_DELAY


def begin(user, seed=1):
    """Get past the rules, and return the game."""
    open_dock(user.app, seed)
    user.tap("return")
    return user.scene.game


def drop_the_ball(user):
    user.tap("space")
    user.scene.game.rally.balls[0].y = HEIGHT + 50
    user.wait(0.05)


def lose(user):
    user.scene.game.driver.lives = 1
    drop_the_ball(user)
    user.wait(OUTCOME_DELAY + 1, frame=0.25)


def win(user):
    user.scene.game.clear_level()
    user.wait(OUTCOME_DELAY + 1, frame=0.25)


def point(user, x, y=400):
    user.send(pygame.MOUSEMOTION, pos=(x, y))


def scores(user):
    return user.app.profile.top_ten("breakout")
