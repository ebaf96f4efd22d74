"""What plates and gates have done. No event tells of it, so it is worked out from the others."""

from collections.abc import Iterable, Iterator, Sequence

from warehouse.rules import Cell, Event, EventKind, GameStage, Gate, Plate

_MOVES = {EventKind.DROVE, EventKind.PUSHED, EventKind.CRAWLED, EventKind.CARRIED, EventKind.SLID}
_COMINGS = {EventKind.APPEARED, EventKind.HATCHED, EventKind.ARRIVED}
_GOINGS = {EventKind.DIED, EventKind.HURT, EventKind.TELEPORTED}


def plate_sounds(events: Sequence[Event], stage: GameStage) -> Iterator[tuple[str, Cell]]:
    """Yield an effect for each plate that has gone down or come up, and each gate that moved."""

    def plates(cells: Iterable[Cell | None]) -> set[Cell]:
        return {cell for cell in cells if cell and isinstance(stage.floors.get(cell), Plate)}

    came = plates(event.to for event in events if event.kind in _MOVES)
    came |= plates(event.cell for event in events if event.kind in _COMINGS)
    went = plates(event.cell for event in events if event.kind in _MOVES or event.kind in _GOINGS)
    pressed = {cell for cell in came - went if cell in stage.actors}
    released = {cell for cell in went - came if cell not in stage.actors}
    yield from (("plate_down", cell) for cell in pressed)
    yield from (("plate_up", cell) for cell in released)
    if bool(pressed) != bool(released) and plates(stage.loaded) == pressed:
        name = "gate_opens" if pressed else "gate_shuts"
        yield from ((name, cell) for cell, floor in stage.floors.items() if isinstance(floor, Gate))
