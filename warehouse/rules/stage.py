"""The grid, the clock, the push and the trap."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from typing import TypeVar

from warehouse.rules.actor import Actor
from warehouse.rules.events import Event, Happening, State
from warehouse.rules.geometry import Cell, Direction, neighbours
from warehouse.rules.monster import Kill, Monster
from warehouse.rules.player import Move, Player
from warehouse.rules.scenery import Wall

T = TypeVar("T")
A = TypeVar("A", bound=Actor)

FLOOR = "."
TRAP_TIME = 10
BOMB_TIME = 300
EDGE = Wall()  # What stands on every cell off the stage, so that nothing can leave.


class Stage:
    """A grid with at most one actor in each cell. It alone knows where things are."""

    def __init__(
        self,
        width: int,
        height: int,
        seed: int = 0,
        trap_time: int = TRAP_TIME,
        bomb_time: int = BOMB_TIME,
    ) -> None:
        self.width = width
        self.height = height
        self.seed = seed
        self.trap_time = trap_time
        self.bomb_time = bomb_time
        self.tick = 0
        self.state: State = State.PLAYING
        self.actors: dict[Cell, Actor] = {}
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.kills: list[Kill] = []
        self._cells: dict[Actor, Cell] = {}
        self._events: list[Event] = []
        self._picks = 0

    def __contains__(self, actor: Actor) -> bool:
        return actor in self._cells

    # Where things are

    def includes(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def at(self, cell: Cell) -> Actor | None:
        """Return what fills a cell, or None if it is free."""
        return self.actors.get(cell) or (None if self.includes(cell) else EDGE)

    def cell_of(self, actor: Actor) -> Cell:
        return self._cells[actor]

    def around(self, actor: Actor) -> Iterator[Actor | None]:
        """Yield what fills each of the eight cells beside an actor."""
        return map(self.at, neighbours(self._cells[actor]))

    def is_open(self, cell: Cell) -> bool:
        """Say whether a monster beside this cell could use it as a way out."""
        actor = self.at(cell)
        return actor is None or actor.is_way_out

    def is_floor(self, cell: Cell) -> bool:
        """Say whether a cell is free, or holds something that may one day leave it."""
        actor = self.at(cell)
        return actor is None or not actor.is_permanent

    def player_cells(self) -> list[Cell]:
        return [self._cells[player] for player in self.players if player.lives]

    def rows(self) -> list[str]:
        """Return the stage as a map."""
        grid = [[FLOOR] * self.width for _ in range(self.height)]
        for (x, y), actor in self.actors.items():
            grid[y][x] = str(actor)
        return ["".join(row) for row in grid]

    # Changing where things are

    def add(self, actor: Actor, cell: Cell) -> None:
        """Bring a new actor on. Monsters act in the order that they were added."""
        self.place(actor, cell)
        actor.join(self)

    def place(self, actor: Actor, cell: Cell) -> None:
        """Stand an actor on a free cell, leaving the one that it was on."""
        if self.at(cell):
            raise ValueError(f"{cell} is not a free cell of the stage")
        if actor in self._cells:
            self.remove(actor)
        self.actors[cell] = actor
        self._cells[actor] = cell

    def remove(self, actor: Actor) -> None:
        del self.actors[self._cells.pop(actor)]

    def move(self, actor: Actor, direction: Direction, how: Happening) -> None:
        self.report(how, actor)
        self.place(actor, self._cells[actor].step(direction))

    def push(self, pusher: Actor, direction: Direction) -> bool:
        """Move `pusher` one cell with all that it drives ahead, and say whether it moved.

        The row grows while each actor yields to the one behind. If it ends at a free cell it
        slides, front first. If it jams, only what is behind a squeezed-out actor slides.
        """
        row = [pusher]
        cell = self._cells[pusher].step(direction)
        while (ahead := self.at(cell)) and ahead.yields_to(row[-1]):
            row.append(ahead)
            cell = cell.step(direction)
        if ahead:
            row = self._jam([*row, ahead])
        for actor in reversed(row):
            actor.slide(self, direction)
        return bool(row)

    def _jam(self, row: list[Actor]) -> list[Actor]:
        """Squeeze a jammed row from the front, and return the part that can then advance."""
        self.collide(row[-2], row[-1])
        self.report(Happening.JAMMED, row[0])
        for index in reversed(range(1, len(row))):
            if row[index].squeeze(self, row[index - 1]):
                return row[:index]
        return []

    def collide(self, one: Actor, other: Actor) -> None:
        """Let two actors touch. It makes no difference which of them moved."""
        one.touch(self, other)
        other.touch(self, one)

    # Time

    def step(self, *moves: Move) -> list[Event]:
        """Play one whole tick, and return what happened."""
        if self.state is State.PLAYING:
            for move in moves:
                self.play(move)
            self.end_tick()
        return self.take_events()

    def play(self, move: Move) -> None:
        """Carry out a player's move. Players go first in a tick, so it need not wait."""
        if self.state is State.PLAYING and move.seat < len(self.players):
            self.players[move.seat].make(self, move)

    def end_tick(self) -> None:
        """Give every monster its turn, judge the traps, and see whether the stage is won."""
        self.tick += 1
        for actor in [*self.monsters, *self.players]:  # A new list: a turn may change the cast.
            if self.state is State.PLAYING and actor in self._cells:
                actor.take_turn(self)
        if self.state is State.PLAYING:
            self._judge_traps()
            if self.kills and not self.monsters:
                self.state = State.WON

    def _judge_traps(self) -> None:
        """Kill each monster that has had no way out for `trap_time` ticks running.

        All are judged before any is removed, or the first to die would free its neighbours.
        """
        for monster in self.monsters:
            if any(map(self.is_open, neighbours(self._cells[monster]))):
                monster.trapped_for = 0
            else:
                monster.suffer_trap(self)
        for monster in [m for m in self.monsters if m.trapped_for >= self.trap_time]:
            monster.die(self, Happening.TRAPPED)

    # Chance, news and copies

    def pick(self, options: Sequence[T]) -> T:
        """Choose by chance, the same way for the same seed on every machine and Python."""
        self._picks += 1  # A count is far cheaper to copy than a generator's state.
        return options[int(Random(f"{self.seed}/{self._picks}").random() * len(options))]

    def report(self, what: Happening, actor: Actor) -> None:
        self._events.append(Event(what, actor, self._cells[actor]))

    def take_events(self) -> list[Event]:
        """Hand over all that has happened since the last call."""
        events, self._events = self._events, []
        return events

    def copy(self) -> Stage:
        """Return a stage that plays on from here without disturbing this one."""
        twin = copy(self)
        twin.actors, twin._cells = self.actors.copy(), self._cells.copy()
        twin.kills, twin._events = self.kills.copy(), []
        twin.players = [twin._swap_for_copy(player) for player in self.players]
        twin.monsters = [twin._swap_for_copy(monster) for monster in self.monsters]
        return twin

    def _swap_for_copy(self, actor: A) -> A:
        double = copy(actor)
        if cell := self._cells.pop(actor, None):
            self.actors[cell], self._cells[double] = double, cell
        return double
