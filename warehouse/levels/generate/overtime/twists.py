"""What can change a run's stages: the day, the forklift, the shift, and a card."""

from dataclasses import dataclass, replace
from typing import Self

from warehouse.levels.generate.overtime.jobs import DEPARTMENTS

_ADDED = ("crowd", "glue", "guests", "haste", "lives", "teleports", "upgrades")


@dataclass(frozen=True)
class Twist:
    """A change to some stages. By default it changes nothing. Twists can be added together."""

    name: str = ""
    sentence: str = ""
    icon: str = ""
    zone_length: int = 5
    """The stages in each zone, of which the last has the boss."""
    zone_step: int = 1
    look: str = ""
    floor: str = ""
    """What covers all the bare floor."""
    crowd: str = ""
    """A wave that comes before the job's own."""
    guests: str = ""
    """Monsters that join the job's own on the floor."""
    glue: int = 0
    haste: int = 0
    """Ticks that are taken off each monster's delay."""
    lives: int = 0
    """More lives at the start of the run, or fewer."""
    teleports: int = 0
    upgrades: tuple[str, ...] = ()
    gifts: int = 0
    """Upgrades that are chosen before the first stage."""
    stars: int = 0
    """What a card with this twist pays."""

    def __add__(self, other: Self) -> Self:
        sums = {field: getattr(self, field) + getattr(other, field) for field in _ADDED}
        return replace(self, **sums, look=self.look or other.look)

    @property
    def last_depth(self) -> int:
        """The stage with the last zone's boss."""
        return self.zone_length * len(DEPARTMENTS)

    def zone_at(self, depth: int) -> str:
        zones = list(DEPARTMENTS)[:: self.zone_step]
        return zones[(depth - 1) // self.zone_length % len(zones)]

    def has_boss(self, depth: int) -> bool:
        return depth % self.zone_length == 0


PLAIN = Twist()
TWISTS = (
    Twist("Black Ice", "Every floor has frozen over, so every box slides.", floor="~"),
    Twist("Head Office", "A boss drops in on every second stage.", zone_length=2),
    Twist("Power Cut", "The lights are out everywhere. Drive by your headlamps.", look="basement"),
    Twist("Last Legs", "One life, but three upgrades before you start.", lives=-2, gifts=3),
    Twist("Glue Spill", "Glue lies everywhere, and a chaser joins in.", glue=6, guests="C"),
    Twist("Back to Front", "Take two upgrades, and start in the Vault.", zone_step=-1, gifts=2),
    Twist("Swarm", "Gremlins pour in, but everything is slower.", crowd="GGGGGG", haste=-2),
    Twist("Double Time", "Quicker monsters, and five lives to meet them.", haste=2, lives=2),
)
"""The daily run's, which take turns."""
SHIFTS = (
    Twist("Early shift", "The usual work."),
    Twist("Late shift", "Three more gremlins come in at the doors.", crowd="GGG"),
    Twist("Night shift", "One teleport fewer on every stage.", teleports=-1),
    Twist("Double shift", "Every monster is quicker.", haste=1),
    Twist("Holiday shift", "A watcher joins every stage.", guests="W"),
    Twist("Graveyard shift", "The lights are out everywhere.", look="basement"),
)
"""Each has the twists of those before it too."""
FAVOURS = (
    Twist("Tea break", "The monsters are slower.", "clock", haste=-2),
    Twist("Glue delivery", "Four of the boxes are sticky.", "sticky_box", glue=4),
    Twist("Full charge", "Three more teleports.", "teleport", teleports=3, stars=1),
)
RISKS = (
    Twist("Rush job", "The monsters are quicker.", "alert", haste=1, stars=3),
    Twist("Gatecrasher", "A watcher joins in.", "watching_monster", guests="W", stars=3),
    Twist("Pest control", "Two gremlins join in.", "swarming_monster", guests="GG", stars=2),
    Twist("Flat battery", "No teleports.", "wreck", teleports=-99, stars=2),
    Twist("Infestation", "A nest joins in.", "spawning_monster", guests="O", stars=4),
)
"""These and the FAVOURS are the cards that last for one stage."""
