"""Where things are, the tick, the trap and game over."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING

from warehouse.basics import TRAP_TIME, Move, chance, copying, draw_map, mistakes, rooms
from warehouse.basics.events import PLAYING, Cause, Event, EventKind, State
from warehouse.basics.geometry import Cell, Direction, neighbours
from warehouse.core.actor import Actor
from warehouse.core.wall import Wall

if TYPE_CHECKING:
    from warehouse.core.monster import Monster
    from warehouse.core.player import Player

EDGE = Wall()


class Stage:
    """A grid of actors that runs the ticks, and kills what is trapped. It never asks their kind."""

    def __init__(self, width: int, height: int, seed: int = 0, trap_time: int = TRAP_TIME) -> None:
        self.width, self.height = width, height
        self.trap_time = trap_time
        self.options: dict[str, int] = {}  # Settings that only some kinds care about.
        self.actors: dict[Cell, Actor] = {}
        self.cells: dict[Actor, Cell] = {}
        self.players: list[Player] = []
        self.monsters: list[Monster] = []
        self.others: list[Actor] = []  # Any other actors that take turns.
        self.has_had_monsters = False
        self.state = PLAYING
        self.tick = 0
        self.events: list[Event] = []
        self.seed, self.picks_made = seed, 0
        self._area = frozenset(product(range(width), range(height)))

    # Services that no required feature needs, and so are written in warehouse/basics/.
    is_not_wall = rooms.is_not_wall
    room_of = rooms.room_of
    pick = chance.pick
    copy = copying.copy_stage

    def __contains__(self, actor: Actor) -> bool:
        return actor in self.cells

    def includes(self, cell: Cell) -> bool:
        """Say whether a cell is inside the edge."""
        return cell in self._area

    def cell_of(self, actor: Actor) -> Cell:
        """Return where an actor stands."""
        return self.cells[actor]

    def at(self, cell: Cell) -> Actor | None:
        """Return what fills a cell. Beyond the edge that is a wall, so nothing can ever leave."""
        return self.actors.get(cell) if cell in self._area else EDGE

    def in_way_of(self, row: Sequence[Actor], cell: Cell) -> Actor | None:
        """Return what a moving row of actors would meet on a cell. A GameStage adds its floors."""
        return self.at(cell)

    def around(self, cell: Cell) -> Iterator[Actor]:
        """Yield the actors on the eight cells beside a cell."""
        return filter(None, map(self.at, neighbours(cell)))

    def is_open(self, cell: Cell) -> bool:
        """Say whether a monster beside this cell could use it as a way out."""
        actor = self.at(cell)
        return actor is None or actor.is_way_out

    def player_cells(self) -> list[Cell]:
        """Return where the living players are."""
        return [self.cells[player] for player in self.players if player in self]

    def rows(self) -> list[str]:
        """Return the stage as a map of symbols."""
        return draw_map(self.width, self.height, self.actors)

    def add(self, actor: Actor, cell: Cell) -> None:
        """Bring a new actor on. Monsters act in the order that they were added."""
        mistakes.check_newcomer(actor, self.cells)
        self.place(actor, cell)
        actor.join(self)

    def place(self, actor: Actor, cell: Cell) -> None:
        """Stand an actor on an empty cell, leaving the one that it was on."""
        if cell in self.actors or cell not in self._area:
            raise ValueError(f"{cell} is not a free cell of the stage")
        if actor in self.cells:
            del self.actors[self.cells[actor]]
        self.actors[cell], self.cells[actor] = actor, cell
        actor.come_unstuck(self)

    def move(self, actor: Actor, direction: Direction, how: EventKind) -> bool:
        """Take an actor one step if no other is in the way, and say whether it went."""
        cell = self.cells.get(actor)
        if cell is None or (target := cell.step(direction)) in self.actors:
            return False
        self.events.append(Event(how, actor, cell, target))
        self.place(actor, target)
        actor.after_leaving(self, cell)
        return True

    def remove(self, actor: Actor) -> None:
        """Take an actor off, which may end the game at once."""
        cell = self.cells.pop(actor)
        del self.actors[cell]
        actor.leave(self)
        actor.after_leaving(self, cell)
        if self.is_lost():
            self.state = State.LOST

    def collide(self, one: Actor, other: Actor) -> None:
        """Let two actors touch. It makes no difference which of them moved."""
        one.touch(self, other)
        other.touch(self, one)

    def report(
        self, kind: EventKind, actor: Actor, to: Cell | None = None, cause: Cause | None = None
    ) -> None:
        """Note something that happened where an actor stands, for the view to show."""
        self.events.append(Event(kind, actor, self.cells[actor], to, cause))

    def step(self, *moves: Move) -> list[Event]:
        """Play one whole tick, and return what happened."""
        if self.state == PLAYING:
            for move in moves:
                self.play(move)
            self.end_tick()
        events, self.events = self.events, []
        return events

    def play(self, move: Move) -> None:
        """Carry out a player's move. Players go first in a tick, so it need not wait."""
        move.carry_out(self)

    def end_tick(self) -> None:
        """Play the rest of the tick: give every actor its turn, and then judge the stage."""
        self.tick += 1
        for actor in [*self.monsters, *self.others, *self.players]:  # A turn may change the lists.
            if actor in self.cells and self.state == PLAYING:
                actor.take_turn(self)
        if self.state == PLAYING:
            self.judge_traps()
        if self.state == PLAYING and self.is_won():
            self.state = State.WON

    def judge_traps(self) -> None:
        """Kill each monster that has been surrounded for `trap_time` ticks running.

        All are judged before any is removed, or the first to die would free its neighbours.
        """
        doomed = [monster for monster in self.monsters if monster.check_trap(self)]
        for monster in doomed:
            if monster in self:  # Another's death may have taken it already.
                monster.die(self, Cause.TRAPPED)

    def is_surrounded(self, monster: Monster) -> bool:
        """Say whether all eight cells around a monster are closed to it."""
        return not any(monster.exit_cells(self))

    def is_won(self) -> bool:
        """Say whether the last monster has died. A stage that never had one is a sandbox."""
        return self.has_had_monsters and not self.monsters

    def is_lost(self) -> bool:
        """Say whether the game is over because no player has a life left."""
        return bool(self.players) and not any(player.lives for player in self.players)
