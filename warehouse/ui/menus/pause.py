"""The pause menu, and the ways out, for any game."""

from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option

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
    """Resume, restart, help, settings, or leave."""

    def __init__(
        self, app: App, restart: Action, show_help: Action, leave: Action, is_kept: bool, focus: str
    ) -> None:
        options: list[Option] = [
            ("Resume", None),
            ("Restart", restart),
            ("How to play", show_help),
            ("Settings", lambda: app.push(SettingsScene(app))),
            leave_option(app, leave, is_kept),
        ]
        if len(app.scenes) > 1:
            options.append((_exit_to(DESKTOP, is_kept), app.quit))
        super().__init__(app, "Paused", options=options)
        self.stay_open_for("How to play", "Settings")  # Closing those must not resume the game.
        self._focus(focus)
        self._restart = restart
        self._show_help = show_help

    def press(self, key: str) -> None:
        match self.shortcut(key):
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
