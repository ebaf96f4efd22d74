"""A mouse button that is held on a listed key, or on Undo, holds that key."""

import pygame
import pytest

from warehouse.ui.editor import open_editor
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.widgets.sidebar import WIDTH

LEVEL = "delay: 999\n@.........\n.........M"


def hold(user, at, seconds):
    pixel = user.app.window.canvas.to_pixel(at)
    user.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
    user.wait(seconds)
    user.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)


def row_of(user, shortcut):
    area = user.app.window.canvas.area
    places = (pygame.Vector2(area.right - WIDTH / 2, y) for y in range(area.top, area.bottom))
    return next(
        at for at in places if user.scene.side.key_at(at) == user.app.controls.key_of(shortcut)
    ) + pygame.Vector2(0, 5)


def play(user, tmp_path, text):
    (tmp_path / "level.txt").write_text(text)
    user.app.open_file(user.app, tmp_path / "level.txt")
    user.wait(0.1)


def test_the_editors_undo_and_redo_repeat_until_let_go(user):
    open_editor(user.app)
    user.tap(*["right", "space"] * 8)
    draft, places = user.scene.draft, {b.label: b.rect.center for b in user.scene.buttons}

    def boxes():
        return "".join(draft.level.rows).count("$")

    hold(user, places["Undo"], 0.1)
    user.wait(1)
    assert boxes() == 7
    hold(user, places["Undo"], 1.5)
    assert boxes() == 0
    hold(user, places["Redo"], 1.5)
    assert boxes() == 8


def test_undo_and_redo_repeat_in_a_puzzle(user, tmp_path):
    play(user, tmp_path, "turn-based: yes\n" + LEVEL)
    user.tap(*["space"] * 6)
    hold(user, row_of(user, Shortcut.UNDO), 1.5)
    assert user.scene.game.stage.tick == 0
    hold(user, row_of(user, Shortcut.REDO), 1.5)
    assert user.scene.game.stage.tick == 6


def test_a_game_rewinds_for_as_long_as_the_button_is_held(user, tmp_path):
    play(user, tmp_path, LEVEL)
    user.tap("space")
    user.wait(6, frame=0.25)
    before = user.scene.game.stage.tick
    hold(user, row_of(user, Shortcut.UNDO), 0.7)
    after = user.scene.game.stage.tick
    user.wait(0.5)
    assert 0 < user.scene.game.stage.tick == after < before - 20


@pytest.mark.parametrize("shortcut", [Shortcut.PAUSE, Shortcut.RESTART])
def test_a_key_that_changes_the_screen_is_not_left_down(user, tmp_path, shortcut):
    play(user, tmp_path, LEVEL)
    hold(user, row_of(user, shortcut), 0.1)
    assert user.app.inputs.held == set()
