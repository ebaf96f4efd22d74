"""Finding who is who at two moments of one game, which have separate copies of the monsters."""

from collections.abc import Iterator, Sequence

from warehouse.rules import Actor, GameStage

CELLS_A_TICK = 3  # Nothing goes farther: it may be pushed, then step, then be carried.


def same_actors(later: GameStage, earlier: GameStage) -> Iterator[tuple[Actor, Actor]]:
    """Pair each player, monster and other live actor with its earlier self, if it had one."""
    yield from zip(later.players, earlier.players, strict=True)
    revived = abs(len(later.kills) - len(earlier.kills))
    yield from _aligned(later, later.monsters, earlier, earlier.monsters, revived)
    revived = abs(len(later.others) - len(earlier.others))
    yield from _aligned(later, later.others, earlier, earlier.others, revived)


def _aligned(
    later: GameStage, now: Sequence[Actor], earlier: GameStage, then: Sequence[Actor], revived: int
) -> Iterator[tuple[Actor, Actor]]:
    """Actors keep their order, and the newborn come last. So only the dead have to be skipped."""
    reach = CELLS_A_TICK * (abs(later.tick - earlier.tick) + 1)
    start = 0
    for actor in now:
        cell = later.cell_of(actor)
        choices = [
            (cell.steps_to(earlier.cell_of(twin)), skipped)
            for skipped, twin in enumerate(then[start : start + revived + 1])
            if type(twin) is type(actor)
        ]
        if choices and min(choices)[0] <= reach:
            skipped = min(choices)[1]
            yield actor, then[start + skipped]
            start, revived = start + skipped + 1, revived - skipped
