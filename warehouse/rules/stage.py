"""The push, the tick and the trap."""

from collections.abc import Sequence
from random import Random
from typing import Self, TypeVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Kill, Monster
from warehouse.rules.actors.player import Move, Player
from warehouse.rules.events import Event, EventKind, State
from warehouse.rules.geometry import Cell, Direction
from warehouse.rules.grid import Grid

T = TypeVar("T")

TRAP_TIME = 10
BOMB_TIME = 300


class Stage(Grid):
    """A grid on which a game is played. It never asks what kind an actor is."""

    state: State = State.PLAYING

    def __init__(
        self,
        width: int,
        height: int,
        seed: int = 0,
        trap_time: int = TRAP_TIME,
        bomb_time: int = BOMB_TIME,
    ) -> None:
        super().__init__(width, height)
        self.seed = seed
        self.trap_time = trap_time
        self.bomb_time = bomb_time
        self.tick = 0
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.kills: list[Kill] = []
        self._events: list[Event] = []
        self._picks = 0

    def add(self, actor: Actor, cell: Cell) -> None:
        """Bring a new actor on. Monsters act in the order that they were added."""
        self.place(actor, cell)
        actor.join(self)

    def player_cells(self) -> list[Cell]:
        """Return where the living players are."""
        return [self.cell_of(player) for player in self.players if player.lives]

    # Moving and pushing

    def move(self, actor: Actor, direction: Direction, how: EventKind) -> None:
        """Take an actor one step into a free cell."""
        self.report(how, actor)
        self.place(actor, self.cell_of(actor).step(direction))

    def push(self, pusher: Actor, direction: Direction) -> bool:
        """Move `pusher` one cell with all that it drives ahead, and say whether it moved.

        The row grows while each actor yields to the one behind. If it ends at a free cell it
        slides, front first. If it jams, only what is behind a squeezed-out actor slides.
        """
        row = [pusher]
        cell = self.cell_of(pusher).step(direction)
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
        self.report(EventKind.JAMMED, row[0])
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
            if self.state is State.PLAYING and actor in self:
                actor.take_turn(self)
        if self.state is State.PLAYING:
            self._judge_traps()
            if self.kills and not self.monsters:  # With no kills, it never had a monster.
                self.state = State.WON

    def _judge_traps(self) -> None:
        """Kill each monster that has had no way out for `trap_time` ticks running.

        All are judged before any is removed, or the first to die would free its neighbours.
        """
        for monster in self.monsters:
            monster.check_trap(self)
        for monster in [m for m in self.monsters if m.trapped_for >= self.trap_time]:
            monster.die(self, EventKind.TRAPPED)

    # Chance, news and copies

    def pick(self, options: Sequence[T]) -> T:
        """Choose by chance, the same way for the same seed on every machine and Python."""
        self._picks += 1  # A count is far cheaper to copy than a generator's state.
        return options[int(Random(f"{self.seed}/{self._picks}").random() * len(options))]

    def report(self, what: EventKind, actor: Actor) -> None:
        self._events.append(Event(what, actor, self.cell_of(actor)))

    def take_events(self) -> list[Event]:
        """Hand over all that has happened since the last call."""
        events, self._events = self._events, []
        return events

    def copy(self) -> Self:
        """Return a stage that plays on from here without disturbing this one.

        Only players and monsters have state of their own, so the two stages share the rest.
        """
        twin = super().copy()
        twin.kills, twin._events = self.kills.copy(), []
        twin.players = [twin._swap_for_copy(player) for player in self.players]
        twin.monsters = [twin._swap_for_copy(monster) for monster in self.monsters]
        return twin
