"""Playing a level's stored moves on a board, by the clock."""

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import Level
from warehouse.profile import Settings
from warehouse.rules import TICK_MS
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.view import BoardView
from warehouse.ui.zones import zone_of

TURN_SPEED = 0.25  # A turn-based game has a move on every tick, too fast to follow.


class TickClock:
    """Turns time into whole ticks, so that the game's speed does not depend on the frame rate."""

    def __init__(self) -> None:
        self._part = 0.0

    def ticks_in(self, seconds: float, speed: float = 1) -> int:
        whole, self._part = divmod(self._part + seconds * speed * 1000 / TICK_MS, 1)
        return int(whole)


class Playback:
    """A recording as it plays. Without a speaker it is silent."""

    def __init__(self, level: Level, settings: Settings, speaker: Speaker | None = None) -> None:
        self.game: Playthrough = Playthrough(level)
        self.view: BoardView = BoardView(self.game.stage, settings, speaker, zone_of(level))
        self.speed = TURN_SPEED if level.turn_based else 1
        self.is_paused = False
        self.ended_for = 0.0
        self._tick_clock = TickClock()

    @property
    def has_ended(self) -> bool:
        return self.game.is_over or len(self.game.turns) >= len(self.game.level.moves)

    def step(self) -> None:
        if not self.has_ended:
            self.view.show(self.game.step(self.game.level.moves[len(self.game.turns)]))

    def step_back(self, ticks: int = 1) -> None:
        if self.game.undo(ticks):
            self.view.switch_to(self.game.stage)

    def restart(self) -> None:
        self.step_back(len(self.game.turns))
        self.is_paused = False

    def update(self, seconds: float) -> None:
        for _ in range(0 if self.is_paused else self._tick_clock.ticks_in(seconds, self.speed)):
            self.step()
        self.view.update(seconds, max(self.speed, 0.6))
        self.ended_for = self.ended_for + seconds if self.has_ended and not self.is_paused else 0
