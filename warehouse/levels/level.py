"""A level: everything needed to set up a Stage, and perhaps the moves of a game on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from warehouse.levels.moves import Turn
from warehouse.rules import (
    KINDS,
    SEATS,
    Actor,
    Cell,
    Direction,
    Floor,
    Monster,
    Player,
    Stage,
    TimeBombMonster,
)
from warehouse.rules.actors.player import LIVES, TELEPORTS
from warehouse.rules.geometry import flood
from warehouse.rules.stage import TRAP_TIME

FORMAT = 1
MOST_CELLS = 65_536


class Setup(NamedTuple):
    """One monster's own heading and delay, where it has them."""

    heading: Direction | None = None
    delay: int | None = None


def monster_kinds() -> dict[str, type[Monster]]:
    """Return every kind of monster by its symbol, the standard one first."""
    return {symbol: kind for symbol, kind in KINDS.items() if issubclass(kind, Monster)}


@dataclass(frozen=True)
class Level:
    """A map and its headers. docs/levels.md says what each header means."""

    rows: tuple[str, ...]
    title: str = ""
    tip: str = ""
    players: int = 1
    lives: int = LIVES
    teleports: int = TELEPORTS
    trap_time: int = TRAP_TIME
    bomb_time: int = TimeBombMonster.USUAL_TIME
    pull: bool = False
    turn_based: bool = False
    delay: int | None = None
    heading: Direction = Direction.SE
    seed: int = 0
    par: int | None = None
    setups: Mapping[Cell, Setup] = field(default_factory=dict)
    moves: tuple[Turn, ...] = ()
    notes: tuple[str, ...] = ()
    """The file's comments and unknown headers, kept so that saving loses none."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self, symbols: Iterable[str]) -> Iterator[Cell]:
        """Yield the cells that hold any of `symbols`, in reading order."""
        wanted = set(symbols)
        for y, row in enumerate(self.rows):
            yield from (Cell(x, y) for x, symbol in enumerate(row) if symbol in wanted)

    def build(self, player: type[Player] = Player) -> Stage:
        """Set up a fresh stage, with players of the given class."""
        stage = Stage(self.width, self.height, self.seed, self.trap_time)
        stage.options = {"bomb-time": self.bomb_time}
        for cell in self.cells(KINDS):
            kind = KINDS[self.rows[cell.y][cell.x]]
            if issubclass(kind, Monster):
                heading, delay = self.setups.get(cell, Setup())
                stage.add(kind(heading or self.heading, delay or self.delay), cell)
            elif issubclass(kind, Actor):
                stage.add(kind(), cell)
            elif issubclass(kind, Floor):
                stage.lay(kind(), cell)
        for symbol in SEATS[: self.players]:
            if start := next(self.cells(symbol), None) or _beside_first_player(stage):
                stage.add(player(self.lives, self.teleports, self.pull), start)
        return stage

    def with_moves(self, moves: Iterable[Turn]) -> Level:
        """Return this level with other moves, and with two players if the moves need them."""
        turns = tuple(moves)
        seats = (move.seat + 1 for turn in set(turns) for move in turn)
        return replace(self, moves=turns, players=max([self.players, *seats]))

    def recording(self, moves: Iterable[Turn]) -> Level:
        """Return a game on this level, with every monster spelled out to outlive retuning."""
        stage = self.build()
        setups = {stage.cell_of(m): Setup(m.heading, m.delay) for m in stage.monsters}
        return replace(self, setups=setups, moves=tuple(moves))

    def simulate(self) -> Stage:
        """Play the level's own moves until they run out or the stage ends."""
        stage = self.build()
        for turn in self.moves:
            stage.step(*turn)
        return stage


def _beside_first_player(stage: Stage) -> Cell | None:
    """Find room for a second player on a map that marks none."""
    nearby = (cell for first in stage.player_cells() for cell in flood(first, stage.includes))
    return next((cell for cell in nearby if not stage.at(cell)), None)
