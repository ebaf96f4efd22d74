"""The round of a boss fight: a warning, an attack from afar, and an opening."""

from __future__ import annotations

from collections.abc import Collection
from itertools import islice
from typing import ClassVar

from warehouse.basics import Announcement, Cause, Cell, Event, EventKind, Piece, neighbours
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.game_stage import GameStage
from warehouse.rules.goal import Goal
from warehouse.rules.monsters.boss import BossMonster

PATTERN_BOSSES: dict[type[Piece], type[Piece]] = {}
"""Each by the plain boss whose symbol, name and icon it takes over."""


class PatternMonster(BossMonster):
    """A boss that hunts for a while, makes a volley of attacks from afar, and then must rest.

    Every attack is marked on the floor first, and a volley has one more for each wound. The rest
    is the opening in which to trap it. A subclass says what an attack marks, and what it does.
    """

    replaces: ClassVar[type[BossMonster]]
    first_format = 3
    HUNT_TICKS = 35
    WARNING_TICKS = 13
    OPENING_TICKS = 25
    BURST_DAZE = 12
    LEAP_STEPS, LEAP_EXITS = 4, 5
    LEAP_CHOICES = 150  # So that a huge stage is not searched whole.
    ticks_to_volley = 30  # Time for a player to look round, but not for it to come and bite.
    shots = 0
    """The attacks that it has made in this volley."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "replaces" in vars(cls):
            cls.symbol, cls.name = cls.replaces.symbol, cls.replaces.name
            PATTERN_BOSSES[cls.replaces] = cls

    @property
    def is_in_volley(self) -> bool:
        return self.ticks_to_volley < 0

    @property
    def warning_ticks(self) -> int:
        return self.WARNING_TICKS - self.anger if self.is_in_volley else super().warning_ticks

    def mark(self, stage: Stage, target: Cell) -> list[Cell]:
        """Return the cells that the next attack, on a forklift at `target`, will hit."""
        return [target]

    def strike(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        """Make the attack. To go on with it at the next tick, announce what is left of it."""
        self.hit(stage, cells)

    def take_turn(self, stage: Stage) -> None:
        if not (self.announcement or self.ticks_to_miss or self.trapped_for):
            self.ticks_to_volley -= 1
            if self.is_in_volley and self._take_aim(stage):
                return
        super().take_turn(stage)

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        if not self.is_in_volley:
            super().attack(stage, cells)
            return
        self.strike(stage, cells)
        if isinstance(stage, GameStage):
            stage.stepped_at[self] = stage.tick  # So a prompt trap is a live one.
        if not self.announcement:
            self._end_attack(stage)

    def hit(self, stage: Stage, cells: Collection[Cell]) -> None:
        """Bite whoever is still on some cells."""
        for player in stage.players:
            if player in stage and stage.cell_of(player) in cells:
                self.bite(stage, player)

    def throw(self, stage: Stage, actor: Actor, to: Cell) -> None:
        """Send an actor through the air to a free cell."""
        start = stage.cell_of(actor)
        stage.place(actor, to)
        stage.events.append(Event(EventKind.THROWN, actor, start, to))
        actor.after_leaving(stage, start)

    def clear(self, stage: Stage, cell: Cell, keep_free: Collection[Cell]) -> None:
        """Throw aside any box on a cell. None is lost, so a fight can always be won."""
        if isinstance(box := stage.at(cell), Box):
            room = (near for near in free_cells_near(stage, cell) if near not in keep_free)
            if not (to := next(room, None)):
                box.die(stage, Cause.SMASHED)
            elif cell.steps_to(to) == 1:
                stage.move(box, cell.direction_to(to), EventKind.PUSHED)
            else:
                self.throw(stage, box, to)

    def run(self, stage: Stage, path: tuple[Cell, ...]) -> None:
        """Rush on to the first cell of a path, and announce the rest unless something stops it."""
        if stage.cell_of(self).steps_to(path[0]) != 1:
            return
        self.hit(stage, path[:1])
        self.clear(stage, path[0], keep_free=path)
        self.heading = stage.cell_of(self).direction_to(path[0])
        if not stage.at(path[0]) and stage.move(self, self.heading, EventKind.CRAWLED) and path[1:]:
            self.announcement = Announcement(path[1:], ticks_left=1)

    def burst_out(self, stage: Stage) -> None:
        """Throw off the boxes of the trap, leap clear of them, reel, and hit back."""
        self.trapped_for = self.shots = self.ticks_to_volley = 0
        self.announcement = None
        self.ticks_to_miss = self.BURST_DAZE
        self.quicken()
        sides = neighbours(stage.cell_of(self))
        for side in sides:
            self.clear(stage, side, keep_free=sides)
        self._leap_clear(stage)

    def die(self, stage: Stage, fate: Cause) -> None:
        """When the last boss falls, the level is won: the other monsters fall too."""
        super().die(stage, fate)
        if isinstance(stage, GameStage):
            left = [*stage.monsters, *stage.goal.arrivals]
            if not any(monster.traits.is_boss for monster in left):
                stage.goal = Goal()
                for monster in stage.monsters.copy():
                    monster.points = 0
                    Actor.die(monster, stage, Cause.SMASHED)  # With no blast, and no hatching.

    def _leap_clear(self, stage: Stage) -> None:
        """Land on the nearest open floor away from it all, so that each trap is a new one."""
        here = stage.cell_of(self)

        def safety(cell: Cell) -> tuple[int, int]:
            gaps = map(cell.steps_to, [here, *stage.player_cells()])
            exits = sum(map(stage.is_open, neighbours(cell)))
            return min(self.LEAP_STEPS, *gaps), min(self.LEAP_EXITS, exits)

        if choices := list(islice(free_cells_near(stage, here), self.LEAP_CHOICES)):
            self.throw(stage, self, max(choices, key=safety))

    def _take_aim(self, stage: Stage) -> bool:
        """Tear free of any glue, and mark an attack on each forklift in turn, if one can be hit."""
        here, targets = stage.cell_of(self), stage.player_cells()
        for box in sorted(map(stage.cell_of, self.stuck_to)):
            self.clear(stage, box, keep_free=neighbours(here))
        turn = stage.tick + self.shots
        cells = self.mark(stage, targets[turn % len(targets)]) if targets else []
        if cells:
            self.announcement = Announcement(tuple(cells), self.warning_ticks)
            stage.report(EventKind.ANNOUNCED, self)
        else:
            self.ticks_to_volley = self.delay  # It takes a step, and looks again.
        return bool(cells)

    def _end_attack(self, stage: Stage) -> None:
        self.shots += 1
        if self.shots > self.anger:
            self.ticks_to_volley, self.shots = self.HUNT_TICKS, 0
            self.ticks_to_miss = self.OPENING_TICKS
            stage.report(EventKind.DAZED, self)
