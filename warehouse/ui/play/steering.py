"""Handing keys to the forklifts, and listing them."""

from warehouse.gameplay.playthrough import Playthrough
from warehouse.rules import KeyboardPlayer
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics import theme
from warehouse.ui.menus.controls_help import diagonal_keys
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend


class Steering:
    """Connects the App's keys and settings to the KeyboardPlayers of a game."""

    def __init__(self, app: App, game: Playthrough) -> None:
        self._app = app
        self._game = game

    @property
    def drivers(self) -> list[KeyboardPlayer]:
        return [player for player in self._game.stage.players if isinstance(player, KeyboardPlayer)]

    def reset(self, repeat_gap: float) -> None:
        """Take up the settings, which may have changed, with no key held but pull."""
        self.hand_out_keys()
        settings = self._app.settings
        for driver in self.drivers:
            timer = driver.key_timer
            timer.chord_wait, timer.repeat_delay = settings.chord_wait, settings.repeat_delay
            timer.repeat_gap, timer.latches = repeat_gap, settings.toggle_pull
            timer.let_go()
            for key in () if timer.latches else self._app.inputs.held & driver.bindings.pull:
                driver.press(key, self._app.now)

    def hand_out_keys(self) -> None:
        for driver in self.drivers:
            driver.bindings = self._app.controls.bindings(driver.seat, len(self.drivers))

    def press(self, key: str) -> None:
        for driver in self.drivers:
            driver.press(key, self._app.now)
        self.drop_taps_of_the_dead()

    def release(self, key: str) -> None:
        for driver in self.drivers:
            driver.release(key, self._app.now)

    def drop_taps_of_the_dead(self) -> None:
        """Or they would wait, and be played after an undo or a rescue."""
        for driver in self.drivers:
            if not driver.lives:
                driver.key_timer.let_go()

    def is_second_players(self, key: str) -> bool:
        return any(key in driver.bindings.directions for driver in self.drivers[1:])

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
            entries.append(([key for hand in hands for key in hand.pull], self._pulling()))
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

    def mark_pulling(self, view: BoardView, marks: Marks) -> None:
        for driver in self.drivers:
            if driver.may_pull and driver.key_timer.is_modified and driver in view.stage:
                place = view.motion.position(driver, view.stage.cell_of(driver))
                marks.number(view.camera.centre(place), "PULL", theme.WHITE, side=0)

    def _pulling(self) -> str:
        states = ("on" if driver.key_timer.is_modified else "off" for driver in self.drivers)
        return f"Pull: {', '.join(states)}" if self._app.settings.toggle_pull else "Hold to pull"
