"""Makes the Loading Dock's pictures for the manual."""

from pathlib import Path

import pygame
from pygame import Rect

from warehouse.breakout import Bot
from warehouse.breakout.level import designed_levels
from warehouse.ui.breakout import open_dock, sprites
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import FRAME
from warehouse.ui.widgets.menu import grid

SEED, LEVEL = 1, 8


def make(user, folder: Path) -> None:
    _mid_game(user, folder / "dock.png")
    _levels(folder / "dock-levels.png")


def _mid_game(user, path):
    """Let the bot play until much is going on at once."""
    user.resize(1280, 720)
    open_dock(user.app, SEED)
    user.choose("Play")
    game, view = user.scene.game, user.scene.view
    game.start_level(LEVEL)
    bot = Bot(game, SEED)
    while not _is_lively(game, view):
        assert not game.is_level_over, "this seed has no lively moment: choose another"
        view.update(FRAME, bot.play(FRAME))
    for _ in range(5):
        view.update(FRAME, bot.play(FRAME))
    user.save_picture(path)
    game.cheated = True  # The bot's score is not for the table.
    user.app.pop()


def _is_lively(game, view):
    return len(game.rally.balls) == 3 and game.rally.falling and len(view.effects.particles) > 40


def _levels(path):
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.clear()
    places = grid(Rect(10, 10, 308, 190), columns=4, gap=9)
    for level, card in zip(designed_levels(), places, strict=False):
        canvas.panel(card)
        art.stamp(canvas.surface, sprites.thumbnail(level, 11), (card.centerx, card.top + 77))
        title = f"{level.number}. {level.name}"
        canvas.text(title, (card.centerx, card.bottom - 24), theme.BUTTON, "center")
    pygame.image.save(canvas.surface.subsurface((0, 0, 1280, card.bottom + 10)), path)
