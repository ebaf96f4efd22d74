"""The board: a Stage as the player sees and hears it."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.gameplay.scoring import TICKS_A_SECOND
from warehouse.profile import Settings
from warehouse.rules import Actor, Cell, Event, EventKind, Stage
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.painter import Painter
from warehouse.ui.board.reactions import SOUNDS, react
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.graphics.floor import draw_floor, draw_kerb

GLIDE_TICKS = {
    EventKind.DROVE: 1.1,
    EventKind.PUSHED: 1.1,
    EventKind.CRAWLED: 2.0,
    EventKind.CARRIED: 2.0,
    EventKind.SLID: 1.1,
}


class BoardView:
    """Shows a stage. It is told the stage's events, and never changes the stage."""

    def __init__(self, stage: Stage, settings: Settings, speaker: Speaker | None = None) -> None:
        self.stage: Stage = stage
        self.camera: Camera = Camera()
        self.motion: Motion = Motion()
        self.effects: Effects = Effects(settings)
        self.next_steps: NextSteps | None = None
        """In turn-based play, the ways that the monster on each cell may go next."""
        self._speaker = speaker
        self._follow = [Vector2()]
        self.update(0)

    @property
    def is_at_rest(self) -> bool:
        return self.motion.is_at_rest and not self.effects.particles

    def show(self, events: Iterable[Event]) -> None:
        """Turn what has just happened into motion, effects and sound."""
        nearby = self.camera.visible(margin=3)
        for event in events:
            if nearby.collidepoint(event.cell) or event.actor in self.stage.players:
                self._react(event)

    def switch_to(self, stage: Stage) -> None:
        """Show another moment of the same game, with everything gliding to its place there."""
        old, self.stage = self.stage, stage
        pairs: list[tuple[Actor, Actor]] = [
            (actor, actor) for _, actor in self.camera.actors_in_view(old)
        ]
        pairs += zip(old.players, stage.players, strict=True)
        if len(old.others) == len(stage.others):
            pairs += zip(old.others, stage.others, strict=True)
        if len(old.monsters) == len(stage.monsters):
            pairs += zip(old.monsters, stage.monsters, strict=True)
        for before, after in pairs:
            if before in old and after in stage and old.cell_of(before) != stage.cell_of(after):
                self.motion.glide(after, Vector2(stage.cell_of(after)) - old.cell_of(before), 0.7)

    def update(self, seconds: float, speed: float = 1) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        ticks = seconds * speed * TICKS_A_SECOND
        self.motion.update(ticks)
        self.effects.update(seconds)
        for player in self.stage.players:
            self.motion.face(player.seat, player.heading, ticks)

    def draw(self, canvas: Canvas, area: Rect, follow: Cell | None = None) -> Marks:
        """Draw the board, and return its marks so that the caller can add some."""
        stage, surface = self.stage, canvas.surface
        size = (stage.width, stage.height)
        living = [self.motion.position(p, stage.cell_of(p)) for p in stage.players if p in stage]
        self._follow = [Vector2(follow)] if follow else living or self._follow
        self.camera.aim(canvas, area, size, self._follow)
        draw_kerb(surface, self.camera.view, canvas.length(RIM))
        self.camera.origin += self.effects.jolt() * self.camera.unit // 1
        surface.set_clip(self.camera.view)
        draw_floor(surface, self.camera.origin, size, self.camera.unit)
        painter = Painter(
            surface, stage, self.camera, self.motion, self.effects.is_calm, self.next_steps
        )
        painter.paint(room=self.camera.view if self.camera.scrolls else canvas.pixels(area))
        surface.set_clip(canvas.pixels(area))
        self.effects.draw(surface, self.camera.origin, self.camera.unit)
        surface.set_clip(None)
        return painter.marks

    def _react(self, event: Event) -> None:
        kind, actor, cell, to = event.kind, event.actor, event.cell, event.to
        if to and kind in GLIDE_TICKS:
            self.motion.glide(actor, Vector2(to) - cell, GLIDE_TICKS[kind])
        if to and kind is EventKind.JAMMED and not self.effects.is_calm:
            self._bump(cell, to)
        if kind is EventKind.APPEARED:
            self.motion.snap(actor)
        if self._speaker and (sound := SOUNDS.get(event.cause or kind)):
            self._speaker.play(sound)
        react(self.effects, event)

    def _bump(self, cell: Cell, jam: Cell) -> None:
        """Jolt the row that reaches from a cell to where it jammed."""
        way = cell.direction_to(jam)
        while cell != jam:
            if jolted := self.stage.actors.get(cell):
                self.motion.bump(jolted, way)
            cell = cell.step(way)
