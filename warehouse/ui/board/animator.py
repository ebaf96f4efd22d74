"""Turning a stage's events into motion and effects, which then run their course."""

from collections.abc import Sequence

from pygame import Vector2

from warehouse.profile import Settings
from warehouse.rules import TICKS_A_SECOND, Actor, Cause, Cell, Event, EventKind, GameStage, Monster
from warehouse.ui.board import reactions
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.ground import SKID, TYRES, Ground, Stain
from warehouse.ui.board.looks import look_of
from warehouse.ui.board.motion import Motion, same_actors
from warehouse.ui.board.threats import announced
from warehouse.ui.graphics.effects import Effects

CRAWL_TICKS, RUSH_TICKS, REWIND_TICKS, LEAP_TICKS = 2.0, 1.1, 0.7, 2.2
ESCAPE_TICKS = 4.5  # No mark says where a wounded boss will land, so the eye has to follow it.
GLIDES = (EventKind.DROVE, EventKind.PUSHED, EventKind.CRAWLED, EventKind.SLID)
TRACKS = {EventKind.DROVE: TYRES, EventKind.SLID: SKID}
STAINING = (Cause.PINCHED, Cause.SQUISHED)
IMPACT = 0.06  # The seconds from a kill to its hit stop, so that the box is seen to strike.
PINCH_STOP, LIVE_STOP = 0.07, 0.14  # The seconds for which the picture then stands still.


class Animator:
    """All that the board remembers from one frame to the next."""

    def __init__(self, stage: GameStage, settings: Settings, camera: Camera) -> None:
        self.motion: Motion = Motion()
        self.effects: Effects = Effects(settings)
        self.ground: Ground = Ground()
        self._camera = camera
        self._until_stop = self._stop = 0.0
        self._jam_way = Vector2()
        self._points = _points_of(stage)
        self._remember(stage)

    def show(self, stage: GameStage, events: Sequence[Event]) -> None:
        """Start to show what has just happened."""
        self.motion.keep_time(stage.tick)
        nearby, live = self._camera.visible(margin=3), reactions.live_traps(events, stage)
        for event in events:
            if nearby.collidepoint(event.cell) or event.actor in stage.players:
                self._move(stage, event)
                lag = self.motion.position(event.actor, event.cell) - event.cell
                reactions.react(self.effects, event, lag, self._jam_way, is_live=event in live)
            if event.kind is EventKind.ATTACKED and not event.actor.announcement:
                cells = [
                    f.cell for f in self._forecasts if f.monster is event.actor and f.sign.hurts
                ]
                reactions.strike(self.effects, [*filter(nearby.collidepoint, cells)])
        self._show_kills(stage, reactions.kills_among(events), is_live=bool(live))
        self._remember(stage)

    def switch(self, old: GameStage, stage: GameStage) -> None:
        """Glide everything to its place at an earlier moment of the same game."""
        shared = [(actor, actor) for _, actor in self._camera.actors_in_view(old)]
        for before, after in [*shared, *same_actors(old, stage)]:
            if before in old and after in stage and old.cell_of(before) != stage.cell_of(after):
                shift = Vector2(stage.cell_of(after)) - old.cell_of(before)
                self.motion.glide(after, shift, REWIND_TICKS)
        self.ground.rewind(stage)
        self._stop, self._points = 0, _points_of(stage)
        self._remember(stage)

    def update(self, stage: GameStage, seconds: float, speed: float) -> None:
        stopped = min(self._stop, max(0, seconds - self._until_stop))
        self._until_stop, self._stop = max(0, self._until_stop - seconds), self._stop - stopped
        ticks = (seconds - stopped) * speed * TICKS_A_SECOND
        self.motion.keep_time(stage.tick)
        self.motion.update(ticks)
        self.effects.update(seconds - stopped)
        for player in stage.players:
            self.motion.face(player.seat, player.heading, ticks)

    def _remember(self, stage: GameStage) -> None:
        """Note what the next events will not say: where attacks were aimed, and where tails lay."""
        self._forecasts, self._bonus = list(announced(stage)), stage.bonus
        bodies = ((monster, look_of(monster).body(monster)) for monster in stage.monsters)
        self._tails: dict[Actor, Cell] = {m: stage.cell_of(body[-1]) for m, body in bodies if body}

    def _move(self, stage: GameStage, event: Event) -> None:
        kind, actor, cell, to = event.kind, event.actor, event.cell, event.to or event.cell
        shift, has_motion = Vector2(to) - cell, not self.effects.reduced_motion
        if kind is EventKind.APPEARED:
            self.motion.snap(actor)
        elif not shift:
            return
        elif kind in GLIDES:
            is_slow = kind is EventKind.CRAWLED and not actor.announcement
            self._glide(stage, actor, shift, CRAWL_TICKS if is_slow else RUSH_TICKS)
        elif kind is EventKind.CARRIED:
            self.motion.ride(actor, shift)
        elif kind is EventKind.THROWN:
            marks = [each.sign for each in self._forecasts if each.cell == to]
            ticks = ESCAPE_TICKS if actor.traits.is_boss and not marks else LEAP_TICKS
            if all(sign.cargo is not type(actor) for sign in marks):  # Cargo flew in its warning.
                self.motion.glide(actor, shift, ticks, height=1.2 * has_motion)
        elif kind in (EventKind.JAMMED, EventKind.BIT) and has_motion:
            self._bump(stage, cell, to)
        if kind is EventKind.JAMMED:
            self._jam_way = Vector2(cell.direction_to(to).value)
        if kind is EventKind.DROVE:
            self._stop = 0  # A key is always answered at once.
        if kind in TRACKS and has_motion:
            self.ground.tracks.append(
                (cell, cell.direction_to(to), TRACKS[kind], self.motion.clock)
            )

    def _glide(self, stage: GameStage, actor: Actor, shift: Vector2, ticks: float) -> None:
        self.motion.glide(actor, shift, ticks)
        if actor in self._tails and (body := look_of(actor).body(actor)):
            shift = Vector2(stage.cell_of(body[-1])) - self._tails[actor]
            self.motion.glide(body[-1], shift, ticks)

    def _bump(self, stage: GameStage, cell: Cell, target: Cell) -> None:
        """Jolt the row that reaches from a cell towards what it ran into, or bit."""
        way = cell.direction_to(target)
        while cell != target and (jolted := stage.actors.get(cell)):
            self.motion.bump(jolted, way)
            cell = cell.step(way)

    def _show_kills(self, stage: GameStage, kills: list[Event], is_live: bool) -> None:
        """Show what has been scored, and what the kills left. A heavy one stops the picture."""
        cells = [kill.cell for kill in kills] or stage.player_cells()
        if cells and (kills or stage.bonus != self._bonus):
            before, self._points = self._points, _points_of(stage)
            scorers = sum(isinstance(k.actor, Monster) and k.actor.points > 0 for k in kills)
            reactions.award(self.effects, stage, cells[0], self._points - before, scorers, is_live)
        for number, kill in enumerate(kills, len(stage.kills) - len(kills)):
            if kill.cause in STAINING:
                self.ground.stains.append(Stain(number, kill.cell, look_of(kill.actor).colour))
            if not self.effects.reduced_motion:
                is_heavy = is_live or kill.actor.traits.is_boss
                stop = LIVE_STOP if is_heavy else PINCH_STOP * (kill.cause is Cause.PINCHED)
                self._until_stop, self._stop = IMPACT, max(stop, self._stop)


def _points_of(stage: GameStage) -> int:
    return stage.score._replace(time=0).total
