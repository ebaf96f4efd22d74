"""Drawing one frame of a stage."""

from heapq import nsmallest

from pygame import Rect, Surface, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Cell,
    Coil,
    Direction,
    Monster,
    Stage,
    TrailingMonster,
    Wall,
)
from warehouse.ui.board import figures
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.looks import Sign, look_of
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.outlook import Forecast, Outlook
from warehouse.ui.board.poses import Poser
from warehouse.ui.board.signs import Signs
from warehouse.ui.graphics import theme

POINTED_AT = 4  # With no monster in view, this many of the nearest get an arrow.
LONGEST_COUNT = 50  # A monster that waits for more moves than this is as good as still.


class Painter:
    """Draws a frame in three layers: floors, actors and marks. Light belongs under the last."""

    def __init__(
        self,
        surface: Surface,
        stage: Stage,
        camera: Camera,
        animator: Animator,
        next_steps: NextSteps | None,
    ) -> None:
        self._surface = surface
        self._stage = stage
        self._camera = camera
        self._animator = animator
        self._motion = animator.motion
        self._is_calm = animator.effects.is_calm
        self._next_steps = next_steps
        clock = 0 if self._is_calm else self._motion.clock
        self.marks: Marks = Marks(surface, camera, stage, clock, by_turns=next_steps is not None)
        self._in_view = camera.actors_in_view(stage)
        self._monsters = {m: self._pixel(m) for _, m in self._in_view if isinstance(m, Monster)}
        self._players = {p: self._pixel(p) for p in stage.players if p in stage}
        self._unhidden = {m: at for m, at in self._monsters.items() if not figures.is_hiding(m)}
        poser = Poser(stage, self._motion, self._is_calm)
        self._figures = [poser.figure(m, at, n) for n, (m, at) in enumerate(self._monsters.items())]

    def paint_floors(self) -> None:
        """Paint the special floors, and what the fight has left on the ground."""
        surface, camera, traces = self._surface, self._camera, self._animator.traces
        traces.draw_stains(surface, camera)
        belt_lag = 0 if self._is_calm else self._motion.belt_lag
        self._animator.floors.draw(surface, self._stage, camera, belt_lag)
        traces.draw_tracks(surface, camera)

    def paint_actors(self, room: Rect, with_walls: bool = True) -> None:
        """Paint what stands on the floor. Monsters and forklifts may lean out into `room`."""
        marks, unit = self.marks, self._camera.unit
        apart = {Coil} if with_walls else {Coil, Wall}
        cast = {*self._monsters, *self._players}
        self._surface.set_clip(self._camera.view)
        for player, at in self._players.items():
            marks.halo(player, at)
        for monster, at in self._unhidden.items():
            if monster.stuck_to:
                marks.puddle(at)
        self._paint_scenery(
            [
                (cell, actor)
                for cell, actor in self._in_view
                if actor not in cast and type(actor) not in apart
            ]
        )
        for monster, at in self._unhidden.items():
            for box in monster.stuck_to:
                marks.goo(at, self._pixel(box))
        for serpent in self._stage.monsters:
            if isinstance(serpent, TrailingMonster):
                self._animator.serpents.draw(self._surface, self._stage, self._camera, serpent)
        self._surface.set_clip(room)
        figures.draw_monsters(self._surface, self._figures, unit)
        for player, at in self._players.items():
            figures.draw_player(self._surface, player, at, unit, self._motion.facing(player.seat))

    def paint_marks(self, room: Rect, is_dark: bool = False) -> None:
        """Paint what must show in any light: marks, warnings and, in the dark, eyes."""
        marks, unit = self.marks, self._camera.unit
        outlook = self._animator.outlook(self._stage, self._unhidden, self._next_steps)
        self._surface.set_clip(self._camera.view)
        for cell, way in outlook.exits.items():
            marks.exit(cell, way)
        marks.danger(self._unhidden)
        self._surface.set_clip(room)
        if is_dark:
            figures.draw_eyes(self._surface, self._figures, unit)
        self._paint_signs(outlook)
        for player, at in self._players.items():
            if player.shield:
                marks.shield(player, at)
            if len(self._stage.players) > 1:
                marks.number(at, player.seat + 1)
        for monster, at in self._unhidden.items():
            self._mark_monster(monster, at, outlook)
        marks.habits(self._unhidden)
        if not self._monsters:
            self._point_out_of_view()

    def _paint_signs(self, outlook: Outlook) -> None:
        part_of_tick = self._motion.part_of_tick if self._next_steps is None else None
        signs = Signs(self._surface, self._camera, self.marks, part_of_tick)
        for stand in outlook.stands:
            signs.stand(stand)
        for pinch in outlook.pinches:
            signs.pinch(pinch, [self._pixel(victim) for victim in pinch.victims])
        for forecast in outlook.forecasts:
            signs.forecast(forecast, self._place_of(forecast))
        signs.waves(self._stage)

    def _place_of(self, forecast: Forecast) -> Vector2:
        """Jaws go with the forklift that they threaten, while it glides into its cell."""
        prey = self._stage.actors.get(forecast.cell) if forecast.sign is Sign.BITE else None
        return self._pixel(prey) if prey else self._camera.centre(forecast.cell)

    def _paint_scenery(self, scenery: list[tuple[Cell, Actor]]) -> None:
        """Paint in reading order, so that each block covers the shadow of the last."""
        unit, origin = self._camera.unit, self._camera.origin
        blocks: dict[tuple[type[Actor], str, bool], Surface] = {}
        resting, moving = [], []
        for cell, actor in scenery:
            upright = actor.is_permanent and self._runs_upright(cell)
            look = (type(actor), str(actor.appearance), upright)
            if look not in blocks:
                blocks[look] = figures.block(figures.icon_for(actor), unit, 90 * upright)
            if self._motion.is_moving(actor):
                moving.append(
                    (blocks[look], tuple(origin + self._motion.position(actor, cell) * unit))
                )
            else:
                resting.append((blocks[look], (origin.x + cell.x * unit, origin.y + cell.y * unit)))
        self._surface.blits([*resting, *moving], doreturn=False)

    def _runs_upright(self, cell: Cell) -> bool:
        """Say whether a wall is part of a north-south run, so that its stripe should follow."""

        def joins(way: Direction) -> bool:
            neighbour = self._stage.actors.get(cell.step(way))
            return neighbour is not None and neighbour.is_permanent

        return joins(Direction.N) + joins(Direction.S) > joins(Direction.E) + joins(Direction.W)

    def _mark_monster(self, monster: Monster, at: Vector2, outlook: Outlook) -> None:
        stage, marks, look = self._stage, self.marks, look_of(monster)
        if monster.trapped_for:
            share = monster.trapped_for / stage.trap_time
            marks.ring(at, share, theme.YELLOW, 1.44 * look.size(monster))
        elif self._next_steps and (ways := self._next_steps.get(stage.cell_of(monster))):
            for way in sorted(ways, key=DIRECTIONS.index):
                marks.pointer(at, way, 0.62 if len(ways) == 1 else 0.36, theme.RED)
            if len(ways) > 1:
                marks.number(at, "?", side=-1)
        elif not (monster.stuck_to or monster.announcement):
            self._mark_waiting(monster, at, outlook)
        if dazed_for := look.dazed_for(monster):
            marks.stars(at, dazed_for)
        if (life := look.life(monster)).full:
            marks.life(
                at - (0, 0.72 * look.size(monster) * self._camera.unit), life.left, life.full
            )

    def _mark_waiting(self, monster: Monster, at: Vector2, outlook: Outlook) -> None:
        """Show where a monster is heading and, in turn-based play, in how many moves."""
        look, by_turns = look_of(monster), self._next_steps is not None
        if bite := outlook.biters.get(monster):
            self.marks.pointer(at, bite.way, colour=theme.WHITE if by_turns else theme.RED)
        elif look.has_arrow:
            self.marks.pointer(
                at, monster.heading, colour=theme.WHITE if by_turns else theme.ORANGE
            )
        if by_turns and 1 < (turns := look.ticks_to_step(monster, self._stage)) < LONGEST_COUNT:
            self.marks.number(at, turns, side=-1)

    def _point_out_of_view(self) -> None:
        middle = Vector2(self._camera.visible().center)
        cells = map(self._stage.cell_of, self._stage.monsters)
        for cell in nsmallest(POINTED_AT, cells, key=middle.distance_squared_to):
            self.marks.off_screen(cell)

    def _pixel(self, actor: Actor) -> Vector2:
        return self._camera.centre(self._motion.position(actor, self._stage.cell_of(actor)))
