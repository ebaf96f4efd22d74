"""What several upgrades do to monsters, and ask about them."""

from collections.abc import Iterator

from warehouse.basics import Cause, Cell, Direction, Event, EventKind
from warehouse.core.actor import Actor
from warehouse.core.monster import Monster
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.status import daze

REELING_TICKS = 20


def monsters_near(stage: GameStage, cell: Cell, steps: int) -> list[Monster]:
    """Return the monsters within some steps of a cell, nearest first."""
    away = {monster: cell.steps_to(stage.cell_of(monster)) for monster in stage.monsters}
    return sorted((monster for monster in away if away[monster] <= steps), key=away.__getitem__)


def in_line(stage: GameStage, cell: Cell, way: Direction, steps: int) -> Iterator[Actor]:
    """Yield what stands on the next few cells one way, nearest first."""
    for _ in range(steps):
        if actor := stage.at(cell := cell.step(way)):
            yield actor


def fell(stage: GameStage, monster: Monster, fate: Cause) -> None:
    """Kill a monster. A boss only reels, for nothing but a trap can wound it."""
    if monster.traits.is_boss:
        daze(monster, REELING_TICKS)
    else:
        monster.die(stage, fate)


def is_kill(event: Event) -> bool:
    """Say whether a monster died, other than of its own fuse, or a boss was wounded."""
    is_blow = event.kind in (EventKind.DIED, EventKind.WOUNDED)
    return is_blow and isinstance(event.actor, Monster) and event.cause is not Cause.SELF_DESTRUCTED


def biter(stage: GameStage, event: Event) -> Monster | None:
    """Return the monster that bit, if the event is a bite and the monster is still there."""
    is_bite = event.kind is EventKind.BIT and event.actor in stage
    return event.actor if is_bite and isinstance(event.actor, Monster) else None
