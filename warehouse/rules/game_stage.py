"""The stage that every level is played on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from typing import Self

from warehouse.basics import (
    PLAYING,
    TRAP_TIME,
    Cause,
    Cell,
    Direction,
    Event,
    EventKind,
    KindError,
    Memo,
    Move,
    State,
    copy_with_actors,
    draw_map,
    duplicate,
    flood,
    is_built_in,
    neighbours,
)
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.player import Player
from warehouse.core.stage import EDGE, Stage
from warehouse.rules.floor import Floor, run_floors
from warehouse.rules.goal import Goal
from warehouse.rules.scoring import LIVE_TICKS, Kill, ScoreSheet, Scoring, Streak
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.wreck import Wreck


class GameStage(Stage):
    """A Stage with all that is optional: special floors, a goal, upgrades, wrecks and a score."""

    def __init__(self, width: int, height: int, seed: int = 0, trap_time: int = TRAP_TIME) -> None:
        super().__init__(width, height, seed, trap_time)
        self.floors: dict[Cell, Floor] = {}
        self.loaded: set[Cell] = set()
        """The cells that have both a special floor and an actor."""
        self.active_floors: set[Cell] = set()
        """The cells whose floors take turns."""
        self.goal: Goal = Goal()
        self.upgrades: list[Upgrade] = []
        self.scoring: Scoring = Scoring()
        self.kills: list[Kill] = []
        self.bites: tuple[int, ...] = ()
        """For each life that was lost, the number of kills before it."""
        self.stepped_at: dict[Actor, int] = {}
        """The tick of each monster's last step, or of a pattern boss's last attack."""
        self.bonus = 0
        """Points for anything but kills and time."""
        self.joins_traps = False
        self.leaves_wrecks = False
        self.wrecked_seats: tuple[int, ...] = ()
        """Whose each wreck so far has been."""
        self._events_heard = 0

    # Floors

    def lay(self, floor: Floor, cell: Cell) -> None:
        """Give a cell a special floor, in place of any that it had."""
        self.lift(cell)
        self.floors[cell] = floor
        floor.cell = cell
        if cell in self.actors:
            self.loaded.add(cell)
        if not floor.never_changes:
            self.active_floors.add(cell)
        floor.join(self)
        if not isinstance(self.goal, Goal):
            raise KindError(type(floor), "stage.goal must be a Goal(), made with its brackets")

    def lift(self, cell: Cell) -> None:
        """Leave a cell with bare floor."""
        self.floors.pop(cell, None)
        self.loaded.discard(cell)
        self.active_floors.discard(cell)

    def at(self, cell: Cell, load: Actor | None = None) -> Actor | None:
        """A floor that bars the way counts as a wall: to a walker, or else to a pushed `load`."""
        if cell in self.floors and cell not in self.actors:
            return None if self.floors[cell].admits(self, load) else EDGE
        return Stage.at(self, cell)

    def in_way_of(self, row: Sequence[Actor], cell: Cell) -> Actor | None:
        is_walking = len(row) == 1 and not isinstance(row[0], Box)
        return self.at(cell, load=None if is_walking else row[-1])

    def room_of(self, cell: Cell) -> Iterator[Cell]:
        """A gate that no box holds open counts as a wall, for it may shut at any moment."""
        doubtful = {at for at, floor in self.floors.items() if floor.may_shut(self)}
        return flood(cell, lambda at: at not in doubtful and self.is_not_wall(at))

    def place(self, actor: Actor, cell: Cell) -> None:
        left = self.cells.get(actor)
        Stage.place(self, actor, cell if type(cell) is Cell else Cell(*cell))
        self.loaded.discard(left)
        if cell in self.floors:
            self.loaded.add(cell)

    def move(self, actor: Actor, direction: Direction, how: EventKind) -> bool:
        has_moved = Stage.move(self, actor, direction, how)
        if has_moved and how is EventKind.CRAWLED:
            self.stepped_at[actor] = self.tick
        if has_moved and self.loaded and (cell := self.cells.get(actor)) in self.loaded:
            self.floors[cell].on_enter(self, actor, direction)
        return has_moved

    def rows(self) -> list[str]:
        """An actor hides the floor beneath it."""
        return draw_map(self.width, self.height, self.floors | self.actors)

    # The tick

    def fit(self, upgrades: Iterable[Upgrade]) -> None:
        """Give the forklifts their upgrades, once everyone is on the stage."""
        self.upgrades = list(upgrades)
        for upgrade in self.upgrades:
            upgrade.fit(self)

    def play(self, move: Move) -> None:
        self._events_heard = len(self.events)
        for upgrade in self.upgrades:
            upgrade.before_move(move)
        Stage.play(self, move)
        if self.upgrades:
            self._tell_upgrades()
        if self.state != PLAYING:
            self.state = State(self.state)  # A hook may say "won" or "lost" in plain text.

    def end_tick(self) -> None:
        self._events_heard = len(self.events)
        Stage.end_tick(self)
        if self.state != PLAYING:
            self.state = State(self.state)

    def judge_traps(self) -> None:
        """The floors and the goal act just before the traps, and the upgrades just after."""
        if self.floors:
            run_floors(self)
        if not self.goal.never_changes:
            self.goal.take_turn(self)
            self.state = State.LOST if self.is_lost() else self.state
        if self.joins_traps:
            self._join_traps()
        Stage.judge_traps(self)
        if self.upgrades and self.state == PLAYING:
            for upgrade in self.upgrades:
                upgrade.take_turn(self)
            self._tell_upgrades()

    def _join_traps(self) -> None:
        """Have monsters that are shut in together keep time, or the first to die frees the rest."""
        trapped = {self.cells[monster]: monster for monster in self.monsters if monster.trapped_for}
        for cell, monster in trapped.items():
            monster.trapped_for = min(trapped.get(at, monster).trapped_for for at in cell.within(1))

    def _tell_upgrades(self) -> None:
        """Have them answer each new event: one another's too, so that they combine."""
        for event in islice(self.events, self._events_heard, None):
            for upgrade in self.upgrades:
                if self.state == PLAYING:
                    upgrade.answer(self, event)

    def is_surrounded(self, monster: Monster) -> bool:
        """Every monster asks in every tick, and one bare cell beside it is answer enough."""
        for cell in neighbours(self.cells[monster]):
            if cell not in self.actors and cell not in self.floors and cell in self._area:
                return False
        return Stage.is_surrounded(self, monster)

    def take_events(self) -> list[Event]:
        """Hand over what has happened so far in a tick that is played piecemeal."""
        events, self.events = self.events, []
        return events

    @property
    def has_own_goal(self) -> bool:
        """Whether the goal is a programmer's own, which may ask for anything."""
        return not is_built_in(type(self.goal))

    def is_won(self) -> bool:
        return self.goal.is_won(self)

    def is_lost(self) -> bool:
        return self.goal.is_lost(self)

    # Lives and the score

    @property
    def lives(self) -> int:
        """What the players have left between them."""
        return sum(player.lives for player in self.players)

    @property
    def monsters_left(self) -> int:
        """Those on the floor, and those that have yet to come on."""
        return len(self.monsters) + self.goal.monsters_to_come

    @property
    def score(self) -> ScoreSheet:
        return self.scoring.tally(self)

    @property
    def streak(self) -> Streak:
        return self.scoring.streak(self)

    def remove(self, actor: Actor) -> None:
        """A forklift that is out of lives may leave a wreck, if its partner plays on."""
        cell = self.cell_of(actor)
        self.loaded.discard(cell)
        super().remove(actor)
        if isinstance(actor, Player):
            self.bites += (len(self.kills),)
            if self.leaves_wrecks and self.lives and not actor.lives:
                self.add(Wreck(actor.seat, self.wrecked_seats.count(actor.seat)), cell)
                self.wrecked_seats += (actor.seat,)

    def report(
        self, kind: EventKind, actor: Actor, to: Cell | None = None, cause: Cause | None = None
    ) -> None:
        """A monster's death or wound is noted for the score too."""
        super().report(kind, actor, to, cause)
        if kind in (EventKind.DIED, EventKind.WOUNDED) and isinstance(actor, Monster):
            cause = cause or Cause.TRAPPED
            is_live = cause is Cause.TRAPPED and self.is_caught_live(actor)
            self.kills.append(Kill(self.tick, cause, actor.points, type(actor), is_live))

    def is_caught_live(self, monster: Monster) -> bool:
        """Say whether a monster is surrounded, and was free and on the move until then."""
        idle = self.tick - monster.trapped_for - self.stepped_at.get(monster, -inf)
        return monster.trapped_for > 0 and idle <= LIVE_TICKS and not monster.stuck_to

    def copy(self) -> Self:
        memo: Memo = {}
        twin = copy_with_actors(self, memo)
        twin.floors = self.floors | {c: duplicate(self.floors[c], memo) for c in self.active_floors}
        twin.loaded, twin.active_floors = self.loaded.copy(), self.active_floors.copy()
        twin.goal = duplicate(self.goal, memo)
        twin.upgrades = [duplicate(upgrade, memo) for upgrade in self.upgrades]
        twin.kills = self.kills.copy()
        twin.stepped_at = {
            duplicate(actor, memo): tick for actor, tick in self.stepped_at.items() if actor in self
        }
        return twin
