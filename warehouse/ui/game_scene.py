"""What every game in the window has in common, Warehouse Wars and the Loading Dock alike."""

from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.pause import Pause
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

OUTCOME_DELAY = 1.0  # Seconds to watch the end of a level before its outcome shows.


class GameScene(SidebarScene):
    """A game that can be paused, restarted and left, and whose end leads to an outcome screen."""

    name = "game"
    is_game = True
    tip = ""
    """What the pause menu says about the level."""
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
