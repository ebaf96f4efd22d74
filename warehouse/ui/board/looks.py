"""One record for each kind of actor: how it looks, what marks its attacks, and how it sounds.

Its icon and its voice are files that are named after its class. A kind with no record, icon or
voice of its own takes its parent's, and all else on the board follows from its traits.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from warehouse import rules
from warehouse.rules import Actor, GameStage, Monster
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import per_class


class Sign(NamedTuple):
    """How a cell is marked when something is about to happen on it."""

    emblem: str = ""
    """An icon. An arrow is turned the way that the attack goes."""
    hurts: bool = True
    cargo: type[Actor] | None = None
    """What will hatch there, or be thrown there."""


BLOW, RUSH, LANDING = Sign("mark_cross"), Sign("mark_arrow"), Sign("mark_target")
SHOVE = Sign("mark_shove", hurts=False)


class Look(NamedTuple):
    """What is special about a kind. Each function is given the monster, and then the stage."""

    size: float = 1.04
    """In cells. Much more would hide the cells that a player has to fill."""
    colour: str = "#e0509a"
    """Of its splinters, and of the stain that it leaves."""
    is_side_on: bool = False
    """Its icon faces right, and is mirrored to go left."""
    signs: Callable[[Any, GameStage], Iterable[Sign]] = lambda *_: ()
    """A sign for each cell of its announcement. Any cell beyond them gets a BLOW."""
    warning_sound: str = "wind_up"
    attack_sound: str = ""
    life: Callable[[Any], tuple[int, int]] = lambda _: (0, 0)
    """The traps that it will still take, out of how many. With any, it has a life bar."""
    body: Callable[[Any], Sequence[Actor]] = lambda _: ()
    """The actors that are drawn as a snake behind it."""
    countdown: Callable[[Any, GameStage], int] | None = None
    """The ticks on a clock that it carries."""
    is_alert: Callable[[Any], bool] | None = None
    """Whether it has begun to hunt, if it does not always."""


def _hatching(kind: type[Actor]) -> list[Sign]:
    return [Sign(hurts=False, cargo=kind)]


def _throw(queen: rules.ThrowingMonster, stage: GameStage) -> list[Sign]:
    cargo = rules.HatchingMonster if queen.is_laying(stage) else rules.Box
    return [LANDING._replace(cargo=cargo)] * queen.is_in_volley


def _rush(boss: rules.PatternMonster, stage: GameStage) -> Iterable[Sign]:
    return repeat(RUSH) if boss.is_in_volley else ()


_BOSS = Look(size=1.25, life=lambda boss: (boss.life, boss.FULL_LIFE))
_QUEEN = _BOSS._replace(colour="#c0219f")
_SERPENT = _BOSS._replace(colour="#3350d8", body=lambda serpent: serpent.body)
_RAM = _BOSS._replace(colour="#8d86a0")
_BLOB = _BOSS._replace(colour="#0aa0b0")
_FOREMAN = _BOSS._replace(colour="#3a3a42", is_side_on=True)

LOOKS: dict[type, Look] = {
    Actor: Look(size=1, colour=theme.WOOD),
    rules.Coil: Look(size=1, colour="#4f8cf5"),
    Monster: Look(),
    rules.FragileMonster: Look(colour="#bfeaff"),
    rules.WatchingMonster: Look(is_alert=lambda watcher: watcher.is_alert),
    rules.TimeBombMonster: Look(countdown=lambda bomb, stage: bomb.ticks_on_clock(stage)),
    rules.SwarmingMonster: Look(colour="#c0219f"),
    rules.SpawningMonster: Look(
        1.1, "#8a3a9a", signs=lambda *_: _hatching(rules.SwarmingMonster), warning_sound="swell"
    ),
    rules.HatchingMonster: Look(0.9, "#ffc2ec", countdown=lambda egg, _: egg.HATCH_TICKS - egg.age),
    rules.ShovingMonster: Look(1.1, signs=lambda *_: repeat(SHOVE), attack_sound="shove"),
    rules.BossMonster: _BOSS,
    rules.NestingMonster: _QUEEN._replace(
        signs=lambda queen, _: _hatching(rules.SpawningMonster) * queen.is_laying
    ),
    rules.TrailingMonster: _SERPENT,
    rules.ChargingMonster: _RAM._replace(signs=lambda *_: repeat(RUSH)),
    rules.SplittingMonster: _BLOB,
    rules.BulldozingMonster: _FOREMAN._replace(
        signs=lambda foreman, _: [SHOVE] * (len(foreman.announcement.cells) - 1)
    ),
    rules.ThrowingMonster: _QUEEN._replace(signs=_throw),
    rules.LungingMonster: _SERPENT._replace(signs=lambda serpent, _: [RUSH] * serpent.steps_left),
    rules.ReboundingMonster: _RAM._replace(signs=_rush),
    rules.LeapingMonster: _BLOB._replace(signs=lambda blob, _: [LANDING] * blob.is_in_volley),
    rules.DrivingMonster: _FOREMAN._replace(signs=_rush, attack_sound="shove"),
}


def look_of(actor: Actor) -> Look:
    return _look_of_kind(type(actor))


@per_class
def _look_of_kind(kind: type) -> Look:
    return next(LOOKS[each] for each in art.lineage(kind) if each in LOOKS)


def is_hunting(monster: Monster) -> bool:
    is_alert = look_of(monster).is_alert
    return monster.traits.hunts and (not is_alert or is_alert(monster))
