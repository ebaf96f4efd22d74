"""What the coach teaches: when each lesson is needed, and what shows that it has been learned."""

from collections.abc import Callable, Iterable, Iterator
from math import dist
from typing import NamedTuple

from warehouse.rules import (
    DIRECTIONS,
    Box,
    Cause,
    Cell,
    Event,
    EventKind,
    Monster,
    PatternMonster,
    StickyBox,
    is_loose,
    neighbours,
)
from warehouse.ui.board.looks import is_hunting
from warehouse.ui.board.threats import WORKING_RANGE, Threats, is_in_opening

Finder = Callable[[Threats, Cell], Iterable[Cell]]
"""Given a forklift's cell, finds the cells at which a lesson is needed now."""


class Lesson(NamedTuple):
    """One thing to teach."""

    key: str
    """What the profile knows it by."""
    words: str
    where: Finder
    is_proof: Callable[[Event], bool]
    """Says whether an event shows that the player has understood."""
    proofs: int = 1
    """How many such events it takes."""
    is_skill: bool = False
    """Whether they count even if the lesson is not showing. Nobody is taught what they do."""
    keys: tuple[str, ...] = ()
    """The usual keys to show beside the words."""
    linger: float = 1.5
    """The least seconds for which it stays to be read."""


def _monsters(test: Callable[[Monster], object], reach: float = WORKING_RANGE) -> Finder:
    return lambda now, cell: map(now.stage.cell_of, filter(test, now.nearest(cell, reach)))


def _event(*kinds: EventKind | Cause) -> Callable[[Event], bool]:
    return lambda event: (event.cause or event.kind) in kinds


def _is_diagonal(one: Cell, other: Cell | None) -> bool:
    return other is not None and one.x != other.x and one.y != other.y


def _needs_diagonal(now: Threats, cell: Cell) -> Iterator[Cell]:
    """Walls leave the forklift only a diagonal, or only a diagonal push can fill an exit."""
    stage = now.stage
    if not any(stage.is_not_wall(cell.step(way)) for way in DIRECTIONS[::2]):
        yield cell
    for gap in now.exits:
        boxes = [side for side in neighbours(gap) if isinstance(stage.at(side), Box)]
        behind = {box: box.step(gap.direction_to(box)) for box in boxes}
        usable = [box for box in boxes if stage.is_open(behind[box])]
        if usable and all(_is_diagonal(box, gap) for box in usable):
            yield from (behind[box] for box in usable if cell.steps_to(behind[box]) <= 1)


def _cornered(now: Threats, cell: Cell) -> list[Cell]:
    """A hunter is at the one way out, or beside a forklift that has none. A boss gives warning."""
    can_teleport = any(player.teleports for player, at in now.players.items() if at == cell)
    way, *others = [side for side in neighbours(cell) if not now.stage.at(side)] or [cell]
    is_barred = any(
        is_hunting(each) and is_loose(each) and not each.traits.is_boss
        for each in now.nearest(way, reach=1)
    )
    return [cell] * (can_teleport and is_barred and not others)


def _is_prey(monster: Monster) -> bool:
    """Gremlins and bosses are beaten in other ways, which have their own lessons."""
    return is_loose(monster) and not (monster.traits.is_minion or monster.traits.is_boss)


def _gives_time(boss: Monster) -> bool:
    """The moment for which a boss reels from a wound is too short to box it in."""
    return is_in_opening(boss) and boss.ticks_to_miss > PatternMonster.BURST_DAZE


def _glue(now: Threats, cell: Cell) -> list[Cell]:
    boxes = [near for near in cell.within(2) if isinstance(now.stage.at(near), StickyBox)]
    return sorted(boxes, key=cell.steps_to) * any(map(is_loose, now.monsters))


def _gaps(are_corners: bool) -> Finder:
    def find(now: Threats, cell: Cell) -> Iterator[Cell]:
        for gap in sorted(now.exits, key=cell.steps_to):
            if now.exits[gap].traits.is_boss and not _gives_time(now.exits[gap]):
                continue
            prey = now.stage.cell_of(now.exits[gap])
            is_on_this_side = dist(cell, gap) <= dist(cell, prey)
            if _is_diagonal(gap, prey) == are_corners and is_on_this_side and not now.stage.at(gap):
                yield gap

    return find


NEW_TO_VETERANS = {"warning", "opening", "egg"}
_DROVE, _SHUT = _event(EventKind.DROVE), _event(EventKind.SURROUNDED)
LESSONS = (  # The most urgent come first.
    Lesson(
        "warning",
        "Get off the red cells!",
        lambda now, cell: [f.cell for f in now.forecasts if f.cell == cell and f.sign.hurts],
        _DROVE,
        proofs=3,
    ),
    Lesson(
        "teleport",
        "Cornered? Teleport away.",
        _cornered,
        _event(EventKind.TELEPORTED),
        is_skill=True,
        keys=("t",),
    ),
    Lesson(
        "bite",
        "Step away before the jaws shut!",
        lambda now, cell: [bite.cell for bite in now.bites],
        _DROVE,
        proofs=2,
    ),
    Lesson(
        "countdown",
        "Shut in! It is gone when the ring fills.",
        _monsters(lambda monster: monster.trapped_for and not monster.traits.is_boss, reach=99),
        _event(Cause.TRAPPED),
        linger=2.5,
    ),
    Lesson(
        "diagonal",
        "Press two ways at once to go diagonally.",
        _needs_diagonal,
        lambda event: _DROVE(event) and _is_diagonal(event.cell, event.to),
        proofs=3,
        is_skill=True,
        keys=("up", "right"),
    ),
    Lesson(
        "drive",
        "Drive, and push boxes.",
        lambda now, cell: [cell],
        _DROVE,
        proofs=2,
        is_skill=True,
        keys=("up", "left", "down", "right"),
        linger=0,
    ),
    Lesson(
        "opening",
        "Dazed! Box it in before the ring runs out.",
        _monsters(_gives_time, reach=99),
        _event(EventKind.WOUNDED),
    ),
    Lesson(
        "egg",
        "Drive over it before it hatches.",
        _monsters(lambda monster: monster.traits.is_minion and monster.traits.is_rooted),
        _event(Cause.SHATTERED),
    ),
    Lesson(
        "pinch",
        "Push from here to pinch it flat.",
        lambda now, cell: [each.start for each in now.pinches + now.stands if each.pushes_a_box],
        _event(Cause.PINCHED, Cause.SQUISHED),
        is_skill=True,
    ),
    Lesson(
        "gremlin",
        "Push a box into it, against a wall.",
        _monsters(lambda monster: monster.traits.crushed_as is Cause.PINCHED),
        _event(Cause.PINCHED),
        is_skill=True,
    ),
    Lesson("glue", "Push this into a monster to glue it.", _glue, _event(EventKind.STUCK)),
    Lesson("exit", "Push a box into the gap.", _gaps(are_corners=False), _SHUT, 2, is_skill=True),
    Lesson("corner", "Corners count: close them too.", _gaps(are_corners=True), _SHUT),
    Lesson(
        "hunter",
        "It follows you. Lure it among boxes, and shut it in.",
        _monsters(lambda monster: is_hunting(monster) and _is_prey(monster)),
        _SHUT,
        linger=3,
    ),
    Lesson(
        "goal",
        "Box this monster in, on every side.",
        _monsters(_is_prey, reach=99),
        _SHUT,
        is_skill=True,
    ),
)
