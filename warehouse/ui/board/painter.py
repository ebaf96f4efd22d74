"""Drawing one frame of a stage."""

from pygame import Rect, Surface

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import GameStage, TrailingMonster
from warehouse.ui.board import figures
from warehouse.ui.board.animator import Animator
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.cast import Cast
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.overlay import Overlay
from warehouse.ui.board.poses import Poser
from warehouse.ui.board.signs import Signs
from warehouse.ui.graphics.display_list import Target


class Painter:
    """Draws a frame in three layers: floors, actors and marks. Light belongs under the last."""

    def __init__(
        self,
        surface: Target,
        stage: GameStage,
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
        self.cast: Cast = Cast(stage, camera, self._motion)
        poser, monsters = Poser(stage, self._motion, self._is_calm), self.cast.monsters.items()
        self._figures = [poser.figure(m, at, offbeat) for offbeat, (m, at) in enumerate(monsters)]
        self._figures.sort(key=lambda figure: -figure.pose.size)  # So that no boss hides a gremlin.

    def paint_floors(self, is_plain: bool) -> None:
        """Paint the special floors, and what the fight has left on the ground."""
        surface, camera = self._surface, self._camera
        if not is_plain:
            self._animator.traces.draw_stains(surface, camera)
        belt_lag = 0 if self._is_calm else self._motion.belt_lag
        self._animator.floors.draw(surface, self._stage, camera, belt_lag)
        self._animator.traces.draw_tracks(surface, camera)

    def paint_actors(self, room: Rect, is_plain: bool) -> None:
        """Paint the boxes and the monsters, which may lean out into `room`."""
        cast, marks, unit = self.cast, self.marks, self._camera.unit
        stuck = {monster: at for monster, at in cast.unhidden.items() if monster.stuck_to}
        self._surface.set_clip(self._camera.view)
        for player, at in cast.players.items():
            marks.halo(player, at)
        for at in stuck.values():
            marks.puddle(at)
        self._paint_blocks()
        for monster, at in stuck.items():
            for box in monster.stuck_to:
                marks.goo(at, cast.pixel(box))
        for serpent in self._stage.monsters:
            if isinstance(serpent, TrailingMonster):
                self._animator.serpents.draw(self._surface, self._stage, self._camera, serpent)
        self._surface.set_clip(room)
        figures.draw_monsters(self._surface, self._figures, unit, is_rimmed=is_plain)

    def paint_marks(self, room: Rect, is_dark: bool = False) -> None:
        """Paint what must show in any light: forklifts, marks and, in the dark, eyes."""
        threats = self._animator.threats(self._stage, self.cast.unhidden, self._next_steps)
        part_of_tick = self._motion.part_of_tick if self._next_steps is None else None
        signs = Signs(self._surface, self._camera, self.marks, part_of_tick)
        overlay = Overlay(self.cast, threats, self.marks, signs, self._next_steps)
        self._surface.set_clip(self._camera.view)
        overlay.mark_cells()
        self._surface.set_clip(room)
        if is_dark:
            figures.draw_eyes(self._surface, self._figures, self._camera.unit)
        for player, at in self.cast.players.items():
            facing = self._motion.facing(player.seat)
            figures.draw_player(self._surface, player, at, self._camera.unit, facing)
        overlay.mark_actors()

    def _paint_blocks(self) -> None:
        """Paint in reading order, so that each block covers the shadow of the last."""
        unit, (left, top) = self._camera.unit, self._camera.origin
        pictures: dict[object, Surface] = {}
        resting, moving, in_motion = [], [], self._motion.moving
        for cell, actor in self.cast.blocks:
            look = (type(actor), str(actor.appearance))
            if look not in pictures:
                pictures[look] = figures.block(figures.icon_for(actor), unit)
            if actor in in_motion:
                x, y = self._motion.position(actor, cell)
                moving.append((pictures[look], (left + x * unit, top + y * unit)))
            else:
                resting.append((pictures[look], (left + cell.x * unit, top + cell.y * unit)))
        self._surface.blits([*resting, *moving], doreturn=False)
