"""Drawing one frame of a stage."""

from heapq import nsmallest

from pygame import Rect, Surface, Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import DIRECTIONS, Actor, Cell, Direction, Monster, Stage, Wall
from warehouse.ui.board import figures
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import art, theme

POINTED_AT = 4  # With no monster in view, this many of the nearest get an arrow.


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
        self._motion = animator.motion
        self._is_calm = animator.effects.is_calm
        self._next_steps = next_steps
        clock = 0 if self._is_calm else self._motion.clock
        self.marks: Marks = Marks(surface, camera, stage, clock, by_turns=next_steps is not None)
        self._in_view = camera.actors_in_view(stage)
        self._monsters = {m: self._pixel(m) for _, m in self._in_view if isinstance(m, Monster)}
        self._players = {p: self._pixel(p) for p in stage.players if p in stage}
        self._unhidden = {m: at for m, at in self._monsters.items() if not figures.is_hiding(m)}

    def paint_actors(self, room: Rect, with_walls: bool = True) -> None:
        """Paint what stands on the floor. Monsters and forklifts may lean out into `room`."""
        marks, cast = self.marks, {*self._monsters, *self._players}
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
                if actor not in cast and (with_walls or type(actor) is not Wall)
            ]
        )
        for monster, at in self._unhidden.items():
            for box in monster.stuck_to:
                marks.goo(at, self._pixel(box))
        self._surface.set_clip(room)
        for index, (monster, at) in enumerate(self._monsters.items()):
            self._paint_monster(monster, at, index)
        for player, at in self._players.items():
            figures.draw_player(
                self._surface, player, at, self._camera.unit, self._motion.facing(player.seat)
            )

    def paint_marks(self, room: Rect, is_dark: bool = False) -> None:
        """Paint what must show in any light: marks, warnings and, in the dark, eyes."""
        marks = self.marks
        self._surface.set_clip(self._camera.view)
        marks.exits(self._unhidden)
        marks.danger(self._unhidden)
        self._surface.set_clip(room)
        for player, at in self._players.items():
            if player.shield:
                marks.shield(player, at)
            if len(self._stage.players) > 1:
                marks.number(at, player.seat + 1)
        for monster, at in self._unhidden.items():
            self._mark_monster(monster, at)
        if not self._monsters:
            self._point_out_of_view()

    def paint_floors(self) -> None:
        """Paint the special floors, and the stains on the ground."""
        camera, shown = self._camera, self._camera.visible()
        for cell, floor in self._stage.floors.items():
            if shown.collidepoint(cell):
                picture = art.icon(figures.icon_for(floor), camera.unit)
                art.stamp(self._surface, picture, camera.centre(cell))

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

    def _paint_monster(self, monster: Monster, at: Vector2, offbeat: int) -> None:
        beat, stride = self._motion.clock + 5 * offbeat, self._motion.stride(monster)
        if self._is_calm:
            beat = stride = 0
        figures.draw_monster(self._surface, monster, at, self._camera.unit, beat, stride)

    def _mark_monster(self, monster: Monster, at: Vector2) -> None:
        stage, marks, next_steps = self._stage, self.marks, self._next_steps
        if monster.trapped_for:
            marks.ring(at, monster.trapped_for / stage.trap_time, theme.YELLOW)
        elif next_steps and (ways := next_steps.get(stage.cell_of(monster))):
            for way in sorted(ways, key=DIRECTIONS.index):
                marks.pointer(at, way, 0.62 if len(ways) == 1 else 0.36, theme.RED)
            if len(ways) > 1:
                marks.number(at, "?", side=-1)
        elif not monster.stuck_to:
            marks.pointer(
                at, monster.heading, colour=theme.ORANGE if next_steps is None else theme.WHITE
            )
            turns = monster.delay - stage.tick % monster.delay
            if next_steps is not None and 1 < turns < 50:
                marks.number(at, turns, side=-1)
        marks.habit(monster, at)

    def _point_out_of_view(self) -> None:
        middle = Vector2(self._camera.visible().center)
        cells = map(self._stage.cell_of, self._stage.monsters)
        for cell in nsmallest(POINTED_AT, cells, key=middle.distance_squared_to):
            self.marks.off_screen(cell)

    def _pixel(self, actor: Actor) -> Vector2:
        return self._camera.centre(self._motion.position(actor, self._stage.cell_of(actor)))
