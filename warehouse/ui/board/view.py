"""The board: a Stage as the player sees and hears it."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.profile import Settings
from warehouse.rules import Cell, Event, Stage
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.painter import Painter
from warehouse.ui.board.sounds import play_sounds
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.graphics.floor import draw_floor, draw_kerb
from warehouse.ui.zones import ZONES, Zone


class BoardView:
    """Shows a stage. It is told the stage's events, and never changes the stage."""

    def __init__(
        self,
        stage: Stage,
        settings: Settings,
        speaker: Speaker | None = None,
        zone: Zone = ZONES["goods-in"],
    ) -> None:
        self.zone: Zone = zone
        self.stage: Stage = stage
        self.camera: Camera = Camera()
        self.animator: Animator = Animator(settings, self.camera)
        self.motion: Motion = self.animator.motion
        self.effects: Effects = self.animator.effects
        self.next_steps: NextSteps | None = None
        """In turn-based play, the ways that the monster on each cell may go next."""
        self._speaker = speaker
        self._follow = [Vector2()]
        self.update(0)

    @property
    def is_at_rest(self) -> bool:
        return self.animator.is_at_rest

    def show(self, events: Sequence[Event]) -> None:
        """Turn what has just happened into motion, effects and sound."""
        self.animator.show(self.stage, events)
        if self._speaker:
            play_sounds(self._speaker, events, self.stage, self.camera)

    def switch_to(self, stage: Stage) -> None:
        """Show another moment of the same game, with everything gliding to its place there."""
        self.animator.switch(self.stage, stage)
        self.stage = stage

    def update(self, seconds: float, speed: float = 1) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        self.animator.update(self.stage, seconds, speed)

    def draw(
        self, canvas: Canvas, area: Rect, follow: Cell | None = None, scenery: Rect | None = None
    ) -> Marks:
        """Draw the board, and return its marks so that the caller can add some."""
        stage, surface = self.stage, canvas.surface
        size = (stage.width, stage.height)
        living = [self.motion.position(p, stage.cell_of(p)) for p in stage.players if p in stage]
        self._follow = [Vector2(follow)] if follow else living or self._follow
        self.camera.aim(canvas, area, size, self._follow)
        if scenery:
            canvas.clear(scenery, self.camera.view)
        draw_kerb(surface, self.camera.view, canvas.length(RIM))
        self.camera.origin += self.effects.jolt() * self.camera.unit // 1
        surface.set_clip(self.camera.view)
        draw_floor(surface, self.camera.origin, size, self.camera.unit)
        room = self.camera.view if self.camera.scrolls else canvas.pixels(area)
        painter = Painter(surface, stage, self.camera, self.animator, self.next_steps)
        painter.paint_floors()
        painter.paint_actors(room)
        painter.paint_marks(room)
        surface.set_clip(canvas.pixels(area))
        self.effects.draw(surface, self.camera.origin, self.camera.unit)
        surface.set_clip(None)
        return painter.marks
