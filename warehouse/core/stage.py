"""The tick, the trap and game over."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Self, TypeVar

from warehouse.basics import TRAP_TIME, Cause, Cell, Direction, Event, EventKind, Move, State
from warehouse.basics.copying import copy_stage
from warehouse.core.actor import Actor
from warehouse.core.grid import Grid

if TYPE_CHECKING:
    from warehouse.core.monster import Monster
    from warehouse.core.player import Player

T = TypeVar("T")


class Stage(Grid):
    """A grid that runs the ticks, and kills what is trapped. It never asks what an actor is."""

    def __init__(self, width: int, height: int, seed: int = 0, trap_time: int = TRAP_TIME) -> None:
        super().__init__(width, height)
        self.seed = seed
        self.trap_time = trap_time
        self.options: Mapping[str, int] = {}  # Settings that only some kinds care about.
        self.state: State = State.PLAYING
        self.tick = 0
        self.picks_made = 0
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.others: list[Actor] = []  # Any other actors that take turns.
        self.has_had_monsters = False
        self.events: list[Event] = []

    def add(self, actor: Actor, cell: Cell) -> None:
        """Bring a new actor on. Monsters act in the order that they were added."""
        self.place(actor, cell)
        actor.join(self)

    def remove(self, actor: Actor) -> None:
        """Take an actor off, which may end the game at once."""
        cell = self.cells.pop(actor)
        del self.actors[cell]
        actor.leave(self)
        actor.after_leaving(self, cell)
        if self.is_lost():
            self.state = State.LOST

    def move(self, actor: Actor, direction: Direction, how: EventKind) -> bool:
        """Take an actor one step if no other is in the way, and say whether it went."""
        cell = self.cells.get(actor)
        if cell is None or (target := cell.step(direction)) in self.actors:
            return False
        self.events.append(Event(how, actor, cell, target))
        self.place(actor, target)
        actor.after_leaving(self, cell)
        return True

    def collide(self, one: Actor, other: Actor) -> None:
        """Let two actors touch. It makes no difference which of them moved."""
        one.touch(self, other)
        other.touch(self, one)

    def player_cells(self) -> list[Cell]:
        """Return where the living players are."""
        return [self.cells[player] for player in self.players if player in self]

    def step(self, *moves: Move) -> list[Event]:
        """Play one whole tick, and return what happened."""
        if not self.state.is_over:
            for move in moves:
                self.play(move)
            self.end_tick()
        return self.take_events()

    def play(self, move: Move) -> None:
        """Carry out a player's move. Players go first in a tick, so it need not wait."""
        if not self.state.is_over:
            move.carry_out(self)

    def end_tick(self) -> None:
        """Play the rest of the tick: give every actor its turn, and then judge the stage."""
        self.tick += 1
        for actor in [*self.monsters, *self.others, *self.players]:  # A turn may change the lists.
            if actor in self.cells and not self.state.is_over:
                actor.take_turn(self)
        if not self.state.is_over:
            self.judge_traps()
        if not self.state.is_over and self.is_won():
            self.state = State.WON

    def judge_traps(self) -> None:
        """Kill each monster that has been surrounded for `trap_time` ticks running.

        All are judged before any is removed, or the first to die would free its neighbours.
        """
        doomed = [monster for monster in self.monsters if monster.check_trap(self)]
        for monster in doomed:
            if monster in self:  # Another's death may have taken it already.
                monster.die(self, Cause.TRAPPED)

    def is_won(self) -> bool:
        """Say whether the last monster has died. A stage that never had one is a sandbox."""
        return self.has_had_monsters and not self.monsters

    def is_lost(self) -> bool:
        """Say whether the game is over because no player has a life left."""
        return bool(self.players) and not any(player.lives for player in self.players)

    def pick(self, options: Sequence[T]) -> T:
        """Choose by chance, the same way for the same seed on every machine and Python."""
        self.picks_made += 1
        return options[int(Random(f"{self.seed}/{self.picks_made}").random() * len(options))]

    def report(
        self, kind: EventKind, actor: Actor, to: Cell | None = None, cause: Cause | None = None
    ) -> None:
        """Note something that happened where an actor stands, for the view to show."""
        self.events.append(Event(kind, actor, self.cells[actor], to, cause))

    def take_events(self) -> list[Event]:
        """Hand over all that has happened since the last call."""
        events, self.events = self.events, []
        return events

    def copy(self) -> Self:
        """Return a stage that plays on from here without disturbing this one."""
        return copy_stage(self)
