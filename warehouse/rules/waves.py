"""Monsters that come in at the doors."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, partial

from warehouse.basics import Announcement, Cell, Event, EventKind, Shared
from warehouse.core.monster import Monster
from warehouse.core.stage import Stage
from warehouse.rules.arrivals import free_cells_near
from warehouse.rules.floor import Floor
from warehouse.rules.game_stage import GameStage
from warehouse.rules.goal import Goal

WARNING_TICKS = 20


class Door(Floor):
    """Where waves of monsters come in, after two seconds' warning."""

    symbol, name = "/", "Door"
    first_format = 2
    never_changes = True


@dataclass(frozen=True, eq=False)
class Wave(Shared):
    """Some monsters, each with its door. They come at `tick`, or when the floor is clear."""

    arrivals: tuple[tuple[Monster, Cell], ...]
    tick: int | None = None


class WaveGoal(Goal):
    """Kill every monster, and every wave that is to come."""

    def __init__(self, waves: list[Wave]) -> None:
        self.waiting: list[Wave] = waves
        self.coming: dict[Wave, int] = {}
        """The waves that have been announced, and the ticks until each is here."""

    @property
    def arrivals(self) -> list[Monster]:
        return [monster for wave in [*self.waiting, *self.coming] for monster, _ in wave.arrivals]

    @property
    def announcements(self) -> list[Announcement]:
        return [
            Announcement(tuple(door for _, door in wave.arrivals), ticks)
            for wave, ticks in self.coming.items()
        ]

    def take_turn(self, stage: GameStage) -> None:
        self.coming = {wave: ticks - 1 for wave, ticks in self.coming.items()}
        if here := [wave for wave, ticks in self.coming.items() if not ticks]:
            room = cache(partial(free_cells_near, stage))  # One search a door, however many come.
            for wave in here:
                del self.coming[wave]
                self._bring_on(stage, wave, room)
        for wave in [wave for wave in self.waiting if self._is_due(stage, wave)]:
            self.waiting.remove(wave)
            self.coming[wave] = WARNING_TICKS
            for monster, door in wave.arrivals:
                stage.events.append(Event(EventKind.ANNOUNCED, monster, door))

    def describe_state(self, stage: Stage) -> object:
        clock = stage.tick if any(wave.tick for wave in self.waiting) else None
        return clock, len(self.waiting), self.announcements

    def _is_due(self, stage: GameStage, wave: Wave) -> bool:
        """Say whether to announce a wave: at its time, or sooner than leave the floor empty.

        Only a floor that has never had a monster is left so, as time in which to prepare.
        """
        is_next = wave is self.waiting[0] and not self.coming and not stage.monsters
        if wave.tick is None:
            return is_next
        return stage.tick >= wave.tick - WARNING_TICKS or (is_next and stage.has_had_monsters)

    def _bring_on(
        self, stage: GameStage, wave: Wave, room: Callable[[Cell], Iterator[Cell]]
    ) -> None:
        """Put each monster by its door. Those with no room anywhere try again later."""
        for index, (model, door) in enumerate(wave.arrivals):
            cell = next(room(door), None)
            if not cell:
                self.coming[Wave(wave.arrivals[index:])] = WARNING_TICKS
                return
            stage.add(monster := deepcopy(model), cell)
            stage.report(EventKind.ARRIVED, monster)
