"""All that the board remembers from one frame to the next."""

from collections.abc import Iterable

from pygame import Vector2

from warehouse.gameplay.scoring import TICKS_A_SECOND
from warehouse.profile import Settings
from warehouse.rules import Actor, Cell, Event, EventKind, Stage
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.reactions import react
from warehouse.ui.graphics.effects import Effects

GLIDE_TICKS = {
    EventKind.DROVE: 1.1,
    EventKind.PUSHED: 1.1,
    EventKind.CRAWLED: 2.0,
    EventKind.CARRIED: 2.0,
    EventKind.SLID: 1.1,
}


class Animator:
    """Turns a stage's events into motion and effects, and lets them run their course."""

    def __init__(self, settings: Settings, camera: Camera) -> None:
        self.motion: Motion = Motion()
        self.effects: Effects = Effects(settings)
        self._camera = camera

    @property
    def is_at_rest(self) -> bool:
        return self.motion.is_at_rest and not self.effects.particles

    def show(self, stage: Stage, events: Iterable[Event]) -> None:
        """Start to show what has just happened."""
        nearby = self._camera.visible(margin=3)
        for event in events:
            if nearby.collidepoint(event.cell) or event.actor in stage.players:
                self._react(stage, event)

    def switch(self, old: Stage, stage: Stage) -> None:
        """Glide everything to its place at another moment of the same game."""
        pairs: list[tuple[Actor, Actor]] = [
            (actor, actor) for _, actor in self._camera.actors_in_view(old)
        ]
        pairs += zip(old.players, stage.players, strict=True)
        if len(old.others) == len(stage.others):
            pairs += zip(old.others, stage.others, strict=True)
        if len(old.monsters) == len(stage.monsters):
            pairs += zip(old.monsters, stage.monsters, strict=True)
        for before, after in pairs:
            if before in old and after in stage and old.cell_of(before) != stage.cell_of(after):
                self.motion.glide(after, Vector2(stage.cell_of(after)) - old.cell_of(before), 0.7)

    def update(self, stage: Stage, seconds: float, speed: float) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        ticks = seconds * speed * TICKS_A_SECOND
        self.motion.update(ticks)
        self.effects.update(seconds)
        for player in stage.players:
            self.motion.face(player.seat, player.heading, ticks)

    def _react(self, stage: Stage, event: Event) -> None:
        kind, actor, cell, to = event.kind, event.actor, event.cell, event.to
        if to and kind in GLIDE_TICKS:
            self.motion.glide(actor, Vector2(to) - cell, GLIDE_TICKS[kind])
        if to and kind is EventKind.JAMMED and not self.effects.is_calm:
            self._bump(stage, cell, to)
        if kind is EventKind.APPEARED:
            self.motion.snap(actor)
        react(self.effects, event)

    def _bump(self, stage: Stage, cell: Cell, jam: Cell) -> None:
        """Jolt the row that reaches from a cell to where it jammed."""
        way = cell.direction_to(jam)
        while cell != jam:
            if jolted := stage.actors.get(cell):
                self.motion.bump(jolted, way)
            cell = cell.step(way)
