"""The board: a Stage as the player sees and hears it."""

from collections.abc import Iterable
from heapq import nsmallest

from pygame import Rect, Surface, Vector2

from ...levels.scoring import TICKS_A_SECOND
from ...profile import Settings
from ...rules import Actor, Cell, Direction, Event, Happening, Monster, Stage
from .. import art, theme
from ..canvas import Canvas
from ..effects import Effects
from ..floor import draw_floor, draw_kerb
from ..sound import Speaker
from . import figures
from .camera import RIM, Camera
from .marks import Marks
from .motion import Motion
from .reactions import SOUNDS, react

GLIDE_TICKS = {Happening.DROVE: 1.1, Happening.PUSHED: 1.1, Happening.CRAWLED: 2.0}
POINTED_AT = 4  # How many of the monsters out of view get an arrow.


class BoardView:
    """Shows a stage. It is told the stage's events, and never changes the stage."""

    def __init__(self, stage: Stage, settings: Settings, speaker: Speaker | None = None) -> None:
        self.stage: Stage = stage
        self.camera: Camera = Camera()
        self.motion: Motion = Motion()
        self.effects: Effects = Effects(settings)
        self.next_steps: dict[Cell, Direction] | None = None
        """In turn-based play, the way that the monster on each cell would go next."""
        self._speaker = speaker
        self._follow = [Vector2()]
        self.update(0)

    @property
    def is_at_rest(self) -> bool:
        return self.motion.is_at_rest and not self.effects.particles

    def show(self, events: Iterable[Event]) -> None:
        """Turn what has just happened into motion, effects and sound."""
        nearby = self.camera.visible(margin=3)
        ends: dict[Actor, Cell] = {}  # Where each actor stood after the event in hand.
        for event in reversed(events := list(events)):
            what, actor, cell = event
            if what in GLIDE_TICKS and actor in self.stage and nearby.collidepoint(cell):
                end = ends.get(actor) or self.stage.cell_of(actor)
                self.motion.glide(actor, Vector2(end) - cell, GLIDE_TICKS[what])
            ends[actor] = cell
        for event in events:
            if nearby.collidepoint(event.cell) or event.actor in self.stage.players:
                self._react(event)

    def switch_to(self, stage: Stage) -> None:
        """Show another moment of the same game, with everything gliding to its place there."""
        old, self.stage = self.stage, stage
        pairs: list[tuple[Actor, Actor]] = [(actor, actor) for _, actor in self._in_view(old)]
        pairs += zip(old.players, stage.players, strict=True)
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
        size, surface = (self.stage.width, self.stage.height), canvas.surface
        living = [self._position(player) for player in self.stage.players if player in self.stage]
        self._follow = [Vector2(follow)] if follow else living or self._follow
        self.camera.aim(canvas, area, size, self._follow)
        draw_kerb(surface, self.camera.view, canvas.length(RIM))
        self.camera.origin += self.effects.jolt() * self.camera.unit // 1
        marks = Marks(
            surface, self.camera, self.stage, 0 if self.effects.is_calm else self.motion.clock
        )
        surface.set_clip(self.camera.view)
        draw_floor(surface, self.camera.origin, size, self.camera.unit)
        self._draw_stage(surface, marks)
        surface.set_clip(canvas.pixels(area))
        self.effects.draw(surface, self.camera.origin, self.camera.unit)
        surface.set_clip(None)
        return marks

    def _react(self, event: Event) -> None:
        what, actor, cell = event
        if what is Happening.JAMMED and not self.effects.is_calm:
            self._bump(actor, cell)
        if what is Happening.APPEARED:
            self.motion.snap(actor)
        if self._speaker and what in SOUNDS:
            self._speaker.play(SOUNDS[what])
        react(self.effects, event)

    def _bump(self, pusher: Actor, cell: Cell) -> None:
        """Jolt a jammed forklift, and the row in front of it."""
        for player in self.stage.players:
            jolted: Actor | None = player if player is pusher else None
            while jolted:
                self.motion.bump(jolted, player.heading)
                ahead = self.stage.at(cell := cell.step(player.heading))
                jolted = ahead if ahead and ahead.yields_to(jolted) else None

    def _draw_stage(self, surface: Surface, marks: Marks) -> None:
        """Draw in layers: the marks on the floor, the scenery, the cast, the marks over them."""
        nearby = self.camera.visible(margin=3)
        monsters = {
            m: self._pixel(m)
            for m in self.stage.monsters
            if nearby.collidepoint(self.stage.cell_of(m))
        }
        players = {
            player: self._pixel(player) for player in self.stage.players if player in self.stage
        }
        plain = {monster: at for monster, at in monsters.items() if not figures.is_hiding(monster)}
        for player, at in players.items():
            marks.halo(player, at)
        for monster, at in plain.items():
            marks.exits(monster)
            if monster.stuck_to:
                marks.puddle(at)
        self._draw_scenery(surface, {*monsters, *players})
        for monster, at in plain.items():
            marks.danger(monster)
            for box in monster.stuck_to:
                marks.goo(at, self._pixel(box))
        for monster, at in monsters.items():
            self._draw_monster(surface, monster, at)
        for player, at in players.items():
            figures.draw_player(
                surface, player, at, self.camera.unit, self.motion.facing(player.seat)
            )
            if player.shield:
                marks.shield(player, at)
        for monster, at in plain.items():
            self._mark_monster(marks, monster, at)
        self._point_out_of_view(marks)

    def _draw_scenery(self, surface: Surface, cast: set[Actor]) -> None:
        unit, (left, top) = self.camera.unit, self.camera.origin
        blocks: dict[type[Actor], Surface] = {}
        resting, moving = [], []
        for (x, y), actor in self._in_view(self.stage):
            if actor not in cast:
                if (kind := type(actor)) not in blocks:
                    blocks[kind] = figures.block(art.icon_of(kind), unit)
                if self.motion.is_moving(actor):
                    x_px, y_px = self._position(actor) * unit
                    moving.append((blocks[kind], (left + x_px, top + y_px)))
                else:
                    resting.append((blocks[kind], (left + x * unit, top + y * unit)))
        surface.blits(resting + moving, doreturn=False)

    def _draw_monster(self, surface: Surface, monster: Monster, at: Vector2) -> None:
        lively = not self.effects.is_calm
        beat = (self.motion.clock + id(monster) // 64 % 13) * lively  # Each on its own beat.
        figures.draw_monster(
            surface, monster, at, self.camera.unit, beat, self.motion.stride(monster) * lively
        )

    def _mark_monster(self, marks: Marks, monster: Monster, at: Vector2) -> None:
        marks.habit(monster, at)
        if monster.trapped_for:
            marks.ring(at, monster.trapped_for / self.stage.trap_time, theme.YELLOW)
        elif self.next_steps and (way := self.next_steps.get(self.stage.cell_of(monster))):
            marks.pointer(at, way, 0.62, theme.RED)
        elif not monster.stuck_to:
            marks.pointer(at, monster.heading)
            if self.next_steps is not None and monster.delay < 100:
                marks.number(at, monster.delay - self.stage.tick % monster.delay, side=-1)

    def _point_out_of_view(self, marks: Marks) -> None:
        shown = self.camera.visible(margin=0)
        cells = [self.stage.cell_of(m) for m in self.stage.monsters]
        beyond = [cell for cell in cells if not shown.collidepoint(cell)]
        for cell in nsmallest(POINTED_AT, beyond, key=self._follow[0].distance_squared_to):
            marks.off_screen(cell)

    def _in_view(self, stage: Stage) -> list[tuple[Cell, Actor]]:
        """Return the actors in view in reading order, so that each covers the last one's shadow."""
        shown = self.camera.visible()
        cells = (
            Cell(x, y)
            for y in range(shown.top, shown.bottom)
            for x in range(shown.left, shown.right)
        )
        return [(cell, actor) for cell in cells if (actor := stage.actors.get(cell))]

    def _position(self, actor: Actor) -> Vector2:
        return self.motion.position(actor, self.stage.cell_of(actor))

    def _pixel(self, actor: Actor) -> Vector2:
        return self.camera.centre(self._position(actor))
