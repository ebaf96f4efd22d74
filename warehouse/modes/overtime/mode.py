"""A run of Overtime, the cards between its stages, and its report."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from warehouse.gameplay.stars import stars
from warehouse.levels import Level
from warehouse.levels.generate.dice import Dice
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.twists import PLAIN, Twist
from warehouse.modes.figures import monsters_down
from warehouse.modes.generated import DealtMode, fresh_seed
from warehouse.modes.high_scores import RunningScore
from warehouse.rules import LIVES, UPGRADES, GameStage, Ice, State
from warehouse.rules.upgrades import GluePot

STARS_A_LIFE, BONUS_STARS = 15, 2
CARDS, MOST_HELD = 3, 6
MARKS = "\N{CROSS MARK}\N{LARGE ORANGE DIAMOND}\N{LARGE YELLOW CIRCLE}\N{LARGE GREEN SQUARE}"
"""For a stage with no stars, which was lost, and so on up to three."""
IN_A_ROW = 10


class Offer(NamedTuple):
    """One card: an upgrade's word, and that of the one which makes way for it, or else stars."""

    gain: str = ""
    loss: str = ""
    stars: int = 0

    def applied_to(self, held: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in (*held, self.gain) if word and word != self.loss)


def deal_offers(dice: Dice, held: tuple[str, ...], useless: set[str]) -> list[Offer]:
    """Offer new upgrades. A full forklift is offered swaps, or stars to stay as it is."""
    fresh = dice.shuffled(word for word in UPGRADES if word not in {*held, *useless})
    if len(held) < MOST_HELD:
        return [Offer(word) for word in fresh[:CARDS]]
    return [*map(Offer, fresh[: CARDS - 1], dice.shuffled(held)), Offer(stars=BONUS_STARS)]


@dataclass(frozen=True)
class Report:
    """A run as it stood when a stage ended."""

    heading: str
    depth: int
    ratings: list[int]
    """The stars of each stage."""
    points: int
    is_assisted: bool
    run_id: int

    @property
    def is_final(self) -> bool:
        return self.ratings[-1:] == [0]

    @property
    def line(self) -> str:
        helped = ", assisted" if self.is_assisted else ""
        return f"Stage {self.depth}, {self.points:,} points{helped}"

    def text(self, *more: str) -> str:
        marks = "".join(MARKS[stars] for stars in self.ratings)
        rows = [marks[start : start + IN_A_ROW] for start in range(0, len(marks), IN_A_ROW)]
        return "\n".join([f"Warehouse Wars: {self.heading}", self.line, *rows, *more])


@dataclass(frozen=True)
class OvertimeMode(DealtMode):
    """An endless run through the zones, in which each win buys an upgrade, and stars buy lives."""

    SAVED: ClassVar = DealtMode.SAVED | {
        "depth": "depth",
        "lives": "lives",
        "upgrades": "upgrades",
        "choices": "choices",
        "spare_stars": "spare_stars",
        "ratings": "ratings",
        "monsters": "monsters",
        "ticks": "ticks",
    }

    depth: int = 1
    lives: int = LIVES
    upgrades: tuple[str, ...] = ()
    choices: int = 0
    """How many cards must be taken before this stage is played."""
    spare_stars: int = 0
    ratings: tuple[int, ...] = ()
    """The stars of each stage that is behind."""
    monsters: int = 0
    ticks: int = 0

    def __post_init__(self) -> None:
        if unknown := set(self.upgrades) - UPGRADES.keys():
            raise ValueError(f"no such upgrades: {unknown}")

    @property
    def twist(self) -> Twist:
        return PLAIN

    @property
    def name(self) -> str:
        """What tells this run from others."""
        return f"seed {self.seed}"

    @property
    def caption(self) -> str:
        return f"Stage {self.depth}, {self.name}"

    @property
    def retry_is_assisted(self) -> bool:
        return self.depth > 1

    @property
    def table(self) -> str:
        return "overtime"

    @property
    def offers(self) -> list[Offer]:
        """They come from the seed, so leaving and coming back changes nothing."""
        dice = Dice(f"{self.seed}/offers/{self.depth}/{self.choices}")
        useless = {GluePot.word} if self.twist.floor == Ice.symbol else set()
        return deal_offers(dice, self.upgrades, useless)

    def load_level(self) -> Level:
        level = overtime_level(self.seed, self.depth, self.twist)
        return replace(level, players=self.players, lives=self.lives, upgrades=self.upgrades)

    def keeps_score(self, stage: GameStage) -> bool:
        return stage.state is not State.LOST

    def next_label(self, stage: GameStage) -> str:
        return "Choose an upgrade" if stage.state is State.WON else "Another run"

    def after(self, stage: GameStage) -> OvertimeMode:
        if stage.state is not State.WON:
            return OvertimeMode(self.players, fresh_seed())
        done, lives = self.including(stage), max(player.lives for player in stage.players)
        return replace(done, depth=self.depth + 1, lives=lives, choices=1)._paid(done.ratings[-1])

    def taking(self, offer: Offer) -> Self:
        held = offer.applied_to(self.upgrades)
        return replace(self, upgrades=held, choices=self.choices - 1)._paid(offer.stars)

    def anew(self) -> Self:
        """Return the start of the same run."""
        twist = self.twist
        return type(self)(self.players, self.seed, lives=twist.lives, choices=twist.gifts)

    def including(self, stage: GameStage) -> Self:
        """Return this place, with the figures of its own finished stage added."""
        return replace(
            self,
            ratings=(*self.ratings, sum(stars(self.load_level(), stage))),
            monsters=self.monsters + monsters_down(stage),
            ticks=self.ticks + stage.tick,
        )

    def report(self, stage: GameStage, score: RunningScore) -> Report:
        ratings, line = list(self.including(stage).ratings), score.with_points(stage.score.total)
        is_team = score.is_team or self.players > 1
        heading = f"{self.title}, {self.name}" + ", two players" * is_team
        return Report(heading, self.depth, ratings, line.points, line.assisted, score.id)

    def _paid(self, earned: int) -> Self:
        lives, spare = divmod(self.spare_stars + earned, STARS_A_LIFE)
        return replace(self, lives=self.lives + lives, spare_stars=spare)
