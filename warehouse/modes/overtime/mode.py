"""A run of Overtime."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Self

from warehouse.gameplay.stars import stars
from warehouse.levels import Level
from warehouse.levels.generate.dice import Dice
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.twists import PLAIN, Twist
from warehouse.modes.figures import monsters_down
from warehouse.modes.generated import EndlessMode, fresh_seed
from warehouse.modes.overtime.offers import Offer, deal_offers
from warehouse.modes.overtime.report import Report
from warehouse.profile import Score
from warehouse.rules import UPGRADES, GameStage, State

STARS_A_LIFE = 15


@dataclass(frozen=True)
class OvertimeMode(EndlessMode):
    """An endless run through the zones, in which each win buys an upgrade, and stars buy lives."""

    upgrades: tuple[str, ...] = ()
    choices: int = 0
    """How many cards must be taken before this stage is played."""
    spare_stars: int = 0
    ratings: tuple[int, ...] = ()
    """The stars of each stage that is behind."""
    monsters: int = 0
    ticks: int = 0

    @property
    def twist(self) -> Twist:
        return PLAIN

    @property
    def table(self) -> str:
        return "overtime"

    @property
    def offers(self) -> list[Offer]:
        """They come from the seed, so leaving and coming back changes nothing."""
        return deal_offers(Dice(f"{self.seed}/offers/{self.depth}/{self.choices}"), self.upgrades)

    def load_level(self) -> Level:
        level = overtime_level(self.seed, self.depth, self.twist)
        return replace(level, players=self.players, lives=self.lives, upgrades=self.upgrades)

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

    def report(self, stage: GameStage, score: Score) -> Report:
        ratings = list(self.including(stage).ratings)
        heading = f"{self.title}, {self.name}" + (", two players" if self.players > 1 else "")
        return Report(heading, self.depth, ratings, score.points, score.assisted, score.id or 0)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        held = tuple(UPGRADES[word].word for word in data["upgrades"])
        ratings = tuple(map(int, data["ratings"]))
        return super().from_data(data | {"upgrades": held, "ratings": ratings})

    def _paid(self, earned: int) -> Self:
        lives, spare = divmod(self.spare_stars + earned, STARS_A_LIFE)
        return replace(self, lives=self.lives + lives, spare_stars=spare)
