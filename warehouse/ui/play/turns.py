"""Turn-based play."""

from warehouse.autopilot.hints import Advice, Hint
from warehouse.gameplay.foresight import is_futile, next_happening, next_steps
from warehouse.levels.packs import all_packs
from warehouse.rules import Event, Move, Player, State
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import theme
from warehouse.ui.input.controls import WAYS, Shortcut
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.wording import count
from warehouse.ui.widgets.sidebar import Sidebar

HINT_SECONDS = 0.007  # Seconds of each frame that a hint may take.
REPEAT_GAP = 160  # Milliseconds: slower than in real time, for every step counts.


class TurnPlay(PlayScene):
    """A tick ends when a player moves or waits. There is undo, redo and a hint.

    The first hint is the level's idea, if it has one. Only a hint that gives a move is help.
    """

    hint: Hint | None = None

    @property
    def idea(self) -> str:
        """What there is to discover in this level, if its pack says."""
        level_id = self.session.run.mode.result_id
        return next((p.ideas[level_id] for p in all_packs().values() if level_id in p.ideas), "")

    @property
    def speed(self) -> float:
        return 1

    @property
    def has_much_to_lose(self) -> bool:
        return False

    @property
    def repeat_gap(self) -> float:
        return REPEAT_GAP

    def enter(self) -> None:
        super().enter()
        if not self.game.level.turn_based:
            self.score.assist()
        self._look_ahead()

    def control_time(self, key: str) -> None:
        if self.shortcut(key) is Shortcut.HINT and self.game.stage.state is not State.WON:
            if self.game.is_over:
                self.undo()
            self._give_hint()
        elif self.shortcut(key) is Shortcut.LONG_WAIT and not self.game.is_over:
            self._wait_for_a_move()
        self.repeat(key)

    def _wait_for_a_move(self) -> None:
        """Wait until something moves, but never into a bite or a blast."""
        ticks, is_harmful = next_happening(self.game.stage)
        for _ in range(ticks - is_harmful):
            self.show(self.game.step(()))
        if is_harmful:
            self.warn("One more turn here would cost a life.")
        elif not ticks:
            self.warn("Nothing is about to move.")

    def _give_hint(self) -> None:
        if self.idea and not self.session.is_idea_given:
            self.session.is_idea_given = True
        else:
            self.hint = self.hint or Hint(self.game)
            self.score.assist()

    def repeat(self, key: str) -> None:
        match self.shortcut(key):
            case Shortcut.WAIT:
                self.show(self.game.step(()))
            case Shortcut.UNDO:
                self.app.speaker.play("menu_back" if self.undo() else "refuse")
            case Shortcut.REDO if (events := self.game.redo()) is not None:
                self.show(events)

    def update(self, seconds: float) -> None:
        if self.hint and not self.hint.advice:
            self.hint.work(HINT_SECONDS)
        super().update(seconds)

    def take_moves(self) -> None:
        for driver in self.drivers:
            if driver.can_move and (move := self.next_move(driver)):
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

    def shortcuts(self) -> dict[Shortcut, str]:
        hint = "Hint: a move" if self.session.is_idea_given else "Hint: the idea"
        return {
            Shortcut.WAIT: "Wait",
            Shortcut.LONG_WAIT: "Wait for a move",
            Shortcut.UNDO: "Undo",
            Shortcut.REDO: "Redo",
            Shortcut.HINT: hint if self.idea else "Hint",
        } | super().shortcuts()

    def guide(self, side: Sidebar, marks: Marks) -> None:
        if self.hint:
            side.say(
                self._advise(self.hint.advice, marks) if self.hint.advice else "Thinking...",
                theme.GREEN,
            )
        elif self.session.is_idea_given and not self.is_short:
            side.say(self.idea, theme.GREEN)
        elif self.is_short or self.game.has_begun or self.session.can_undo_restart:
            super().guide(side, marks)
        else:
            side.say(
                "Time moves when you do. A monster counts down, then its arrow grows big and red."
            )

    def _look_ahead(self) -> None:
        """Drop the hint for the last position, and see what the monsters would do next."""
        self.hint = None
        self.view.next_steps = next_steps(self.game.stage)

    def _advise(self, advice: Advice, marks: Marks) -> str:
        if advice.undo:
            moves = count(advice.undo, "move")
            return f"Hint: undo {moves} with {self.app.controls.label_of(Shortcut.UNDO)}."
        if advice.turn is None:
            return "No win was found from here. Try undoing, or restart."
        if not advice.turn or is_futile(self.game.stage, advice.turn[0]):
            return f"Hint: wait a turn with {self.app.controls.label_of(Shortcut.WAIT)}."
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
