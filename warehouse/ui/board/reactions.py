"""The effect for each thing that can happen on a stage."""

from collections.abc import Callable

from pygame import Vector2

from warehouse.rules import Actor, Cause, Event, EventKind, FusedMonster, Monster
from warehouse.ui.board.figures import icon_for
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.effects import Effects, chip, drop, sprite


def react(effects: Effects, event: Event) -> None:
    if show := _EFFECTS.get(event.cause or event.kind):
        show(effects, event.actor, Vector2(event.cell) + Vector2(0.5))


def _drove(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.burst(sprite("puff"), at, 0.3, count=1, reach=0.25)


def _stuck(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.burst(drop(theme.GREEN), at, 0.22, count=8, reach=0.9)


def _hurt(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.show(sprite(icon_for(actor)), at, 1.1, 0.7, last=(0.3, 0.3))
    effects.ring(theme.RED, at, 3.2)
    effects.burst(sprite("heart"), at, 0.4, count=7, reach=1.6)
    effects.shake(0.18)


def _teleported(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.show(sprite("teleport"), at, 1.5, 0.5, last=(0.1, 0.1))
    effects.show(sprite(icon_for(actor)), at, 1.1, 0.3, last=(0.1, 1.8))


def _appeared(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.ring(theme.BLUE, at, 4)
    effects.burst(sprite("star"), at, 0.3, count=6, reach=1.3)


def _alerted(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.show(sprite("alert"), at - Vector2(0, 0.8), 1, 0.7, first=(0.2, 0.2))


def _exploded(effects: Effects, actor: Actor, at: Vector2) -> None:
    span = 2 * actor.radius + 1 if isinstance(actor, FusedMonster) else 3
    effects.burst(sprite("puff"), at, 0.9, count=6, reach=span / 2)
    effects.show(sprite("explosion"), at, span, 0.4, first=(0.3, 0.3))
    effects.shake(0.06 * span)


def _trapped(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.show(sprite(icon_for(actor)), at, 1.1, 0.4, last=(0.05, 0.05))
    effects.ring(theme.YELLOW, at, 3)
    effects.burst(sprite("star"), at, 0.42, count=8, reach=1.6)
    _reward(effects, actor, at)


def _squished(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.show(sprite(icon_for(actor)), at, 1, 0.4, last=(1.7, 0.2))
    effects.burst(drop(theme.PINK), at, 0.3, count=12, reach=1.5)
    _reward(effects, actor, at)


def _shattered(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.burst(chip("#bfeaff"), at, 0.36, count=12, reach=1.6)
    _reward(effects, actor, at)


def _blasted(effects: Effects, actor: Actor, at: Vector2) -> None:
    effects.burst(chip(theme.WOOD), at, 0.36, count=3, reach=1.4)
    _reward(effects, actor, at)


def _reward(effects: Effects, actor: Actor, at: Vector2) -> None:
    if isinstance(actor, Monster):
        effects.say(f"+{actor.points}", at, 0.6)


_EFFECTS: dict[EventKind | Cause, Callable[[Effects, Actor, Vector2], None]] = {
    EventKind.DROVE: _drove,
    EventKind.STUCK: _stuck,
    EventKind.HURT: _hurt,
    EventKind.TELEPORTED: _teleported,
    EventKind.APPEARED: _appeared,
    EventKind.ALERTED: _alerted,
    EventKind.EXPLODED: _exploded,
    Cause.TRAPPED: _trapped,
    Cause.SQUISHED: _squished,
    Cause.SHATTERED: _shattered,
    Cause.BLASTED: _blasted,
}
