"""Who did what, in a game for two."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from warehouse.rules import (
    Cause,
    Cell,
    Event,
    EventKind,
    GameStage,
    Gate,
    Monster,
    Plate,
    neighbours,
)

Seat = int | None


class Deed(Enum):
    """What a player can be credited with. A boss's wound counts as a kill."""

    TRAP = auto()
    CRUSH = auto()
    BLAST = auto()
    ASSIST = auto()
    RESCUE = auto()
    BITE = auto()


KILLS = (Deed.TRAP, Deed.CRUSH, Deed.BLAST)
SHIFTS = (EventKind.PUSHED, EventKind.SLID, EventKind.CARRIED)


class Teamwork:
    """Follows a game's events, and shares out the credit.

    A box is its last pusher's, wherever it slides or rides, and a gate is theirs who shut it.
    A trap goes to whoever closed it, with an assist for a partner who has a side of it. A blast
    goes to whoever set off the first bomb of the chain.
    """

    def __init__(self) -> None:
        self._deeds: list[tuple[int, int, Deed]] = []
        self._marks: list[tuple[int, Cell, Seat]] = []  # Each change of owner, with its tick.
        self._owners: dict[Cell, int] = {}  # Whose doing the thing on a cell is, the latest last.
        self._tick = 0
        self._striker: Seat = None  # Whose box has just jammed.
        self._lit: list[Cell] | None = None  # During a blast, the bombs that it has lit.

    def deeds(self, seat: int) -> Counter[Deed]:
        return Counter(deed for _, doer, deed in self._deeds if doer == seat)

    def kills(self, seat: int) -> int:
        return sum(self.deeds(seat)[kill] for kill in KILLS)

    def note(
        self, stage: GameStage, tick: int, events: Sequence[Event], mover: Seat = None
    ) -> None:
        """Hear what came of one player's move, or with no `mover`, of the rest of a tick."""
        self._tick = tick
        if len(stage.players) > 1:
            for event in events:
                self._note(stage, event, mover)

    def rewind(self, tick: int) -> None:
        """Forget this tick and all later ones."""
        self._deeds = [deed for deed in self._deeds if deed[0] < tick]
        self._marks = [mark for mark in self._marks if mark[0] < tick]
        self._owners = {}
        for _, cell, seat in self._marks:
            self._set_owner(cell, seat)

    def _note(self, stage: GameStage, event: Event, mover: Seat) -> None:
        match event:
            case Event(kind, _, cell, Cell() as to) if kind in SHIFTS:
                seat = mover if kind is EventKind.PUSHED else self._owners.get(cell)
                self._mark(cell, None)
                self._mark(to, seat)
            case Event(EventKind.DROVE, _, cell) if isinstance(stage.floors.get(cell), Plate):
                for gate in (at for at, floor in stage.floors.items() if isinstance(floor, Gate)):
                    self._mark(gate, mover)
            case Event(EventKind.JAMMED, _, cell):
                self._striker = self._owners.get(cell)
            case Event(EventKind.EXPLODED):
                self._lit = []
            case Event(EventKind.LIT, _, cell) if self._lit is not None:
                self._lit.append(cell)
            case Event(EventKind.LIT, bomb, cell):
                self._mark(cell, _forklift_near(stage, cell, bomb.traits.trigger_radius))
            case Event(EventKind.DIED | EventKind.WOUNDED, Monster()):
                self._note_kill(event, mover)
            case Event(EventKind.RESCUED | EventKind.HURT as kind, player):
                deed = Deed.RESCUE if kind is EventKind.RESCUED else Deed.BITE
                self._credit(next(p.seat for p in stage.players if p is player), deed)

    def _note_kill(self, kill: Event, mover: Seat) -> None:
        if kill.cause in (Cause.TRAPPED, None):
            killer = self._credit_trap(kill.cell)
        elif kill.cause in (Cause.BLASTED, Cause.SELF_DESTRUCTED):
            killer = self._owners.get(kill.cell)
            self._credit(killer if kill.cause is Cause.BLASTED else None, Deed.BLAST)
        else:
            killer = self._striker if mover is None else mover
            self._credit(killer, Deed.CRUSH)
        for bomb in self._lit or ():
            self._mark(bomb, killer)
        self._lit = None

    def _credit_trap(self, cell: Cell) -> Seat:
        builders = [seat for side, seat in self._owners.items() if side in neighbours(cell)]
        closer = builders[-1] if builders else None
        self._credit(closer, Deed.TRAP)
        for builder in set(builders) - {closer}:
            self._credit(builder, Deed.ASSIST)
        return closer

    def _credit(self, seat: Seat, deed: Deed) -> None:
        if seat is not None:
            self._deeds.append((self._tick, seat, deed))

    def _mark(self, cell: Cell, seat: Seat) -> None:
        if seat is not None or cell in self._owners:
            self._marks.append((self._tick, cell, seat))
            self._set_owner(cell, seat)

    def _set_owner(self, cell: Cell, seat: Seat) -> None:
        self._owners.pop(cell, None)
        if seat is not None:
            self._owners[cell] = seat


def _forklift_near(stage: GameStage, cell: Cell, reach: int) -> Seat:
    """Return who is near enough to have set off a mine."""
    gaps = [(stage.cell_of(p).steps_to(cell), p.seat) for p in stage.players if p in stage]
    return next((seat for gap, seat in sorted(gaps) if gap <= reach), None)
