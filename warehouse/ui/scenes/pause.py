"""The pause menu, for any game."""

from warehouse.ui.app import App
from warehouse.ui.controls import Shortcut
from warehouse.ui.scene import Action
from warehouse.ui.scenes.dialog import Dialog, Option
from warehouse.ui.scenes.help import HelpScene
from warehouse.ui.scenes.settings import SettingsScene


class Pause(Dialog):
    """Resume, restart, help, settings, or leave."""

    def __init__(
        self, app: App, restart: Action, leave: Action, focus: int = 0, help_: Action | None = None
    ) -> None:
        options: list[Option] = [
            ("Resume", None),
            ("Restart", restart),
            ("How to play", None),
            ("Settings", None),
        ]
        options += (
            [("Leave", leave), ("Quit", app.quit)] if len(app.scenes) > 1 else [("Quit", leave)]
        )
        super().__init__(app, "Paused", options=options)
        self._restart = restart
        buttons = self.menu.buttons
        # These two open over the menu, so that closing them does not set the game running.
        buttons[2].action = help_ or (lambda: app.push(HelpScene(app)))
        buttons[3].action = lambda: app.push(SettingsScene(app))
        self.menu.focused = buttons[focus]

    def press(self, key: str) -> None:
        match Shortcut.of(key):
            case Shortcut.PAUSE:
                self.back()
            case Shortcut.RESTART:
                self.choose(self._restart)
            case _:
                super().press(key)
