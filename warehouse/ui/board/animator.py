"""All that the board remembers from one frame to the next."""

from collections.abc import Collection, Sequence

from pygame import Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.profile import Settings
from warehouse.rules import (
    TICKS_A_SECOND,
    Cause,
    Cell,
    Event,
    EventKind,
    GameStage,
    Monster,
    TrailingMonster,
)
from warehouse.ui.board import points
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.floors import Floors
from warehouse.ui.board.looks import look_of
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.reactions import react
from warehouse.ui.board.rewinding import same_actors
from warehouse.ui.board.serpent import Serpents
from warehouse.ui.board.threats import Threats
from warehouse.ui.board.traces import SKID, TYRES, Stain, Traces
from warehouse.ui.graphics.effects import Effects

GLIDE_TICKS = {
    EventKind.DROVE: 1.1,
    EventKind.PUSHED: 1.1,
    EventKind.CRAWLED: 2.0,
    EventKind.SLID: 1.1,
}
REWIND_TICKS, CHARGE_TICKS = 0.7, 1.1
TRACKS = {EventKind.DROVE: TYRES, EventKind.SLID: SKID}
STAINING = (Cause.PINCHED, Cause.SQUISHED)
HOLDS: dict[EventKind | Cause, float] = {Cause.PINCHED: 0.07, EventKind.WOUNDED: 0.12}
"""The seconds for which the picture stands still, to give a blow its weight."""
MOST_AWARDS = 20  # In one tick. Each is worked out from the whole score, and more would be a blur.
IMPACT = 0.06  # The seconds before a hold, in which the box is seen to strike.


class Animator:
    """Turns a stage's events into motion and effects, and lets them run their course."""

    def __init__(self, settings: Settings, camera: Camera) -> None:
        self.motion: Motion = Motion()
        self.effects: Effects = Effects(settings)
        self.traces: Traces = Traces()
        self.floors: Floors = Floors()
        self.serpents: Serpents = Serpents(self.motion)
        self._camera = camera
        self._until_hold = self._hold = 0.0
        self._last_jam = Vector2()
        self._threats: tuple[object, Threats] | None = None

    @property
    def is_at_rest(self) -> bool:
        return self.motion.is_at_rest and not self.effects.particles

    def show(self, stage: GameStage, events: Sequence[Event]) -> None:
        """Start to show what has just happened."""
        self._threats = None
        self.motion.keep_time(stage.tick)
        nearby = self._camera.visible(margin=3)
        for event in events:
            if nearby.collidepoint(event.cell) or event.actor in stage.players:
                self._move(stage, event)
                react(self.effects, self.motion, event, self._last_jam)
        if kills := [event for event in events if _is_kill(event)]:
            self._record(stage, kills)

    def switch(self, old: GameStage, stage: GameStage) -> None:
        """Glide everything to its place at an earlier moment of the same game."""
        shared = [(actor, actor) for _, actor in self._camera.actors_in_view(old)]
        for before, after in [*shared, *same_actors(old, stage)]:
            if before in old and after in stage and old.cell_of(before) != stage.cell_of(after):
                shift = Vector2(stage.cell_of(after)) - old.cell_of(before)
                self.motion.glide(after, shift, REWIND_TICKS)
        self.traces.rewind(stage)
        self.serpents.forget()
        self._hold = 0

    def update(self, stage: GameStage, seconds: float, speed: float) -> None:
        """Let time pass. At a higher `speed` the actors glide faster, to keep up with the game."""
        held = min(self._hold, max(0, seconds - self._until_hold))
        self._until_hold, self._hold = max(0, self._until_hold - seconds), self._hold - held
        ticks = (seconds - held) * speed * TICKS_A_SECOND
        self.motion.keep_time(stage.tick)
        self.motion.update(ticks)
        self.traces.update(ticks)
        self.floors.update(ticks)
        self.effects.update(seconds - held)
        for player in stage.players:
            self.motion.face(player.seat, player.heading, ticks)

    def threats(
        self, stage: GameStage, monsters: Collection[Monster], next_steps: NextSteps | None
    ) -> Threats:
        """Return the threats for the monsters in view, which is kept until something changes."""
        moment = (stage, stage.tick, list(monsters), next_steps)
        if not self._threats or self._threats[0] != moment:
            self._threats = moment, Threats(stage, monsters, next_steps)
        return self._threats[1]

    def _move(self, stage: GameStage, event: Event) -> None:
        kind, actor, cell, to = event.kind, event.actor, event.cell, event.to
        if kind is EventKind.APPEARED:
            self.motion.snap(actor)
        if kind is EventKind.HATCHED:
            self._hop_out(stage, event)
        if kind is EventKind.DROVE:
            self._hold = 0  # A key is always answered at once.
        if not to or to == cell:
            return
        if kind in GLIDE_TICKS:
            is_charging = actor.announcement
            ticks = CHARGE_TICKS if is_charging else GLIDE_TICKS[kind]
            self.motion.glide(actor, Vector2(to) - cell, ticks)
        if kind is EventKind.CARRIED:
            self.motion.ride(actor, Vector2(to) - cell)
        if isinstance(actor, TrailingMonster):
            self.serpents.follow(stage, actor, GLIDE_TICKS[EventKind.CRAWLED])
        if kind is EventKind.JAMMED:
            self._last_jam = Vector2(cell.direction_to(to).value)
        if kind in (EventKind.JAMMED, EventKind.BIT) and not self.effects.is_calm:
            self._bump(stage, cell, to)
        if kind in TRACKS and not self.effects.is_calm:
            self.traces.track(cell, to, TRACKS[kind])

    def _hop_out(self, stage: GameStage, birth: Event) -> None:
        """Let what has hatched be seen to come from its parent."""
        for parent in stage.around(birth.cell):
            if isinstance(parent, Monster) and look_of(parent).is_parent_of(parent, birth.actor):
                shift = Vector2(birth.cell) - stage.cell_of(parent)
                self.motion.glide(birth.actor, shift, GLIDE_TICKS[EventKind.CRAWLED])
                return

    def _bump(self, stage: GameStage, cell: Cell, jam: Cell) -> None:
        """Jolt the row that reaches from a cell to where it jammed."""
        way = cell.direction_to(jam)
        while cell != jam:
            if jolted := stage.actors.get(cell):
                self.motion.bump(jolted, way)
            cell = cell.step(way)

    def _record(self, stage: GameStage, kills: list[Event]) -> None:
        """Show what the latest kills scored, and what they left. The heaviest holds the picture."""
        for award in points.awards(stage, [kill.cell for kill in kills[-MOST_AWARDS:]]):
            points.announce(self.effects, award, stage)
        for number, kill in enumerate(kills, len(stage.kills) - len(kills)):
            if kill.cause in STAINING and isinstance(kill.actor, Monster):
                self.traces.stains.append(Stain(number, kill.cell, look_of(kill.actor).ooze))
        if not self.effects.is_calm:
            hold = max(HOLDS.get(kill.cause or kill.kind, 0) for kill in kills)
            self._until_hold, self._hold = IMPACT, hold


def _is_kill(event: Event) -> bool:
    """Say whether an event has a line in the stage's record of kills."""
    return isinstance(event.actor, Monster) and event.kind in (EventKind.DIED, EventKind.WOUNDED)
