"""Turning keys, gamepads and the mouse into moves."""

from collections.abc import Callable

from warehouse.gameplay.playthrough import Playthrough
from warehouse.rules import KeyboardPlayer, Move
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics import theme
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.controls_help import diagonal_keys
from warehouse.ui.mouse.buttons import draw_key_buttons
from warehouse.ui.mouse.driver import MouseDriver
from warehouse.ui.mouse.pointer import Pointer
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar


class Steering:
    """Hands input to the KeyboardPlayers of a game. A key always takes over from the mouse."""

    def __init__(
        self,
        app: App,
        game: Playthrough,
        view: BoardView,
        reaction_ticks: int,
        warn: Callable[[str], None],
    ) -> None:
        self._app, self._game, self._view = app, game, view
        self.mouse: MouseDriver = MouseDriver(game, reaction_ticks, warn)
        self.pointer = Pointer(app, self.mouse, view.camera)

    @property
    def is_pulling(self) -> bool:
        return any(driver.may_pull and driver.key_timer.is_modified for driver in self.drivers[:1])

    @property
    def drivers(self) -> list[KeyboardPlayer]:
        return [player for player in self._game.stage.players if isinstance(player, KeyboardPlayer)]

    def reset(self, repeat_gap: float) -> None:
        """Apply the settings, which may have changed, and release every key but pull."""
        self.bind_keys()
        self.mouse.timer.repeat_gap = repeat_gap
        self.mouse.stop()
        settings = self._app.settings
        for driver in self.drivers:
            timer = driver.key_timer
            timer.chord_wait, timer.repeat_delay = settings.chord_wait, settings.repeat_delay
            timer.repeat_gap, timer.latches = repeat_gap, settings.toggle_pull
            timer.let_go()
            for key in () if timer.latches else self._app.inputs.held & driver.bindings.pull:
                driver.press(key, self._app.now)

    def bind_keys(self) -> None:
        for driver in self.drivers:
            driver.bindings = self._app.controls.bindings(driver.seat, len(self.drivers))

    def press(self, key: str) -> None:
        for driver in self.drivers:
            driver.press(key, self._app.now)
        self.clear_dead_players_keys()

    def release(self, key: str) -> None:
        for driver in self.drivers:
            driver.release(key, self._app.now)

    def next_move(self, driver: KeyboardPlayer) -> Move | None:
        move = driver.next_move(self._app.now)
        if driver.seat == 0 and move:
            self.mouse.stop()
        return move if move or driver.seat else self.mouse.next_move(self._app.now)

    def stop_mouse(self, hide: bool) -> None:
        """Stop driving by the mouse and, if asked, hide its pointer and buttons."""
        self.mouse.stop()
        if hide:
            self.pointer.at, self._app.inputs.is_mouse_driving = None, False

    def clear_dead_players_keys(self) -> None:
        """Forget the keys of a player with no life left, so that none fires after an undo."""
        for driver in self.drivers:
            if not driver.lives:
                driver.key_timer.let_go()

    def is_second_players(self, key: str) -> bool:
        return any(key in driver.bindings.directions for driver in self.drivers[1:])

    def list_keys(self, side: Sidebar, shortcuts: dict[Shortcut, str]) -> None:
        """List the keys, or give someone who drives with the mouse a button for each."""
        key_of = self._app.controls.key_of
        shown = {each: label for each, label in shortcuts.items() if key_of(each)}
        listed: list[legend.Entry] = [([key_of(each)], label) for each, label in shown.items()]
        if not self.drivers:
            side.keys(listed)
        elif self._app.inputs.is_mouse_driving:
            names = {key_of(each): each.name.replace("_", " ").capitalize() for each in shown}
            draw_key_buttons(side, self.tools() | names, self.pointer.at)
        else:
            side.keys([*self.driving_keys(), *listed])

    def driving_keys(self) -> list[legend.Entry]:
        """List the keys that move the forklifts, or the buttons if one person is on a gamepad."""
        controls = self._app.controls
        left, right = hands = [controls.hand(0), controls.hand(1)]
        up, _, _, east = arrows = list(right.arrows)
        together = ([up, east], "Together: diagonal")
        entries: list[legend.Entry]
        if len(self.drivers) > 1:
            entries = [(list(left.arrows), "Player 1"), (arrows, "Player 2"), together]
        elif controls.is_pad_in_use:
            hands, entries = [controls.gamepad("pad1")], [(["stick", "d-pad"], "Drive")]
        else:
            hands = [left]
            entries = [(arrows, "Drive"), together, (diagonal_keys(left), "Diagonals too")]
        if any(driver.may_pull for driver in self.drivers):
            states = ", ".join("on" if d.key_timer.is_modified else "off" for d in self.drivers)
            label = f"Pull: {states}" if self._app.settings.toggle_pull else "Hold to pull"
            entries.append(([key for hand in hands for key in hand.pull], label))
        if self._game.level.teleports or any(driver.teleports for driver in self.drivers):
            entries.append(([key for hand in hands for key in hand.teleport], "Teleport"))
        return entries

    def tools(self) -> dict[str, str]:
        """Label the first player's keys that are of use to someone who drives with the mouse."""
        hand, driver, labels = self._app.controls.hand(0), self.drivers[0], {}
        if driver.may_pull and driver.key_timer.latches:
            labels[min(hand.pull)] = "Pull: on" if driver.key_timer.is_modified else "Pull: off"
        if self._game.level.teleports or driver.teleports:
            labels[min(hand.teleport)] = "Teleport"
        return labels

    def draw(self, marks: Marks) -> None:
        """Mark the way that the mouse would drive, and each forklift that is set to pull."""
        view = self._view
        if self.drivers:
            self.pointer.draw(marks)
        for driver in self.drivers:
            if driver.may_pull and driver.key_timer.is_modified and driver in view.stage:
                place = view.motion.position(driver, view.stage.cell_of(driver))
                marks.number(view.camera.centre(place), "PULL", theme.WHITE, side=0)
