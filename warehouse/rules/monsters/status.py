"""How a monster stands: what holds it, and when it will next move or blow up."""

from math import inf

from warehouse.basics import Cause
from warehouse.core.actor import Actor
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.monsters.explosive import FusedMonster
from warehouse.rules.monsters.swarming import SwarmingMonster
from warehouse.rules.monsters.unpredictable import DisguisedMonster


def daze(monster: Monster, ticks: int) -> None:
    """Stop a monster for a while. A boss shakes it off in half the time."""
    ticks //= 2 if monster.traits.is_boss else 1
    monster.ticks_to_miss = max(monster.ticks_to_miss, ticks)


def is_held(monster: Monster) -> bool:
    """Say whether it is glued or dazed."""
    return bool(monster.stuck_to or monster.ticks_to_miss)


def is_loose(monster: Monster) -> bool:
    """Say whether it is neither held nor surrounded."""
    return not (is_held(monster) or monster.trapped_for)


def is_disguised(actor: Actor) -> bool:
    """Say whether it is passing for a box."""
    return isinstance(actor, DisguisedMonster) and bool(actor.appearance)


def is_anchored(actor: Actor) -> bool:
    """Say whether it stays put on a moving floor.

    A boss digs in to attack, or a belt would be a safe place to stand.
    """
    is_glued = isinstance(actor, Monster) and bool(actor.stuck_to)
    is_dug_in = actor.traits.is_boss and bool(actor.announcement)
    return actor.is_permanent or actor.traits.is_rooted or is_glued or is_dug_in


def ticks_to_step(monster: Monster, stage: Stage) -> float:
    """Count the ticks until it next steps or attacks: infinity if it is glued, rooted or lit."""
    is_lit = isinstance(monster, FusedMonster) and monster.fuse
    if monster.stuck_to or monster.traits.is_rooted or is_lit:
        return inf
    if monster.announcement:
        return monster.ticks_to_miss + monster.announcement.ticks_left
    wakes = stage.tick + monster.ticks_to_miss
    sits_out = monster.delay if isinstance(monster, SwarmingMonster) and monster.is_newborn else 0
    return monster.ticks_to_miss + monster.delay - wakes % monster.delay + sits_out


def ticks_to_blast(monster: Monster, stage: Stage) -> float:
    """Count the ticks until its fuse or its trap sets it off: infinity if neither will."""
    if not isinstance(monster, FusedMonster):
        return inf
    if monster.fuse:
        return monster.fuse.due - stage.tick
    is_doomed = monster.trapped_for and monster.explodes_if(Cause.TRAPPED)
    return stage.trap_time - monster.trapped_for if is_doomed else inf
