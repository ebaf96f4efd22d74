"""A game whose forklifts people drive, by keys, gamepads or the mouse."""

from pygame import BUTTON_LEFT, BUTTON_RIGHT, Vector2

from warehouse.gameplay.playthrough import Playthrough
from warehouse.rules import TICK_MS, KeyboardPlayer, Move
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.game_scene import GameScene
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.mouse.buttons import KeyButtons
from warehouse.ui.mouse.driver import MouseDriver
from warehouse.ui.mouse.pointer import Pointer
from warehouse.ui.play.steering import Steering
from warehouse.ui.shell.app import App
from warehouse.ui.shell.stray_keys import CLICK
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import zone_of

WARNING_MS = 2500


class DrivingScene(GameScene):
    """Turns input into moves. A key always takes over from the mouse."""

    reaction_ticks = 0
    """How long the cells that the mouse drives through must stay safe."""

    def __init__(self, app: App, game: Playthrough) -> None:
        super().__init__(app)
        self.game: Playthrough = game
        self.view: BoardView = BoardView(game.stage, app.settings, app.speaker, zone_of(game.level))
        self.steering: Steering = Steering(app, game)
        self.mouse: MouseDriver = MouseDriver(game, self.reaction_ticks, self.warn)
        self._pointer = Pointer(app, self.mouse, self.view.camera)
        self.buttons = KeyButtons()
        self._warning, self._warned_until = "", 0.0

    @property
    def drivers(self) -> list[KeyboardPlayer]:
        return self.steering.drivers

    @property
    def repeat_gap(self) -> float:
        """The milliseconds between the steps of a held key."""
        return TICK_MS / self.speed

    @property
    def warning(self) -> str:
        if self.mouse.is_searching:
            return "Looking for a way..."
        return self._warning if self.app.now < self._warned_until else ""

    def control_time(self, key: str) -> None:
        """Do what a key that has just gone down does to time: start it, end a turn, or go back."""
        raise NotImplementedError

    def take_moves(self) -> None:
        """Carry out the moves that are asked for, as far as the game allows now."""
        raise NotImplementedError

    def shortcuts(self) -> dict[Shortcut, str]:
        """Label the shortcuts to list."""
        return {Shortcut.RESTART: "Restart", Shortcut.PAUSE: "Pause, help, exit"}

    def next_move(self, driver: KeyboardPlayer) -> Move | None:
        move = driver.next_move(self.app.now)
        if driver.seat == 0 and move:
            self.mouse.stop()
        return move if move or driver.seat else self.mouse.next_move(self.app.now)

    def warn(self, why: str) -> None:
        """Say for a moment why something that was asked for was not done."""
        self._warning, self._warned_until = why, self.app.now + WARNING_MS
        self.app.speaker.play("refuse")

    def enter(self) -> None:
        self.steering.reset(self.repeat_gap)
        self.mouse.timer.repeat_gap = self.repeat_gap
        self.mouse.stop()

    def interrupt(self) -> None:
        self.enter()

    def press(self, key: str) -> None:
        if not self.steering.is_second_players(key):
            self._take_over_from_mouse(key)
        self.control_time(key)
        if self.shortcut(key):
            super().press(key)
        else:
            self.steering.press(key)
            self.take_moves()

    def release(self, key: str) -> None:
        self.steering.release(key)
        self.take_moves()

    def point(self, at: Vector2) -> None:
        self._pointer.move_to(at)

    def click(self, at: Vector2, button: int) -> None:
        self._pointer.at, self._warning = at, ""
        cell, ground = self._pointer.cell, self.mouse.ground
        if button == BUTTON_RIGHT and not (cell and self.mouse.can_pull(cell)):
            self.pause()
        elif cell and ground:
            self.app.inputs.is_mouse_driving = True
            if cell == ground.here:
                self.hold_key(self.app.controls.key_of(Shortcut.WAIT))
            else:
                self.control_time(CLICK)
                self.mouse.start(cell, button == BUTTON_RIGHT or self._is_pulling, self.app.now)
                self.take_moves()
        elif button == BUTTON_LEFT and (key := self.buttons.key_at(at)):
            self.hold_key(key)
        else:
            super().click(at, button)

    def unclick(self, at: Vector2, button: int) -> None:
        super().unclick(at, button)
        self.mouse.is_dragging = False

    def update(self, seconds: float) -> None:
        self.take_moves()
        self.mouse.hover(self._pointer.cell, self._is_pulling)
        super().update(seconds)

    def draw_controls(self, side: Sidebar) -> None:
        """List the keys, or give someone who drives with the mouse a button for each."""
        key_of = self.app.controls.key_of
        shown = {each: label for each, label in self.shortcuts().items() if key_of(each)}
        self.buttons = KeyButtons()
        if self.app.inputs.is_mouse_driving:
            names = {key_of(each): each.name.replace("_", " ").capitalize() for each in shown}
            self.buttons.draw(side, self.steering.tools() | names, self._pointer.at)
        else:
            listed = [([key_of(each)], label) for each, label in shown.items()]
            side.keys([*self.steering.driving_keys(), *listed])

    def draw_board(self, side: Sidebar) -> Marks:
        marks = self.view.draw(side.canvas, side.field, scenery=side.scenery)
        self._pointer.draw(marks)
        self.steering.mark_pulling(self.view, marks)
        return marks

    @property
    def _is_pulling(self) -> bool:
        return any(driver.may_pull and driver.key_timer.is_modified for driver in self.drivers[:1])

    def _take_over_from_mouse(self, key: str) -> None:
        self.mouse.stop()
        self._warning = ""
        if key != self._clicked_key:
            self._pointer.at, self.app.inputs.is_mouse_driving = None, False
