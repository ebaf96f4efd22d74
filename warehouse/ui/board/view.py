"""The board: a Stage as the player sees and hears it."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.profile import Settings
from warehouse.rules import Cell, Event, GameStage
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.coach import Coach
from warehouse.ui.board.figures import Figures
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.overlay import Overlay
from warehouse.ui.board.sounds import play_sounds, pressed_plates
from warehouse.ui.board.threats import Threats
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.zones import PLAIN, ZONES, Zone, as_shown
from warehouse.ui.zones.headlamps import paint_darkness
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
        self.animator: Animator = Animator(stage, settings, self.camera)
        self.motion: Motion = self.animator.motion
        self.effects: Effects = self.animator.effects
        self.next_steps: NextSteps | None = None
        """In turn-based play, the ways that the monster on each cell may go next."""
        self.coach: Coach | None = None
        self.speaker = speaker
        self._world = World()
        self._plates = pressed_plates(stage)
        self._follow = [Vector2()]
        self._threats: tuple[object, Threats] | None = None
        self.update(0)

    @property
    def is_at_rest(self) -> bool:
        return not (self.motion.moving or self.effects.particles)

    def show(self, events: Sequence[Event]) -> None:
        """Turn what has just happened into motion, effects and sound."""
        self._threats = None
        self.animator.show(self.stage, events)
        if self.speaker:
            play_sounds(self.speaker, events, self.stage, self.camera, self._plates)
        self._plates = pressed_plates(self.stage)
        if self.coach:
            self.coach.hear(events)

    def switch_to(self, stage: GameStage) -> None:
        """Show another moment of the same game, with everything gliding to its place there."""
        self.animator.switch(self.stage, stage)
        self.stage, self._plates = stage, pressed_plates(stage)

    def update(self, seconds: float, speed: float = 1) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        self.animator.update(self.stage, seconds, speed)
        self._world.update(seconds, self.effects.reduced_motion)
        if self.coach:
            self.coach.update(seconds)

    def draw(
        self, canvas: Canvas, area: Rect, follow: Cell | None = None, scenery: Rect | None = None
    ) -> Marks:
        """Draw the board, and return its marks so that the caller can add some.

        The zone's world fills the `scenery`, and is shaded for text below the `area`.
        """
        stage, camera, surface = self.stage, self.camera, canvas.surface
        zone, pixels = as_shown(self.zone, canvas), canvas.pixels(area)
        forklifts = [self.motion.position(p, stage.cell_of(p)) for p in stage.players if p in stage]
        self._follow = [Vector2(follow)] if follow else forklifts or self._follow
        camera.has_headroom = scenery is not None and zone is not PLAIN
        camera.aim(canvas, area, (stage.width, stage.height), self._follow)
        camera.origin += self.effects.jolt(camera.unit)
        floor = Rect(camera.origin, Vector2(stage.width, stage.height) * camera.unit)
        layout = Layout(floor, camera.view, camera.unit, canvas.length(RIM), pixels.bottom)
        self._world.paint(canvas, zone, layout, scenery)

        marks = Marks(surface, camera, 0 if self.effects.reduced_motion else self.motion.clock)
        figures = Figures(stage, marks, self.motion, self.effects.reduced_motion)
        threats = self._threats_to(figures)
        self._paint(
            figures, Overlay(figures, threats), zone, camera.view if camera.scrolls else pixels
        )
        surface.set_clip(pixels)
        self.effects.draw(surface, camera.origin, camera.unit)
        surface.set_clip(None)
        if self.coach:
            self.coach.draw(canvas, area, marks, threats)
        return marks

    def _paint(self, figures: Figures, overlay: Overlay, zone: Zone, room: Rect) -> None:
        """Paint from the floor up. Monsters and their marks may lean out into the `room`."""
        marks, camera, ground = figures.marks, self.camera, self.animator.ground
        surface, clock = marks.surface, self.motion.clock
        surface.set_clip(camera.view)
        if zone is not PLAIN:
            ground.draw_stains(marks)
        belt_lag = 0 if figures.reduced_motion else self.motion.belt_lag
        ground.draw_floors(marks, self.stage, clock, belt_lag)
        ground.draw_tracks(marks, clock)
        overlay.mark_ground()
        paint_walls(surface, zone, frozenset(figures.walls), camera.origin, camera.unit)
        figures.draw_blocks()
        surface.set_clip(room)
        figures.draw_monsters(is_rimmed=zone is PLAIN)
        surface.set_clip(camera.view)
        if zone.is_dark:
            lamps = [
                (at, self.motion.facing(player.seat)) for player, at in figures.players.items()
            ]
            paint_darkness(surface, camera.unit, lamps)
        overlay.mark_cells()
        surface.set_clip(room)
        if zone.is_dark:
            figures.draw_eyes()
        overlay.mark_throws()
        figures.draw_players()
        overlay.mark_actors()

    def _threats_to(self, figures: Figures) -> Threats:
        """Return the threats of the monsters in view, which are kept until something changes."""
        moment = (self.stage, self.stage.tick, monsters := list(figures.monsters), self.next_steps)
        if not self._threats or self._threats[0] != moment:
            self._threats = moment, Threats(self.stage, monsters, self.next_steps)
        return self._threats[1]
