"""A run of Overtime, the cards between its stages, and its report."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import ClassVar, Self

from warehouse.gameplay import challenges
from warehouse.gameplay.stars import stars
from warehouse.levels import Level
from warehouse.levels.challenge import Challenge
from warehouse.levels.generate import Dice
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.generate.overtime.twists import FAVOURS, PLAIN, RISKS, SHIFTS, Twist
from warehouse.modes.figures import monsters_down
from warehouse.modes.generated import DealtMode, fresh_seed
from warehouse.modes.high_scores import RunningScore
from warehouse.modes.overtime.forklifts import FORKLIFTS, Best, Garage
from warehouse.profile import Profile
from warehouse.rules import LIVES, UPGRADES, GameStage, Ice, State
from warehouse.rules.upgrades import GluePot

STARS_A_LIFE = 15
HAND, DECK, MOST_HELD = 3, 8, 6
CARDS = {word: Twist(upgrades=(word,)) for word in UPGRADES}
CARDS |= {twist.name: twist for twist in FAVOURS + RISKS}
"""What each card does to a stage, by an upgrade's word or a twist's name."""
RIVALS = ({"snap", "magnet", "gift", "spark", "rampage"}, {"horn", "glue", "gift", "magnet"})
"""A forklift has at most one of each set, for together they would win a stage by themselves."""
MARKS = "\N{CROSS MARK}\N{LARGE ORANGE DIAMOND}\N{LARGE YELLOW CIRCLE}\N{LARGE GREEN SQUARE}"
"""For a stage with no stars, which was lost, and so on up to three."""
IN_A_ROW = 10


def rivals(card: str, among: Iterable[str]) -> list[str]:
    """Return the upgrades that cannot be used beside a card."""
    return [word for word in among if word != card and any({word, card} <= s for s in RIVALS)]


def _without_rivals(card: str, words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in rivals(card, words))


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
    is_won: bool = False

    @property
    def is_final(self) -> bool:
        return self.ratings[-1:] == [0]

    @property
    def line(self) -> str:
        notes = ", won" * self.is_won + ", assisted" * self.is_assisted
        return f"Stage {self.depth}, {self.points:,} points{notes}"

    def text(self, *more: str) -> str:
        marks = "".join(MARKS[stars] for stars in self.ratings)
        rows = [marks[start : start + IN_A_ROW] for start in range(0, len(marks), IN_A_ROW)]
        return "\n".join([f"Warehouse Wars: {self.heading}", self.line, *rows, *more])


@dataclass(frozen=True)
class OvertimeMode(DealtMode):
    """A run through the zones, with a card after each stage. It may go on once it is won."""

    SAVED: ClassVar = DealtMode.SAVED | {
        "depth": "depth",
        "lives": "lives",
        "upgrades": "upgrades",
        "choices": "choices",
        "spare_stars": "spare_stars",
        "ratings": "ratings",
        "monsters": "monsters",
        "ticks": "ticks",
        "forklift": "forklift",
        "shift": "shift",
        "card": "card",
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
    forklift: str = ""
    shift: int = 0
    card: str = ""
    """The card that was taken for this stage alone."""

    def __post_init__(self) -> None:
        is_known = self.forklift in FORKLIFTS and self.card in ("", *CARDS)
        if not (is_known and {*self.upgrades} <= UPGRADES.keys() and 0 <= self.shift < len(SHIFTS)):
            raise ValueError("no such upgrade, forklift, shift or card")

    @property
    def twist(self) -> Twist:
        """What changes every stage of the run."""
        return sum(SHIFTS[: self.shift + 1], FORKLIFTS[self.forklift].twist)

    @property
    def held(self) -> tuple[str, ...]:
        """The upgrades that are fitted for good."""
        return self.twist.upgrades + self.upgrades

    @property
    def name(self) -> str:
        """What tells this run from others."""
        forklift = f", {FORKLIFTS[self.forklift].name}" * bool(self.forklift)
        return f"seed {self.seed}{forklift}" + f", shift {self.shift + 1}" * bool(self.shift)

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
    def deck(self) -> list[str]:
        """The only upgrades that this run is offered."""
        useless = {GluePot.word} if self.twist.floor == Ice.symbol else set()
        return Dice(f"{self.seed}/deck").shuffled(w for w in UPGRADES if w not in useless)[:DECK]

    @property
    def fits_upgrade(self) -> bool:
        """Whether an upgrade is taken for good, as at the start and after each boss, or lent."""
        is_due = self.depth <= 2 or self.twist.has_boss(self.depth - 1)
        return is_due and len(self.held) < MOST_HELD

    @property
    def offers(self) -> list[str]:
        """Three keys of CARDS: upgrades to keep, or else a loan, a favour and a risk.

        They come from the seed, so leaving and coming back changes nothing.
        """
        dice = Dice(f"{self.seed}/offers/{self.depth}/{self.choices}")
        fresh = [word for word in self.deck if word not in self.held]
        to_keep = sorted(dice.shuffled(fresh), key=lambda word: bool(rivals(word, self.held)))
        on_loan = islice(cycle(fresh), self.depth, self.depth + 1)  # They take turns.
        first, second, *_ = dice.shuffled(FAVOURS)
        upgrades = to_keep if self.fits_upgrade else on_loan
        return [*upgrades, first.name, dice.pick(RISKS).name, second.name][:HAND]

    def load_level(self) -> Level:
        level = overtime_level(self.seed, self.depth, self.twist + CARDS.get(self.card, PLAIN))
        upgrades = tuple(dict.fromkeys(_without_rivals(self.card, self.held) + level.upgrades))
        level = replace(level, upgrades=upgrades, forklift=self.forklift)
        return replace(level, players=self.players, lives=self.lives)

    def keeps_score(self, stage: GameStage) -> bool:
        return stage.state is not State.LOST

    def next_label(self, stage: GameStage) -> str:
        return "Choose a card" if stage.state is State.WON else "Another run"

    def after(self, stage: GameStage) -> OvertimeMode:
        if stage.state is not State.WON:
            return self.another(self.shift)
        done, lives = self.including(stage), max(player.lives for player in stage.players)
        lives += self.twist.has_boss(self.depth)
        onward = replace(done, depth=self.depth + 1, lives=lives, choices=1, card="")
        return onward._paid(done.ratings[-1])

    def keep_result(self, profile: Profile, stage: GameStage, score: RunningScore) -> None:
        """Open any forklift that has been earned, and keep this one's best."""
        garage, ratings = Garage(profile), self.including(stage).ratings
        pair = replace(self.load_level(), challenge=Challenge("trap", 2))
        for word, is_earned in (
            ("dozer", stage.state is State.WON and self.twist.has_boss(self.depth)),
            ("courier", challenges.is_met(pair, stage)),
            ("ironclad", ratings[-3:] == (3, 3, 3)),
        ):
            if is_earned:
                garage.open(word)
        if self.table == "overtime":
            garage.note(self.forklift, Best(self.shift, sum(map(bool, ratings))))

    def taking(self, card: str) -> Self:
        chosen = replace(self, choices=self.choices - 1)
        if self.fits_upgrade and card in UPGRADES:
            return replace(chosen, upgrades=(*_without_rivals(card, self.upgrades), card))
        return replace(chosen, card=card)._paid(CARDS[card].stars)

    def anew(self) -> Self:
        """Return the start of the same run."""
        start = type(self)(self.players, self.seed, forklift=self.forklift, shift=self.shift)
        return replace(start, lives=LIVES + self.twist.lives, choices=self.twist.gifts)

    def another(self, shift: int) -> OvertimeMode:
        """Return the start of a new run with the same forklift."""
        return OvertimeMode(self.players, fresh_seed(), forklift=self.forklift, shift=shift).anew()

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
        is_won = sum(map(bool, ratings)) >= self.twist.last_depth
        return Report(heading, self.depth, ratings, line.points, line.assisted, score.id, is_won)

    def _paid(self, earned: int) -> Self:
        lives, spare = divmod(self.spare_stars + earned, STARS_A_LIFE)
        return replace(self, lives=self.lives + lives, spare_stars=spare)
