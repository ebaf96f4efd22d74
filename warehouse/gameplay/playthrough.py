"""A game in progress, with its history."""

from warehouse.gameplay.teamwork import Teamwork
from warehouse.gameplay.undo_history import UndoHistory
from warehouse.levels.level import Level
from warehouse.levels.moves import MOST_TICKS, Turn
from warehouse.rules import Event, GameStage, Move, Player, State


class Playthrough:
    """Plays a level and remembers every move, which gives undo, redo, rewind and recordings."""

    def __init__(self, level: Level, player: type[Player] = Player) -> None:
        self.level: Level = level
        self.stage: GameStage = level.build(player)
        self.turns: list[Turn] = []
        self.begun: list[Move] = []
        """The moves made so far in the tick that is running."""
        self._undone: list[Turn] = []
        self.history: UndoHistory = UndoHistory(self.stage, self.turns)
        self.teamwork: Teamwork = Teamwork()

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
        self.begun.append(move)
        self.stage.play(move)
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
        self.begun.clear()
        self.stage = self.history.go_back(ticks)
        self.teamwork.rewind(tick)
        return True

    def redo(self) -> list[Event] | None:
        """Play the last undone tick again, or return None if there is none."""
        return self.step(self._undone[-1]) if self._undone and not self.begun else None

    def recording(self) -> Level:
        """Return a level whose moves reproduce the game so far."""
        turns = [*self.turns, tuple(self.begun)] if self.begun else self.turns
        return self.level.recording(turns[:MOST_TICKS])

    def _close_tick(self) -> list[Event]:
        turn = tuple(self.begun)
        self.begun.clear()
        self.turns.append(turn)
        if self._undone and self._undone.pop() != turn:
            self._undone.clear()
        self.stage.end_tick()
        self.history.note(self.stage)
        events = self.stage.take_events()
        self.teamwork.note(self.stage, len(self.turns) - 1, events)
        return events
