"""The moves made on a level, and the stage that they lead to."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from warehouse.gameplay.teamwork import Teamwork
from warehouse.levels.fingerprint import fingerprint
from warehouse.levels.level import Level
from warehouse.levels.moves import MOST_TICKS, Turn
from warehouse.rules import Event, GameStage, Move, Player, State

CHECKPOINT_GAP = 32  # The ticks between recent copies of the stage.


class Playthrough:
    """Plays a level and remembers every move, so that it can go back and forth among them.

    Going back replays the moves from the nearest checkpoint, which is a copy of the stage.
    """

    def __init__(self, level: Level, player: type[Player] = Player) -> None:
        self.level: Level = level
        self.stage: GameStage = level.build(player)
        self.turns: list[Turn] = []
        self.begun: list[Move] = []
        """The moves made so far in the tick that is running."""
        self._undone: list[Turn] = []
        self._checkpoints = [self.stage.copy()]
        self.teamwork: Teamwork = Teamwork()

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.level)

    @property
    def is_over(self) -> bool:
        return self.stage.state is not State.PLAYING

    @property
    def has_begun(self) -> bool:
        return bool(self.turns or self.begun)

    def play(self, move: Move) -> list[Event]:
        """Make a move at once, within the tick that is running."""
        if self.is_over or not any(p.seat == move.seat and p.can_move for p in self.stage.players):
            return []
        with self._rollback_on_error():
            self.stage.play(move)
        self.begun.append(move)
        events = self.stage.take_events()
        self.teamwork.note(self.stage, len(self.turns), events, move.seat)
        return events + self._close_tick() if self.is_over else events

    def end_tick(self) -> list[Event]:
        return [] if self.is_over else self._close_tick()

    def step(self, turn: Turn) -> list[Event]:
        """Play one whole tick."""
        return [event for move in turn for event in self.play(move)] + self.end_tick()

    def undo(self, ticks: int = 1) -> bool:
        """Take back some ticks, and say whether there was anything to take back."""
        if not self.has_begun:
            return False
        tick = max(0, len(self.turns) - ticks)
        self._undone += reversed(self.turns[tick:])
        del self.turns[tick:]
        self._rebuild_stage()
        return True

    def redo(self) -> list[Event] | None:
        """Play the last undone tick again, or return None if there is none."""
        return self.step(self._undone[-1]) if self._undone and not self.begun else None

    def recording(self) -> Level:
        """Return a level whose moves reproduce the game so far."""
        turns = [*self.turns, tuple(self.begun)] if self.begun else self.turns
        return self.level.recording(turns[:MOST_TICKS])

    def _close_tick(self) -> list[Event]:
        with self._rollback_on_error():
            self.stage.end_tick()
        turn = tuple(self.begun)
        self.begun.clear()
        self.turns.append(turn)
        if self._undone and self._undone.pop() != turn:
            self._undone.clear()
        self._keep_checkpoint()
        events = self.stage.take_events()
        self.teamwork.note(self.stage, len(self.turns) - 1, events)
        return events

    @contextmanager
    def _rollback_on_error(self) -> Iterator[None]:
        """If a programmer's own class raises, go back to the start of the tick, and raise again."""
        try:
            yield
        except Exception:
            self._rebuild_stage()
            raise

    def _rebuild_stage(self) -> None:
        """Make the stage what the turns alone lead to."""
        self.begun.clear()
        self._checkpoints = [copy for copy in self._checkpoints if copy.tick <= len(self.turns)]
        self.stage = self._checkpoints[-1].copy()
        for turn in self.turns[self.stage.tick :]:
            self.stage.step(*turn)
            self._keep_checkpoint()
        self.teamwork.rewind(len(self.turns))

    def _keep_checkpoint(self) -> None:
        """Copy the stage now and then. Older copies are thinned out, so a few dozen are enough."""
        now, kept = self.stage.tick, self._checkpoints
        if now % CHECKPOINT_GAP == 0:
            kept.append(self.stage.copy())
            for index in reversed(range(1, len(kept) - 1)):
                before, after = kept[index - 1].tick, kept[index + 1].tick
                if after - before <= (now - after) // 2:
                    del kept[index]
