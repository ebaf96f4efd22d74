"""A level: everything needed to set up a Stage, and perhaps the moves of a game on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, cycle
from typing import NamedTuple

from warehouse.levels.challenge import Challenge
from warehouse.levels.moves import Turn
from warehouse.rules import (
    KINDS,
    LIVES,
    PATTERN_BOSSES,
    SEATS,
    TELEPORTS,
    TRAP_TIME,
    UPGRADES,
    Actor,
    Cell,
    Direction,
    Door,
    Floor,
    GameStage,
    LiveTrapScoring,
    Monster,
    Piece,
    Player,
    SpawningMonster,
    StreakScoring,
    TimeBombMonster,
    Wave,
    WaveGoal,
    flood,
    is_built_in,
    make,
)

NEWEST_FORMAT = 3
MOST_CELLS = 65_536
ZONES = ("goods-in", "sorting-hall", "freezer", "basement", "vault")
FORKLIFTS = ("dozer", "courier", "ironclad")


class Setup(NamedTuple):
    """One monster's own heading and delay, where it has them."""

    heading: Direction | None = None
    delay: int | None = None


class WavePlan(NamedTuple):
    """A wave as a file gives it. With no tick it comes when the floor is clear."""

    symbols: str
    tick: int | None = None
    door: Cell | None = None
    """With none, the doors take turns."""
    delay: int | None = None


def monster_kinds(among: Mapping[str, type[Piece]] = KINDS) -> dict[str, type[Monster]]:
    """Return every kind of monster by its symbol: the plainest first, and the bosses last."""
    kinds = [kind for kind in among.values() if issubclass(kind, Monster)]
    kinds.sort(key=lambda k: (k.traits.is_boss, k.first_format, len(k.__mro__), k.points))
    return {kind.symbol: kind for kind in kinds}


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
    challenge: Challenge | None = None
    zone: str = ""
    nest_time: int = SpawningMonster.USUAL_TIME
    under: Mapping[Cell, str] = field(default_factory=dict)
    """The symbols of the floors that actors start on, which the rows cannot show."""
    waves: tuple[WavePlan, ...] = ()
    upgrades: tuple[str, ...] = ()
    """The words of the upgrades that the forklifts have."""
    boss_patterns: bool = False
    """Whether its bosses are those that attack from afar, and end the level when they fall."""
    live_traps: bool = False
    """Whether a trap that closes on a moving monster earns a bonus, and a queue dies together."""
    forklift: str = ""
    """Which of FORKLIFTS the players look like, if not the usual one."""
    least_format: int = 1
    """2 if the file asks for format 2's scoring, though it holds nothing else that is new."""
    is_built_in: bool = field(default=False, compare=False)
    """Its symbols mean the game's own kinds, even those that a programmer has taken."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def kinds(self) -> Mapping[str, type[Piece]]:
        kinds = KINDS.parents if self.is_built_in else KINDS
        if self.boss_patterns:
            return {symbol: PATTERN_BOSSES.get(kind, kind) for symbol, kind in kinds.items()}
        return kinds

    @cached_property
    def format(self) -> int:
        """The oldest format that holds this level."""
        if self.boss_patterns or self.live_traps or self.forklift:
            return 3
        has_new_kind = any(
            self.kinds[s].first_format > 1 for s in self.kinds.keys() & "".join(self.rows)
        )
        new_headers = (self.challenge, self.zone, self.under, self.waves, self.upgrades)
        is_new = has_new_kind or any(new_headers) or self.nest_time != Level.nest_time
        return 2 if is_new else self.least_format

    @property
    def doors(self) -> list[Cell]:
        """Where waves can come in, in reading order."""
        symbols = self.symbols_of(Door)
        hidden = [cell for cell, symbol in self.under.items() if symbol in symbols]
        return sorted([*self.cells(symbols), *hidden], key=lambda cell: (cell.y, cell.x))

    @cached_property
    def wave_doors(self) -> list[list[Cell]]:
        """The door of each monster of each wave. Where a wave names none, the doors take turns."""
        turns = cycle(self.doors if self.waves else ())
        return [[plan.door or next(turns) for _ in plan.symbols] for plan in self.waves]

    def symbols_of(self, family: type[Piece]) -> set[str]:
        return {symbol for symbol, kind in self.kinds.items() if issubclass(kind, family)}

    def cells(self, symbols: Iterable[str]) -> Iterator[Cell]:
        """Yield the cells that hold any of `symbols`, in reading order."""
        wanted = set(symbols)
        for y, row in enumerate(self.rows):
            yield from (Cell(x, y) for x, symbol in enumerate(row) if symbol in wanted)

    def build(self, player: type[Player] = Player) -> GameStage:
        """Set up a fresh stage, with players of the given class."""
        stage = GameStage(self.width, self.height, self.seed, self.trap_time)
        if self.format > 1:
            stage.scoring = LiveTrapScoring() if self.live_traps else StreakScoring()
            stage.joins_traps, stage.leaves_wrecks = self.live_traps, True
        stage.options = {"bomb-time": self.bomb_time, "nest-time": self.nest_time}
        shown = ((cell, self.rows[cell.y][cell.x]) for cell in self.cells(self.kinds))
        for cell, symbol in chain(self.under.items(), shown):
            piece = self._make(symbol, self.setups.get(cell, Setup()))
            if isinstance(piece, Actor):
                stage.add(piece, cell)
            elif isinstance(piece, Floor):
                stage.lay(piece, cell)
        for symbol in SEATS[: self.players]:
            if start := next(self.cells(symbol), None) or _beside_first_player(stage):
                stage.add(player(self.lives, self.teleports, self.pull), start)
        for each in stage.players if self.forklift else ():
            each.appearance = self.forklift
        if self.waves:
            stage.goal = WaveGoal(list(map(self._make_wave, self.waves, self.wave_doors)))
        stage.fit(kind() for word, kind in UPGRADES.items() if word in self.upgrades)
        return stage

    def with_moves(self, moves: Iterable[Turn]) -> Level:
        """Return this level with other moves, and with two players if the moves need them."""
        turns = tuple(moves)
        seats = (move.seat + 1 for turn in set(turns) for move in turn)
        return replace(self, moves=turns, players=max([self.players, *seats]))

    def recording(self, moves: Iterable[Turn]) -> Level:
        """Return a game on this level, with every monster spelled out to outlive retuning."""
        return replace(self, setups=self._every_setup, moves=tuple(moves))

    def simulate(self) -> GameStage:
        """Play the level's own moves until they run out or the stage ends."""
        stage = self.build()
        for turn in self.moves:
            stage.step(*turn)
        return stage

    @cached_property
    def _every_setup(self) -> dict[Cell, Setup]:
        """What each monster is given. A programmer's own may make something else of its delay."""
        setups, kinds = {}, self.kinds
        for cell in self.cells(self.symbols_of(Monster)):
            kind, own = kinds[self.rows[cell.y][cell.x]], self.setups.get(cell, Setup())
            usual = kind.delay if issubclass(kind, Monster) and is_built_in(kind) else None
            setups[cell] = Setup(own.heading or self.heading, own.delay or self.delay or usual)
        return setups

    def _make(self, symbol: str, setup: Setup) -> Piece:
        kind = self.kinds[symbol]
        if issubclass(kind, Monster):
            return make(
                kind, heading=setup.heading or self.heading, delay=setup.delay or self.delay
            )
        return make(kind)

    def _make_wave(self, plan: WavePlan, doors: list[Cell]) -> Wave:
        pieces = [self._make(symbol, Setup(delay=plan.delay)) for symbol in plan.symbols]
        arrivals = [
            (m, door) for m, door in zip(pieces, doors, strict=True) if isinstance(m, Monster)
        ]
        return Wave(tuple(arrivals), plan.tick)


def _beside_first_player(stage: GameStage) -> Cell | None:
    """Find room for a second player on a map that marks none."""
    nearby = (cell for first in stage.player_cells() for cell in flood(first, stage.includes))
    return next((cell for cell in nearby if not stage.at(cell)), None)
