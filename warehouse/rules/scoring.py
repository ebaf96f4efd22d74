"""Points. A score is worked out from a stage's kills and bites, so it is right after any undo."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from warehouse.basics import TICKS_A_SECOND, Cause, State
from warehouse.core.actor import Actor

if TYPE_CHECKING:
    from warehouse.rules.game_stage import GameStage

BONUS_SECONDS = 300
STREAK_TICKS = 80
TOP_MULTIPLIER = 5
LIVE_TICKS = 30  # A monster that stepped this lately when it was shut in was trapped live.


class Kill(NamedTuple):
    """The record of one monster's death, or of a trap that a boss survived."""

    tick: int
    cause: Cause
    points: int
    kind: type[Actor]
    is_live: bool = False
    """Whether it was a trap, shut on a monster that was free and had just been moving."""


class ScoreSheet(NamedTuple):
    """A score, by where its points came from."""

    monsters: int
    groups: int
    time: int
    streaks: int = 0
    """What multipliers added to the monsters' own points."""
    live_traps: int = 0
    bonus: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class Streak(NamedTuple):
    """What the next kill would be multiplied by, and for how much longer."""

    multiplier: int = 1
    ticks_left: int = 0


@dataclass(frozen=True)
class Scoring:
    """Scores each kill, each extra monster in one trap, and the seconds that a win had to spare."""

    GROUP_BONUS: ClassVar[int] = 200
    POINTS_A_SECOND: ClassVar[int] = 5
    LIVE_BONUS: ClassVar[int] = 0
    least_multiplier: int = 1
    """Where a streak starts, if there are streaks."""

    def tally(self, stage: GameStage) -> ScoreSheet:
        """Score a stage as it stands."""
        kills = list(filter(self.counts, stage.kills))
        grouped = [(kill.tick, kill.cause) for kill in kills if self.joins_group(kill)]
        spare = max(0, BONUS_SECONDS - stage.tick // TICKS_A_SECOND)
        return ScoreSheet(
            monsters=sum(map(self.worth, kills)),
            groups=self.GROUP_BONUS * (len(grouped) - len(set(grouped))),
            time=self.POINTS_A_SECOND * spare if kills and stage.state is State.WON else 0,
            streaks=sum(self.worth(kill) * (n - 1) for kill, n in self.multiplied_kills(stage)),
            live_traps=self.LIVE_BONUS * sum(kill.is_live for kill in kills),
            bonus=stage.bonus,
        )

    def counts(self, kill: Kill) -> bool:
        return kill.cause is not Cause.SELF_DESTRUCTED

    def worth(self, kill: Kill) -> int:
        return kill.points

    def joins_group(self, kill: Kill) -> bool:
        """Say whether a kill earns a bonus for sharing its moment and its cause with another."""
        return kill.cause is Cause.TRAPPED

    def streak_lengths(self, stage: GameStage) -> Iterator[tuple[Kill, int]]:
        """Yield each kill that is in a streak, with its place in it."""
        return iter(())

    def multiplied_kills(self, stage: GameStage) -> Iterator[tuple[Kill, int]]:
        """Yield each kill that is in a streak, with what its points are multiplied by."""
        return iter(())

    def streak(self, stage: GameStage) -> Streak:
        """Return the streak as it stands."""
        return Streak()


@dataclass(frozen=True)
class StreakScoring(Scoring):
    """Kills that come close together build a multiplier, which a bite ends. Time pays little."""

    GROUP_BONUS = 100
    POINTS_A_SECOND = 1

    def counts(self, kill: Kill) -> bool:
        return bool(kill.points) and super().counts(kill)

    def joins_group(self, kill: Kill) -> bool:
        return True

    def streak_lengths(self, stage: GameStage) -> Iterator[tuple[Kill, int]]:
        for start, end in pairwise([0, *stage.bites, len(stage.kills)]):
            yield from self._lengths(stage.kills[start:end])

    def multiplied_kills(self, stage: GameStage) -> Iterator[tuple[Kill, int]]:
        for kill, length in self.streak_lengths(stage):
            yield kill, self._multiplier(length if self.is_multiplied(kill) else 1)

    def is_multiplied(self, kill: Kill) -> bool:
        """Nests and bosses gain nothing from a streak, or it would pay to keep them alive."""
        return not (kill.kind.traits.is_boss or kill.kind.traits.breeds)

    def streak(self, stage: GameStage) -> Streak:
        if since_bite := list(self._lengths(stage.kills[max(stage.bites, default=0) :])):
            last, length = since_bite[-1]
            if (ticks_left := last.tick + STREAK_TICKS - stage.tick) > 0:
                return Streak(self._multiplier(length + 1), ticks_left)
        return Streak(self._multiplier(1))

    def _multiplier(self, length: int) -> int:
        return min(self.least_multiplier + length - 1, TOP_MULTIPLIER)

    def _lengths(self, kills: list[Kill]) -> Iterator[tuple[Kill, int]]:
        last, length = None, 0
        for kill in filter(self.counts, kills):
            length = length + 1 if last and kill.tick - last.tick < STREAK_TICKS else 1
            last = kill
            yield kill, length


@dataclass(frozen=True)
class LiveTrapScoring(StreakScoring):
    """A trap that shuts on a moving monster earns more than any other kill."""

    LIVE_BONUS = 600
    NEST_DISCOUNT = 5

    def worth(self, kill: Kill) -> int:
        return kill.points // self.NEST_DISCOUNT if kill.kind.traits.is_rooted else kill.points

    def is_multiplied(self, kill: Kill) -> bool:
        """Nor do gremlins, so that one is still worth less than it costs the nest to hatch it."""
        return super().is_multiplied(kill) and not kill.kind.traits.is_minion
