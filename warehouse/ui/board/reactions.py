"""The effect for each thing that can happen on a stage."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from warehouse.rules import (
    Actor,
    BossMonster,
    Box,
    Cause,
    Event,
    EventKind,
    FusedMonster,
    Monster,
    Use,
)
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.looks import look_of
from warehouse.ui.board.motion import Motion
from warehouse.ui.board.upgrade_effects import show_use
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.effects import Effects, Picture, chip, drop, sprite

FROST, SCALES = "#bfeaff", "#4f8cf5"


class Spot(NamedTuple):
    """An actor to which something has happened, and where."""

    actor: Actor
    at: Vector2
    """The middle of its cell."""
    lag: Vector2
    """How far from there it seems to be, if it is still on its way."""
    pressed: Vector2
    """The way that the last row to jam was pushed."""

    @property
    def picture(self) -> Picture:
        return sprite(icon_for(self.actor))

    @property
    def size(self) -> float:
        return look_of(self.actor).size(self.actor) if isinstance(self.actor, Monster) else 1

    @property
    def ooze(self) -> str:
        return look_of(self.actor).ooze if isinstance(self.actor, Monster) else theme.WOOD


def react(effects: Effects, motion: Motion, event: Event, pressed: Vector2) -> None:
    if isinstance(event, Use):
        show_use(effects, event)
    elif show := _EFFECTS.get(event.cause or event.kind):
        lag = motion.position(event.actor, event.cell) - event.cell
        show(effects, Spot(event.actor, Vector2(event.cell) + Vector2(0.5), lag, pressed))


def _drove(effects: Effects, spot: Spot) -> None:
    effects.burst(sprite("puff"), spot.at, 0.3, count=1, reach=0.25)


def _slid(effects: Effects, spot: Spot) -> None:
    effects.burst(drop(theme.WHITE), spot.at, 0.16, count=3, reach=0.7)


def _stuck(effects: Effects, spot: Spot) -> None:
    effects.burst(drop(theme.GREEN), spot.at, 0.22, count=8, reach=0.9)


def _hurt(effects: Effects, spot: Spot) -> None:
    effects.show(spot.picture, spot.at, 1.1, 0.7, last=(0.3, 0.3))
    effects.ring(theme.RED, spot.at, 3.2)
    effects.burst(sprite("heart"), spot.at, 0.4, count=7, reach=1.6)
    effects.shake(0.18)


def _teleported(effects: Effects, spot: Spot) -> None:
    effects.show(sprite("teleport"), spot.at, 1.5, 0.5, last=(0.1, 0.1))
    effects.show(spot.picture, spot.at, 1.1, 0.3, last=(0.1, 1.8))


def _appeared(effects: Effects, spot: Spot) -> None:
    effects.ring(theme.BLUE, spot.at, 4)
    effects.burst(sprite("star"), spot.at, 0.3, count=6, reach=1.3)


def _mended(effects: Effects, spot: Spot) -> None:
    effects.burst(sprite("star"), spot.at, 0.25, count=3, reach=0.9)


def _rescued(effects: Effects, spot: Spot) -> None:
    effects.ring(theme.GREEN, spot.at, 4)
    effects.burst(sprite("heart"), spot.at, 0.4, count=7, reach=1.6)


def _hatched(effects: Effects, spot: Spot) -> None:
    effects.burst(drop(spot.ooze), spot.at, 0.22, count=6, reach=0.9)


def _arrived(effects: Effects, spot: Spot) -> None:
    effects.burst(sprite("puff"), spot.at, 0.6, count=5, reach=0.9)
    effects.ring(theme.WHITE, spot.at, 2)


def _attacked(effects: Effects, spot: Spot) -> None:
    effects.burst(sprite("puff"), spot.at, 0.55, count=2, reach=0.5)


def _alerted(effects: Effects, spot: Spot) -> None:
    effects.show(sprite("alert"), spot.at - Vector2(0, 0.8), 1, 0.7, first=(0.2, 0.2))


def _exploded(effects: Effects, spot: Spot) -> None:
    span = 2 * spot.actor.traits.blast_radius + 1 if isinstance(spot.actor, FusedMonster) else 3
    effects.burst(sprite("puff"), spot.at, 0.9, count=6, reach=span / 2)
    effects.show(sprite("explosion"), spot.at, span, 0.4, first=(0.3, 0.3))
    effects.shake(0.06 * span)


def _dazed(effects: Effects, spot: Spot) -> None:
    effects.burst(sprite("puff"), spot.at, 0.7, count=5, reach=1.1)
    effects.burst(sprite("star"), spot.at, 0.4, count=6, reach=1.5)
    effects.shake(0.22)


def _wounded(effects: Effects, spot: Spot) -> None:
    """A boss bursts out of its trap."""
    effects.show(sprite("explosion"), spot.at, 3, 0.3, first=(0.4, 0.4))
    effects.ring(theme.WHITE, spot.at, 5)
    effects.burst(drop(spot.ooze), spot.at, 0.36, count=14, reach=2.6)
    effects.shake(0.3)


def _trapped(effects: Effects, spot: Spot) -> None:
    """The larger the monster, the longer and the wider its end."""
    scale = round(spot.size**2, 1)
    effects.ring(theme.YELLOW, spot.at, 2.7 * scale)
    effects.burst(sprite("star"), spot.at, 0.42, count=round(8 * scale), reach=1.5 * scale)
    if isinstance(spot.actor, BossMonster):
        _wounded(effects, spot)
        effects.show(spot.picture, spot.at, spot.size, 1, last=(1.3, 1.3))
        effects.volley(sprite("explosion"), spot.at, 1.9, count=7, gap=0.1)
    else:
        effects.show(spot.picture, spot.at, spot.size, 0.4 * scale, last=(0.05, 0.05))


def _squished(effects: Effects, spot: Spot) -> None:
    effects.show(spot.picture, spot.at, 1, 0.4, last=(1.7, 0.2))
    effects.burst(drop(theme.PINK), spot.at, 0.3, count=12, reach=1.5)


def _pinched(effects: Effects, spot: Spot) -> None:
    """It is pressed flat against whatever is behind it."""
    flat = (1.5, 0.14) if spot.pressed.y else (0.14, 1.5)
    behind = spot.pressed / 2
    effects.show(spot.picture, spot.at, 1.1, 0.3, last=flat, drift=behind)
    effects.burst(drop(spot.ooze), spot.at + behind, 0.26, count=12, reach=1.6)
    effects.ring(theme.WHITE, spot.at + behind, 2)
    effects.shake(0.09)


def _fell(effects: Effects, spot: Spot) -> None:
    """It tips in and dwindles. A pit that it has filled closes over it."""
    if isinstance(spot.actor, Box):
        effects.show(sprite("pit"), spot.at, 1, 0.55)
    start = spot.at if effects.is_calm else spot.at + spot.lag / 2
    effects.show(spot.picture, start, 1, 0.55, last=(0.4, 0.4), drift=spot.at - start)
    effects.burst(sprite("puff"), spot.at, 0.4, count=5, reach=0.9)


def _shattered(effects: Effects, spot: Spot) -> None:
    effects.burst(chip(FROST), spot.at, 0.36, count=12, reach=1.6)


def _blasted(effects: Effects, spot: Spot) -> None:
    effects.burst(chip(theme.WOOD), spot.at, 0.36, count=3, reach=1.4)


def _smashed(effects: Effects, spot: Spot) -> None:
    colour = theme.WOOD if isinstance(spot.actor, Box) else SCALES
    effects.burst(sprite("puff"), spot.at, 0.5, count=2, reach=0.7)
    effects.burst(chip(colour), spot.at, 0.4, count=6, reach=1.7)
    effects.shake(0.1)


_EFFECTS: dict[EventKind | Cause, Callable[[Effects, Spot], None]] = {
    EventKind.DROVE: _drove,
    EventKind.SLID: _slid,
    EventKind.STUCK: _stuck,
    EventKind.HURT: _hurt,
    EventKind.TELEPORTED: _teleported,
    EventKind.APPEARED: _appeared,
    EventKind.MENDED: _mended,
    EventKind.RESCUED: _rescued,
    EventKind.HATCHED: _hatched,
    EventKind.ARRIVED: _arrived,
    EventKind.ALERTED: _alerted,
    EventKind.EXPLODED: _exploded,
    EventKind.ATTACKED: _attacked,
    EventKind.DAZED: _dazed,
    EventKind.WOUNDED: _wounded,
    Cause.TRAPPED: _trapped,
    Cause.SQUISHED: _squished,
    Cause.PINCHED: _pinched,
    Cause.FELL: _fell,
    Cause.SHATTERED: _shattered,
    Cause.BLASTED: _blasted,
    Cause.SMASHED: _smashed,
}
