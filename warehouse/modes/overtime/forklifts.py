"""The forklifts that a run can start with, and what the profile remembers of each."""

import json
from contextlib import suppress
from typing import NamedTuple

from warehouse.levels.generate.overtime.twists import PLAIN, SHIFTS, Twist
from warehouse.profile import Profile

TOPIC = "forklift"


class Forklift(NamedTuple):
    """A way to start a run. Its twist is its gift and its drawback."""

    name: str
    gift: str
    drawback: str
    twist: Twist
    task: str = ""
    """What the player must do to open it."""


FORKLIFTS = {
    "": Forklift("Old Faithful", "All its lives and teleports.", "No upgrade fitted.", PLAIN),
    "dozer": Forklift(
        "Dozer",
        "A battering ram: a row of three boxes crushes.",
        "Every monster is quicker, and it has one teleport.",
        Twist(upgrades=("ram",), teleports=-2, haste=1),
        "Beat a boss",
    ),
    "courier": Forklift(
        "Courier",
        "Greased forks, and five teleports a stage.",
        "A gremlin follows it to every stage.",
        Twist(upgrades=("slide",), teleports=2, guests="G"),
        "Trap two monsters at the same moment",
    ),
    "ironclad": Forklift(
        "Ironclad",
        "An airbag takes the first bite of each stage.",
        "It starts with one life.",
        Twist(upgrades=("airbag",), lives=-2),
        "Earn three stars on three stages in a row",
    ),
}
"""By the word for its look in a level's `forklift` header."""


class Best(NamedTuple):
    """How far a forklift has got: its hardest shift, from 0, and the most stages cleared in it."""

    shift: int = 0
    stages: int = 0

    @property
    def open_shifts(self) -> range:
        return range(min(self.shift + 1 + (self.stages >= PLAIN.last_depth), len(SHIFTS)))


class Garage:
    """The forklifts that are open, each with its best run."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.bests = {"": Best()}
        for word, text in profile.facts(TOPIC).items():
            self.bests[word] = Best()
            with suppress(ValueError, TypeError, OverflowError, RecursionError):
                shift, stages = map(int, json.loads(text))
                self.bests[word] = Best(range(len(SHIFTS)).index(shift), stages)

    def open(self, word: str) -> None:
        if word not in self.bests:
            self._profile.keep_fact(TOPIC, word)
            self._profile.tell(f"A new forklift for Overtime: the {FORKLIFTS[word].name}!")

    def note(self, word: str, run: Best) -> None:
        if run.stages and run > self.bests.get(word, Best()):
            self._profile.keep_fact(TOPIC, word, json.dumps(run))
