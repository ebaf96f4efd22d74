"""The pause menu, and the ways out, for any game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import BUTTON_HEIGHT, Dialog, Option
from warehouse.ui.widgets.menu import grid

if TYPE_CHECKING:
    from warehouse.ui.game_scene import GameScene

DESKTOP = "desktop"


def leave_option(app: App, leave: Action, is_kept: bool = False) -> Option:
    """Offer to leave the top scene, and say where that leads and whether its game is kept."""
    return (_exit_to(app.scenes[-2].name if len(app.scenes) > 1 else DESKTOP, is_kept), leave)


def _exit_to(place: str, is_kept: bool) -> str:
    return f"Save and exit to {place}" if is_kept else f"Exit to {place}"


def confirm_ending(app: App, points: int, end: Action) -> None:
    """Ask before a key ends a run. The answer that Enter or Escape gives is the safe one."""
    message = f"It would end with a score of {points:,}."
    app.push(Dialog(app, "End this run?", message, [("Keep going", None), ("End the run", end)]))


class Pause(Dialog):
    """Resume, restart, help, settings, or leave. It takes the sidebar's place, beside the board."""

    is_overlay = False

    def __init__(self, game: GameScene, focus: str) -> None:
        app, is_kept, self._game = game.app, game.is_kept, game
        options: list[Option] = [
            ("Resume", None),
            ("Restart", game.restart),
            ("How to play", game.show_help),
            ("Settings", lambda: app.push(SettingsScene(app))),
            leave_option(app, game.leave, is_kept),
        ]
        if len(app.scenes) > 1:
            options.append((_exit_to(DESKTOP, is_kept), app.quit))
        super().__init__(app, "Paused", options=options)
        self.stay_open_for("How to play", "Settings")  # Closing those must not resume the game.
        self._focus(focus)

    def press(self, key: str) -> None:
        match self.shortcut(key):
            case Shortcut.PAUSE:
                self.back()
            case Shortcut.RESTART if self.menu.focused.label == "Restart":
                self.choose(self._game.restart)
            case Shortcut.RESTART:
                self._focus("Restart")
            case Shortcut.HELP:
                self._game.show_help()
            case _:
                super().press(key)

    def draw(self, canvas: Canvas) -> None:
        side, area = self._game.draw_paused(canvas), canvas.area
        panel = Rect(side.strip.right, area.top - 2, area.width, area.height + 4)
        canvas.panel(panel, theme.SLATE, 0)
        canvas.hazard(Rect(panel.left, area.top, area.right - panel.left + 2, 10))
        first = Rect(side.left - 6, area.top + 110, side.width + 12, BUTTON_HEIGHT)
        canvas.text(self.title, (first.centerx, first.top - 48), theme.TITLE, "center")
        places = grid(first)
        for button in self.menu.buttons:
            button.rect = next(places)
        self.menu.draw(canvas)
        below = Rect(side.left, next(places).top + 16, side.width, 220)
        canvas.paragraph(self._game.tip, below, theme.NOTE.tinted(theme.WHITE))

    def _focus(self, label: str) -> None:
        self.menu.focused = next(button for button in self.menu.buttons if button.label == label)
