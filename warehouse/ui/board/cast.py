"""Who is in view in one frame, and where each seems to be."""

from pygame import Vector2

from warehouse.rules import Actor, Cell, Coil, GameStage, Monster, Player, Wall
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.figures import is_hiding
from warehouse.ui.board.motion import Motion


class Cast:
    """The actors in view, sorted by how they are drawn, and each in reading order."""

    def __init__(self, stage: GameStage, camera: Camera, motion: Motion) -> None:
        self.stage: GameStage = stage
        self.camera: Camera = camera
        self._motion = motion
        self.walls: set[Cell] = set()
        """The plain walls, which the zone paints. A programmer's own keep their icons."""
        self.blocks: list[tuple[Cell, Actor]] = []
        self.monsters: dict[Monster, Vector2] = {}
        for cell, actor in camera.actors_in_view(stage):
            if type(actor) is Wall:
                self.walls.add(cell)
            elif isinstance(actor, Monster):
                self.monsters[actor] = camera.centre(motion.position(actor, cell))
            elif not isinstance(actor, (Player, Coil)):
                self.blocks.append((cell, actor))
        self.unhidden = {m: at for m, at in self.monsters.items() if not is_hiding(m)}
        self.players = {player: self.pixel(player) for player in stage.players if player in stage}

    def pixel(self, actor: Actor) -> Vector2:
        return self.camera.centre(self._motion.position(actor, self.stage.cell_of(actor)))
