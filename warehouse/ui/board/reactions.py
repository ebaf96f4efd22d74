"""The effect for each thing that can happen on a stage, and for each upgrade that acts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import Actor, Box, Cause, Cell, Event, EventKind, GameStage, Monster, Use
from warehouse.rules.upgrades import GluePot, Horn
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.looks import look_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.effects import Effects, Picture, chip, drop, sprite

CONFETTI = (theme.YELLOW, theme.PINK, theme.BLUE, theme.GREEN)
RISE, LINE, CLEARANCE = 0.6, 0.65, 2  # Of the words that float up from a kill, in cells.
_CORNERS = [(x, y) for y in (1.3, -1.3) for x in (2.2, -2.2)]
ASIDE = ((0, -1.4), (0, 1.5), (2.6, 0), (-2.6, 0), *_CORNERS)
"""Where those words can go, best first."""
SHOT_SECONDS = 0.015  # For an attack to be seen to cross one cell.


class Site(NamedTuple):
    """An actor to which something has happened, and where."""

    actor: Actor
    at: Vector2
    """The middle of its cell."""
    to: Vector2
    """The middle of the cell that it reached, if any."""
    lag: Vector2
    """How far from its cell it seems to be, if it is still on its way."""
    pressed: Vector2
    """The way that the last row to jam was pushed."""

    @property
    def picture(self) -> Picture:
        return sprite(icon_for(self.actor))

    @property
    def colour(self) -> str:
        return look_of(self.actor).colour


Reaction = Callable[[Effects, Site], None]


def kills_among(events: Sequence[Event]) -> list[Event]:
    """Return the events that have a line in the stage's record of kills."""
    fatal = (EventKind.DIED, EventKind.WOUNDED)
    return [event for event in events if event.kind in fatal and isinstance(event.actor, Monster)]


def live_traps(events: Sequence[Event], stage: GameStage) -> list[Event]:
    """Return the latest events in which a trap shut on a moving monster, or finished it."""
    kills = zip(reversed(kills_among(events)), reversed(stage.kills), strict=False)
    shut = [(e, e.actor) for e in events if e.kind is EventKind.SURROUNDED]
    return [event for event, kill in kills if kill.is_live] + [
        event for event, prey in shut if isinstance(prey, Monster) and stage.is_caught_live(prey)
    ]


def react(effects: Effects, event: Event, lag: Vector2, pressed: Vector2, is_live: bool) -> None:
    site = Site(event.actor, _middle(event.cell), _middle(event.to or event.cell), lag, pressed)
    if is_live:
        (_shut_live if event.kind is EventKind.SURROUNDED else _trapped_live)(effects, site)
    if isinstance(event, Use):
        _UPGRADES.get(event.upgrade.word, _thud)(effects, site)
        icon, above = sprite(art.icon_of(event.upgrade)), site.at - Vector2(0, 0.4)
        effects.show(icon, above, 0.9, 0.8, first=(0.4, 0.4), drift=Vector2(0, -0.6))
    elif show := _EFFECTS.get(event.cause or event.kind):
        show(effects, site)


def strike(effects: Effects, cells: Sequence[Cell]) -> None:
    """Flash each cell of an attack, one after another, so that a line of them is seen as a shot."""
    for index, cell in enumerate(cells):
        wait = SHOT_SECONDS * index
        effects.show(sprite("explosion"), _middle(cell), 0.9, 0.25, first=(0.4, 0.4), wait=wait)


def award(
    effects: Effects, stage: GameStage, cell: Cell, points: int, kills: int, is_live: bool
) -> None:
    """Float some points up, with what swelled them, clear of the kill and the forklifts."""
    lines = ["LIVE TRAP!"] * is_live + [f"{kills} at once"] * (kills > 1)
    colour = theme.YELLOW if lines else theme.WHITE
    lines += [f"{points:+,}"] * bool(points)

    def clearance(at: Vector2) -> tuple[bool, float]:
        gaps = (at.distance_to(_middle(each)) for each in stage.player_cells())
        return at.distance_to(_middle(cell)) > 1, min([CLEARANCE, *gaps])

    places = (_middle(cell) + aside for aside in ASIDE)
    right, low = stage.width - 2, stage.height - len(lines) / 2
    in_room = (Vector2(max(2, min(x, right)), max(1, min(y, low))) for x, y in places)
    at = max(in_room, key=clearance)
    for index, line in enumerate(lines):
        below = Vector2(0, LINE * (index - len(lines) / 2) + RISE)
        effects.say(line, at + below, 0.7 if is_live else 0.55, colour, RISE)


def _middle(cell: Cell) -> Vector2:
    return Vector2(cell) + Vector2(0.5)


def _burst(picture: Picture | None, size: float, count: int, reach: float) -> Reaction:
    """Return an effect that throws bits out. With no picture they are the actor's splinters."""
    return lambda effects, site: effects.burst(
        picture or chip(site.colour), site.at, size, count, reach
    )


def _flare(colour: str, cells: float, picture: Picture, count: int = 7) -> Reaction:
    """Return an effect that is a widening ring, with bits inside it."""

    def show(effects: Effects, site: Site) -> None:
        effects.ring(colour, site.at, cells)
        effects.burst(picture, site.at, 0.4, count, reach=0.45 * cells)

    return show


def _trail(colour: str, zigzag: float = 0) -> Reaction:
    """Return an effect that draws a line of beads, which may be jagged."""

    def show(effects: Effects, site: Site) -> None:
        length, angle = (site.to - site.at).as_polar()
        beads, aside = round(length * 6), Vector2(0, zigzag).rotate(angle)
        for bead in range(1, beads):
            place = site.at.lerp(site.to, bead / beads) + aside * (abs(bead % 6 - 3) / 1.5 - 1)
            effects.show(drop(colour), place, 0.26, last=(0.4, 0.4))

    return show


def _shut_live(effects: Effects, site: Site) -> None:
    """A golden frame slams shut on the sides of the trap."""
    effects.show(sprite("mark_shut"), site.at, 3.2, 0.7, first=(1.5, 1.5))
    effects.shake(0.08)


def _trapped_live(effects: Effects, site: Site) -> None:
    """The game's best moment: a sunburst, and confetti."""
    effects.show(sprite("sunburst"), site.at, 6.5, 0.8, first=(0.15, 0.15))
    for colour in CONFETTI:
        effects.burst(chip(colour), site.at, 0.3, count=6, reach=3.4)
    effects.shake(0.22)


def _hurt(effects: Effects, site: Site) -> None:
    effects.show(site.picture, site.at, 1.1, 0.7, last=(0.3, 0.3))
    _flare(theme.RED, 3.2, sprite("heart"))(effects, site)
    effects.shake(0.18)


def _teleported(effects: Effects, site: Site) -> None:
    effects.show(sprite("teleport"), site.at, 1.5, 0.5, last=(0.1, 0.1))
    effects.show(site.picture, site.at, 1.1, 0.3, last=(0.1, 1.8))


def _alerted(effects: Effects, site: Site) -> None:
    effects.show(sprite("alert"), site.at - Vector2(0, 0.8), 1, 0.7, first=(0.2, 0.2))


def _thud(effects: Effects, site: Site) -> None:
    _flare(theme.WHITE, 2.2, sprite("puff"))(effects, site)
    effects.shake(0.1)


def _exploded(effects: Effects, site: Site) -> None:
    span = 2 * max(1, *map(abs, site.to - site.at)) + 1
    effects.burst(sprite("puff"), site.at, 0.9, count=6, reach=span / 2)
    effects.show(sprite("explosion"), site.at, span, 0.4, first=(0.3, 0.3))
    effects.shake(0.06 * span)


def _crash(effects: Effects, site: Site) -> None:
    effects.show(sprite("explosion"), site.to, 1.8, 0.3, first=(0.4, 0.4))
    effects.shake(0.2)


def _wounded(effects: Effects, site: Site) -> None:
    """A boss bursts out of its trap."""
    effects.show(sprite("explosion"), site.at, 3, 0.3, first=(0.4, 0.4))
    _flare(theme.WHITE, 5, drop(site.colour), count=14)(effects, site)
    effects.shake(0.3)


def _trapped(effects: Effects, site: Site) -> None:
    _flare(theme.YELLOW, 2.9, sprite("star"))(effects, site)
    if site.actor.traits.is_boss:
        _wounded(effects, site)
        effects.show(site.picture, site.at, 1.5, 1, last=(1.3, 1.3))
        effects.volley(sprite("explosion"), site.at, 1.9, count=7, gap=0.1)
    else:
        effects.show(site.picture, site.at, 1.04, last=(0.05, 0.05))


def _squished(effects: Effects, site: Site) -> None:
    effects.show(site.picture, site.at, 1, 0.4, last=(1.7, 0.2))
    effects.burst(drop(theme.PINK), site.at, 0.3, count=12, reach=1.5)


def _pinched(effects: Effects, site: Site) -> None:
    """It is pressed flat against whatever is behind it."""
    flat = (1.5, 0.14) if site.pressed.y else (0.14, 1.5)
    behind = site.pressed / 2
    effects.show(site.picture, site.at, 1.1, 0.3, last=flat, drift=behind)
    effects.burst(drop(site.colour), site.at + behind, 0.26, count=12, reach=1.6)
    effects.ring(theme.WHITE, site.at + behind, 2)
    effects.shake(0.09)


def _fell(effects: Effects, site: Site) -> None:
    """It tips in and dwindles. A pit that it has filled closes over it."""
    if isinstance(site.actor, Box):
        effects.show(sprite("pit"), site.at, 1, 0.55)
    start = site.at if effects.reduced_motion else site.at + site.lag / 2
    effects.show(site.picture, start, 1, 0.55, last=(0.4, 0.4), drift=site.at - start)
    effects.burst(sprite("puff"), site.at, 0.4, count=5, reach=0.9)


def _smashed(effects: Effects, site: Site) -> None:
    effects.burst(sprite("puff"), site.at, 0.5, count=2, reach=0.7)
    effects.burst(chip(site.colour), site.at, 0.4, count=6, reach=1.7)
    effects.shake(0.1)


_EFFECTS: dict[EventKind | Cause, Reaction] = {
    EventKind.DROVE: _burst(sprite("puff"), 0.3, count=1, reach=0.25),
    EventKind.SLID: _burst(drop(theme.WHITE), 0.16, count=3, reach=0.7),
    EventKind.STUCK: _burst(drop(theme.GREEN), 0.22, count=8, reach=0.9),
    EventKind.HURT: _hurt,
    EventKind.TELEPORTED: _teleported,
    EventKind.APPEARED: _flare(theme.BLUE, 4, sprite("star")),
    EventKind.MENDED: _burst(sprite("star"), 0.25, count=3, reach=0.9),
    EventKind.RESCUED: _flare(theme.GREEN, 4, sprite("heart")),
    EventKind.HATCHED: _burst(None, 0.22, count=6, reach=0.9),
    EventKind.ARRIVED: _flare(theme.WHITE, 2, sprite("puff")),
    EventKind.ALERTED: _alerted,
    EventKind.EXPLODED: _exploded,
    EventKind.ATTACKED: _burst(sprite("puff"), 0.55, count=2, reach=0.5),
    EventKind.THROWN: lambda effects, site: _thud(effects, site._replace(at=site.to)),
    EventKind.DAZED: _thud,
    EventKind.WOUNDED: _wounded,
    Cause.TRAPPED: _trapped,
    Cause.SQUISHED: _squished,
    Cause.PINCHED: _pinched,
    Cause.FELL: _fell,
    Cause.SHATTERED: _burst(None, 0.36, count=12, reach=1.6),
    Cause.BLASTED: _burst(None, 0.36, count=3, reach=1.4),
    Cause.SMASHED: _smashed,
}
_UPGRADES: dict[str, Reaction] = {
    "hook": _trail(theme.WHITE),
    "slide": _trail(theme.BLUE),
    "magnet": _trail(theme.RED),
    "spark": _trail(theme.YELLOW, zigzag=0.25),
    "ram": _crash,
    "horn": _flare(theme.YELLOW, 2 * Horn.RANGE + 1, sprite("star")),
    "glue": _flare(theme.GREEN, 2 * GluePot.RANGE, sprite("puddle"), count=10),
    "rampage": _flare(theme.ORANGE, 3, drop(theme.ORANGE)),
    "danger": _flare(theme.GREEN, 2.4, sprite("star")),
}
"""By each upgrade's word. Any other makes a thud."""
