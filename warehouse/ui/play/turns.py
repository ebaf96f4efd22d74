"""Turn-based play."""

from warehouse.autopilot.hints import Advice, Hint
from warehouse.gameplay.foresight import is_futile, next_steps
from warehouse.rules import Event, Move, Player, State
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import theme
from warehouse.ui.input.controls import WAYS, Shortcut
from warehouse.ui.input.keys import label_of
from warehouse.ui.play import hud
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar

HINT_SECONDS = 0.007  # Seconds of each frame that a hint may take.
REPEAT_GAP = 160  # Milliseconds: slower than in real time, for every step counts.


class TurnPlay(PlayScene):
    """A tick ends when a player moves or waits. There is undo, redo and a hint."""

    hint: Hint | None = None

    @property
    def speed(self) -> float:
        return 1

    @property
    def has_much_to_lose(self) -> bool:
        return False

    def enter(self) -> None:
        super().enter()
        for driver in self.drivers:
            driver.timer.repeat_gap = REPEAT_GAP
        if not self.game.level.turn_based:
            self.score.assist()
        self._look_ahead()

    def control_time(self, key: str) -> None:
        if Shortcut.of(key) is Shortcut.HINT and self.game.stage.state is not State.WON:
            if self.game.is_over:
                self.undo()
            self.hint = self.hint or Hint(self.game)
            self.score.assist()
        self.repeat(key)

    def repeat(self, key: str) -> None:
        match Shortcut.of(key):
            case Shortcut.WAIT:
                self.show(self.game.step(()))
            case Shortcut.UNDO:
                self.app.speaker.play("menu_back" if self.undo() else "refuse")
            case Shortcut.REDO if (events := self.session.redo()) is not None:
                self.show(events)

    def update(self, seconds: float) -> None:
        if self.hint and not self.hint.advice:
            self.hint.work(HINT_SECONDS)
        super().update(seconds)

    def take_moves(self) -> None:
        for driver in self.drivers:
            if driver.can_move and (move := driver.next_move(self.app.now)):
                self._make(driver, move)

    def _make(self, driver: Player, move: Move) -> None:
        """Play a move. In a puzzle, where every move counts, a bump into a wall is free."""
        stage = self.game.stage
        if move.direction and self.game.level.turn_based and is_futile(stage, move):
            self.view.motion.bump(driver, move.direction)
            self.app.speaker.play("bump")
        else:
            self.show(self.game.step((move,)))

    def show(self, events: list[Event]) -> None:
        super().show(events)
        self._look_ahead()

    def undo(self, ticks: int = 1) -> bool:
        if undone := super().undo(ticks):
            self._look_ahead()
        return undone

    def shortcuts(self) -> list[legend.Entry]:
        shown = (Shortcut.WAIT, Shortcut.UNDO, Shortcut.REDO, Shortcut.HINT, Shortcut.RESTART)
        return [([shortcut.key], shortcut.name.capitalize()) for shortcut in shown]

    def guide(self, side: Sidebar, marks: Marks) -> None:
        if self.hint:
            side.say(
                self._advise(self.hint.advice, marks) if self.hint.advice else "Thinking...",
                theme.GREEN,
            )
        elif self.is_short or self.game.has_begun or self.session.can_undo_restart:
            super().guide(side, marks)
        else:
            side.say("Time moves when you do. A monster counts down, then its arrow turns red.")

    def _look_ahead(self) -> None:
        """Drop the hint for the last position, and see what the monsters would do next."""
        self.hint = None
        self.view.next_steps = next_steps(self.game.stage)

    def _advise(self, advice: Advice, marks: Marks) -> str:
        if advice.undo:
            moves = hud.count(advice.undo, "move")
            return f"Hint: undo {moves} with {label_of(Shortcut.UNDO.key)}."
        if advice.turn is None:
            return "No win was found from here. Try undoing, or restart."
        if not advice.turn or is_futile(self.game.stage, advice.turn[0]):
            return f"Hint: wait a turn with {label_of(Shortcut.WAIT.key)}."
        return f"Hint: {self._point_out(advice.turn[0], marks)}."

    def _point_out(self, move: Move, marks: Marks) -> str:
        if not move.direction:
            return "teleport"
        stage = self.game.stage
        marks.pointer(
            self.view.camera.centre(stage.cell_of(stage.players[move.seat])),
            move.direction,
            0.8,
            theme.GREEN,
        )
        return f"{'pull' if move.pulling else 'drive'} {WAYS[move.direction]}"
