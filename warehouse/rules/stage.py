"""The tick and the trap."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Self, TypeVar

from warehouse.rules.actors.actor import Actor
from warehouse.rules.actors.monster import Monster
from warehouse.rules.actors.player import Move, Player
from warehouse.rules.copying import duplicate
from warehouse.rules.events import Cause, Event, EventKind, Kill, State
from warehouse.rules.floor import run_floors
from warehouse.rules.geometry import Cell, Direction
from warehouse.rules.goal import Goal
from warehouse.rules.grid import Grid
from warehouse.rules.push import Push

T = TypeVar("T")

TRAP_TIME = 10
PLAYING = State.PLAYING  # Quicker to look up, and every turn asks.


class Stage(Grid):
    """A grid that runs the ticks, and kills what is trapped. It never asks what an actor is."""

    def __init__(self, width: int, height: int, seed: int = 0, trap_time: int = TRAP_TIME) -> None:
        super().__init__(width, height)
        self.seed = seed
        self.trap_time = trap_time
        self.options: Mapping[str, int] = {}
        """The level's settings that only some kinds care about, such as "bomb-time"."""
        self.goal: Goal = Goal()
        self.state: State = PLAYING
        self.tick = 0
        self.picks_made = 0
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.others: list[Actor] = []
        """Any other actors that take turns."""
        self.has_had_monsters = False
        self.kills: list[Kill] = []
        self.pending_events: list[Event] = []

    # Actors

    def add(self, actor: Actor, cell: Cell) -> None:
        """Bring a new actor on. Monsters act in the order that they were added."""
        self.place(actor, cell)
        actor.join(self)

    def remove(self, actor: Actor) -> None:
        """Take an actor off, which may lose the game."""
        cell = self._lift(actor)
        actor.undo_join(self)
        actor.after_leaving(self, cell)
        if self.goal.is_lost(self):
            self.state = State.LOST

    def move(self, actor: Actor, direction: Direction, how: EventKind) -> bool:
        """Take an actor one step if no other is in the way, and say whether it went."""
        cell = self._cells.get(actor)
        if cell is None or (target := cell.step(direction)) in self.actors:
            return False
        self.pending_events.append(Event(how, actor, cell, target))
        self.place(actor, target)
        actor.after_leaving(self, cell)
        if target in self.loaded:
            self.floors[target].on_enter(self, actor, direction)
        return True

    def push(self, pusher: Actor, direction: Direction, how: EventKind) -> bool:
        """Move `pusher` one cell with all that it drives ahead, and say whether it moved."""
        if self.at(self._cells[pusher].step(direction)):
            return Push(self, pusher, direction).carry_out(how)
        return self.move(pusher, direction, how)

    def collide(self, one: Actor, other: Actor) -> None:
        """Let two actors touch. It makes no difference which of them moved."""
        one.touch(self, other)
        other.touch(self, one)

    @property
    def lives(self) -> int:
        """What the players have left between them."""
        return sum(player.lives for player in self.players)

    def player_cells(self) -> list[Cell]:
        """Return where the living players are."""
        return [self._cells[player] for player in self.players if player in self._cells]

    # Time

    def step(self, *moves: Move) -> list[Event]:
        """Play one whole tick, and return what happened."""
        if self.state is PLAYING:
            for move in moves:
                self.play(move)
            self.end_tick()
        return self.take_events()

    def play(self, move: Move) -> None:
        """Carry out a player's move. Players go first in a tick, so it need not wait."""
        if self.state is PLAYING and move.seat < len(self.players):
            self.players[move.seat].make(self, move)

    def end_tick(self) -> None:
        """Play the rest of the tick, and see whether the stage is won."""
        self.tick += 1
        self._take_turns()
        if self.state is PLAYING and self.goal.is_won(self):
            self.state = State.WON

    def _take_turns(self) -> None:
        """Let the actors, the floors and the goal act, and then the traps."""
        for actor in [*self.monsters, *self.others, *self.players]:  # A turn may change the lists.
            if self.state is PLAYING and actor in self._cells:
                actor.take_turn(self)
        if self.state is PLAYING:
            if self.floors:
                run_floors(self)
            self.goal.take_turn(self)
            self._judge_traps()

    def _judge_traps(self) -> None:
        """Kill each monster that has had no way out for `trap_time` ticks running.

        All are judged before any is removed, or the first to die would free its neighbours.
        """
        doomed = []
        for monster in self.monsters:
            if self.has_bare_cell_beside(monster) or any(monster.exit_cells(self)):
                monster.trapped_for = 0
                continue
            monster.trapped_for += 1
            if monster.trapped_for == 1:
                self.report(EventKind.SURROUNDED, monster)
            if monster.trapped_for >= self.trap_time:
                doomed.append(monster)
        for monster in doomed:
            if monster in self:  # Another's death may have taken it already.
                monster.die(self, Cause.TRAPPED)

    # Chance, news and copies

    def pick(self, options: Sequence[T]) -> T:
        """Choose by chance, the same way for the same seed on every machine and Python."""
        self.picks_made += 1  # A count is far cheaper to copy than a generator's state.
        return options[int(Random(f"{self.seed}/{self.picks_made}").random() * len(options))]

    def report(
        self,
        kind: EventKind,
        actor: Actor,
        to: Cell | None = None,
        cause: Cause | None = None,
        at: Cell | None = None,
    ) -> None:
        """Tell of something that happened where an actor stands, or else `at` another cell."""
        self.pending_events.append(Event(kind, actor, at or self._cells[actor], to, cause))

    def record_kill(self, monster: Monster, cause: Cause) -> None:
        """Note a kill, for the score."""
        self.kills.append(Kill(self.tick, cause, monster.points, type(monster)))

    def take_events(self) -> list[Event]:
        """Hand over all that has happened since the last call."""
        events, self.pending_events = self.pending_events, []
        return events

    def copy(self) -> Self:
        """Return a stage that plays on from here without disturbing this one."""
        twin = super().copy()
        memo = {id(self): twin}
        twin.kills = self.kills.copy()
        twin.pending_events = []
        twin.players = [twin._swap_for_copy(player, memo) for player in self.players]
        twin.monsters = [twin._swap_for_copy(monster, memo) for monster in self.monsters]
        twin.others = [twin._swap_for_copy(actor, memo) for actor in self.others]
        twin.goal = duplicate(self.goal, memo)
        for cell in self.active_floors:
            twin.floors[cell] = duplicate(self.floors[cell], memo)
        return twin
