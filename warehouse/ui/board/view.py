"""The board: a Stage as the player sees and hears it."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.profile import Settings
from warehouse.rules import Cell, Event, GameStage
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.painter import Painter
from warehouse.ui.board.sounds import play_sounds
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.zones import ZONES, Zone
from warehouse.ui.zones.headlamps import paint_darkness
from warehouse.ui.zones.plain import PLAIN, as_shown
from warehouse.ui.zones.walls import paint_walls
from warehouse.ui.zones.world import Layout, World


class BoardView:
    """Shows a stage. It is told the stage's events, and never changes the stage."""

    def __init__(
        self,
        stage: GameStage,
        settings: Settings,
        speaker: Speaker | None = None,
        zone: Zone = ZONES["goods-in"],
    ) -> None:
        self.zone: Zone = zone
        self.stage: GameStage = stage
        self.camera: Camera = Camera()
        self.animator: Animator = Animator(settings, self.camera)
        self.motion: Motion = self.animator.motion
        self.effects: Effects = self.animator.effects
        self.next_steps: NextSteps | None = None
        """In turn-based play, the ways that the monster on each cell may go next."""
        self.speaker = speaker
        self._world = World()
        self._follow = [Vector2()]
        self.update(0)

    @property
    def is_at_rest(self) -> bool:
        return self.animator.is_at_rest

    def show(self, events: Sequence[Event]) -> None:
        """Turn what has just happened into motion, effects and sound."""
        self.animator.show(self.stage, events)
        if self.speaker:
            play_sounds(self.speaker, events, self.stage, self.camera)

    def switch_to(self, stage: GameStage) -> None:
        """Show another moment of the same game, with everything gliding to its place there."""
        self.animator.switch(self.stage, stage)
        self.stage = stage

    def update(self, seconds: float, speed: float = 1) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        self.animator.update(self.stage, seconds, speed)
        self._world.update(seconds, self.effects.is_calm)

    def draw(
        self, canvas: Canvas, area: Rect, follow: Cell | None = None, scenery: Rect | None = None
    ) -> Marks:
        """Draw the board, and return its marks so that the caller can add some.

        The zone's world fills the `scenery`, and is shaded for text below the `area`.
        """
        stage, camera, surface = self.stage, self.camera, canvas.surface
        zone = as_shown(self.zone, canvas)
        forklifts = {
            p: self.motion.position(p, stage.cell_of(p)) for p in stage.players if p in stage
        }
        self._follow = [Vector2(follow)] if follow else [*forklifts.values()] or self._follow
        camera.has_headroom = scenery is not None and zone is not PLAIN
        camera.aim(canvas, area, (stage.width, stage.height), self._follow)
        camera.origin += self.effects.jolt(camera.unit)
        self._world.paint(canvas, zone, self._layout(canvas, area), scenery)

        room = camera.view if camera.scrolls else canvas.pixels(area)
        painter = Painter(surface, stage, camera, self.animator, self.next_steps)
        surface.set_clip(camera.view)
        painter.paint_floors(is_plain=zone is PLAIN)
        paint_walls(surface, zone, frozenset(painter.cast.walls), camera.origin, camera.unit)
        painter.paint_actors(room, is_plain=zone is PLAIN)
        if zone.is_dark:
            surface.set_clip(camera.view)
            lamps = [(camera.centre(at), self.motion.facing(p.seat)) for p, at in forklifts.items()]
            paint_darkness(surface, camera.unit, lamps)
        painter.paint_marks(room, zone.is_dark)
        surface.set_clip(canvas.pixels(area))
        self.effects.draw(surface, camera.origin, camera.unit)
        surface.set_clip(None)
        return painter.marks

    def _layout(self, canvas: Canvas, area: Rect) -> Layout:
        camera, size = self.camera, Vector2(self.stage.width, self.stage.height)
        stage = Rect(camera.origin, size * camera.unit)
        return Layout(
            stage, camera.view, camera.unit, canvas.length(RIM), canvas.pixels(area).bottom
        )
