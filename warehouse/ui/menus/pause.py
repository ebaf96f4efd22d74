"""The pause menu, and the questions about leaving, for any game."""

from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option


def leave_option(app: App, leave: Action) -> Option:
    """Offer to leave the top scene, which is to quit if there is none beneath it."""
    return ("Leave" if len(app.scenes) > 1 else "Quit", leave)


def confirm_ending(app: App, points: int, end: Action) -> None:
    """Ask before a key ends a run. The answer that Enter or Escape gives is the safe one."""
    message = f"It would end with a score of {points:,}."
    app.push(Dialog(app, "End this run?", message, [("Keep going", None), ("End the run", end)]))


class Pause(Dialog):
    """Resume, restart, help, settings, or leave."""

    def __init__(
        self, app: App, restart: Action, show_help: Action, leave: Action, focus: str
    ) -> None:
        options: list[Option] = [
            ("Resume", None),
            ("Restart", restart),
            ("How to play", show_help),
            ("Settings", lambda: app.push(SettingsScene(app))),
            leave_option(app, leave),
        ]
        if len(app.scenes) > 1:
            options.append(("Quit", app.quit))
        super().__init__(app, "Paused", options=options)
        self.stay_open_for("How to play", "Settings")  # Closing those must not resume the game.
        self._focus(focus)
        self._restart = restart
        self._show_help = show_help

    def press(self, key: str) -> None:
        match Shortcut.of(key):
            case Shortcut.PAUSE:
                self.back()
            case Shortcut.RESTART if self.menu.focused.label == "Restart":
                self.choose(self._restart)
            case Shortcut.RESTART:
                self._focus("Restart")
            case Shortcut.HELP:
                self._show_help()
            case _:
                super().press(key)

    def _focus(self, label: str) -> None:
        self.menu.focused = next(button for button in self.menu.buttons if button.label == label)
