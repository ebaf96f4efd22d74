"""Watching a level's stored moves."""

from ...levels import Level
from ...levels.playthrough import Playthrough
from ...levels.scoring import tally
from .. import legend, theme
from ..app import App
from ..canvas import Canvas
from ..controls import Shortcut
from ..keys import meaning_of
from ..sidebar import STRIP, Sidebar
from . import hud
from .stage_scene import Metronome, StageScene

SLOWEST, FASTEST = 0.125, 8
TURN_SPEED = 0.25  # A turn-based game has a move on every tick, too fast to follow.


class ReplayScene(StageScene):
    """Plays a recording, with pause, single steps both ways, and speed."""

    strip_height = STRIP

    def __init__(self, app: App, level: Level, caption: str = "Replay") -> None:
        super().__init__(app, Playthrough(level))
        self.caption = caption
        self.speed = TURN_SPEED if level.turn_based else 1
        self.is_paused = False
        self.ended_for = 0.0
        self._metronome = Metronome()

    @property
    def is_still(self) -> bool:
        return self.is_paused and self.view.is_at_rest

    @property
    def has_ended(self) -> bool:
        return self.game.is_over or len(self.game.turns) >= len(self.game.level.moves)

    def step(self) -> None:
        if not self.has_ended:
            self.view.show(self.game.step(self.game.level.moves[len(self.game.turns)]))

    def press(self, key: str) -> None:
        if Shortcut.of(key) is Shortcut.RESTART:
            self.undo(len(self.game.turns))
            self.is_paused = False
        elif meaning_of(key) == "back":
            self.app.pop()
        elif meaning_of(key) == "choose" or key == "p":
            self.is_paused = not self.is_paused
        else:
            self.repeat(key)

    def repeat(self, key: str) -> None:
        match meaning_of(key):
            case "right":
                self.is_paused = True
                self.step()
            case "left":
                self.is_paused = True
                self.undo()
            case "up":
                self.speed = min(self.speed * 2, FASTEST)
            case "down":
                self.speed = max(self.speed / 2, SLOWEST)

    def update(self, seconds: float) -> None:
        for _ in range(0 if self.is_paused else self._metronome.ticks_in(seconds, self.speed)):
            self.step()
        self.view.update(seconds, max(self.speed, 0.6))
        self.ended_for = self.ended_for + seconds if self.has_ended and not self.is_paused else 0

    def draw(self, canvas: Canvas) -> None:
        level, stage = self.game.level, self.game.stage
        side = self.side = Sidebar(canvas, self.strip_height)
        side.heading(self.caption, level.title or "Warehouse Wars")
        hud.show_stage(side, level, stage, tally(stage).total)
        card = side.card(56)
        state = (
            "Paused"
            if self.is_paused
            else "The end"
            if self.has_ended
            else f"Speed x{self.speed:g}"
        )
        canvas.text(state, (card.left, card.top + 12), theme.STRONG)
        canvas.text(
            f"{stage.tick} / {len(level.moves)}",
            (card.right, card.top + 12),
            theme.NOTE,
            "midright",
        )
        canvas.meter(
            card.move(0, 30).clip(card).inflate(0, -4), stage.tick / max(1, len(level.moves))
        )
        side.keys([*self.keys(), ([Shortcut.RESTART.key], "Play it again"), (["escape"], "Leave")])
        self.view.draw(canvas, side.field)
        self.guide(side)

    def keys(self) -> list[legend.Entry]:
        steps = [(["left"], "Step back"), (["right"], "Step on")]
        return [*steps, (["up"], "Faster"), (["down"], "Slower"), (["space"], "Pause")]

    def guide(self, side: Sidebar) -> None:
        if self.game.is_over:
            side.say(f"The stage was {self.game.stage.state}.")
