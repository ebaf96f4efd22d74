"""What Warehouse Wars and the Loading Dock have in common as scenes, and their pause menu."""

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.pause import DESKTOP, exit_label, leave_option
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.dialog import BUTTON_HEIGHT, Dialog, Option
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

OUTCOME_DELAY = 1.0  # Seconds to watch the end of a level before its outcome shows.


class GameScene(SidebarScene):
    """A game that can be paused, restarted and left, and whose end leads to an outcome screen."""

    name = "game"
    is_game = True
    _over_for = 0.0

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def is_kept(self) -> bool:
        """Whether the game can be continued after it has been left."""
        return False

    @property
    def has_much_to_lose(self) -> bool:
        """Whether a restart should ask first: R lies next to the driving keys."""
        return True

    @property
    def speed(self) -> float:
        """How fast time runs, where 1 is the usual speed."""
        return self.app.settings.speed / 100

    def outcome(self) -> Scene:
        """Return the screen for the level that has just ended."""
        raise NotImplementedError

    def pause_note(self) -> str:
        """Return what to say under the pause menu."""
        return ""

    def draw_paused(self, canvas: Canvas) -> Sidebar:
        """Draw the game for the pause menu, and return the sidebar that the menu is to cover."""
        self.draw(canvas)
        return self.side or Sidebar(canvas)

    def show_help(self) -> None:
        raise NotImplementedError

    def restart(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        match self.shortcut(key):
            case Shortcut.PAUSE:
                self.pause()
            case Shortcut.HELP:
                self.show_help()
            case Shortcut.RESTART if self.has_much_to_lose:
                self.pause(focus="Restart")
            case Shortcut.RESTART:
                self.restart()

    def pause(self, focus: str = "Resume", is_unasked: bool = False) -> None:
        """Open the pause menu, or the outcome at once if the level is over."""
        if self.is_over:
            self._over_for = OUTCOME_DELAY
        else:
            menu = Pause(self, focus)
            menu.appears_unasked = is_unasked
            self.app.push(menu)

    def update(self, seconds: float) -> None:
        self._over_for = self._over_for + seconds if self.is_over else 0
        if self._over_for >= OUTCOME_DELAY:
            self.app.push(self.outcome())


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
            options.append((exit_label(DESKTOP, is_kept), app.quit))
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
        for paragraph in self._game.pause_note().splitlines():
            below.top = canvas.paragraph(paragraph, below, theme.NOTE.tinted(theme.WHITE)) + 8

    def _focus(self, label: str) -> None:
        self.menu.focused = next(button for button in self.menu.buttons if button.label == label)
