"""What makes one daily run unlike the last."""

from dataclasses import dataclass

from warehouse.levels.level import ZONES
from warehouse.rules import LIVES


@dataclass(frozen=True)
class Twist:
    """A change to every stage of a run. By default it changes nothing."""

    name: str = ""
    sentence: str = ""
    zone_length: int = 5
    """The stages in each zone, of which the last has the boss."""
    zone_step: int = 1
    look: str = ""
    floor: str = "."
    glue: int = 0
    """Sticky boxes, beyond those that the job needs."""
    guests: str = ""
    """Monsters that join every job."""
    crowd: int = 1
    """How many times over each wave comes."""
    haste: int = 0
    lives: int = LIVES
    gifts: int = 0
    """Upgrades that are chosen before the first stage."""

    def zone_at(self, depth: int) -> str:
        return ZONES[:: self.zone_step][(depth - 1) // self.zone_length % len(ZONES)]

    def has_boss(self, depth: int) -> bool:
        return depth % self.zone_length == 0


PLAIN = Twist()
TWISTS = (
    Twist("Black Ice", "Every floor has frozen over, so every box slides.", floor="~"),
    Twist("Head Office", "A boss drops in on every second stage.", zone_length=2),
    Twist("Power Cut", "The lights are out everywhere. Drive by your headlamps.", look="basement"),
    Twist("Last Legs", "One life, but three upgrades before you start.", lives=1, gifts=3),
    Twist("Glue Spill", "Glue lies everywhere, and a chaser joins in.", glue=6, guests="C"),
    Twist(
        "Back to Front",
        "Take two upgrades, start in the Vault, and work your way out.",
        zone_step=-1,
        gifts=2,
    ),
    Twist("Swarm", "Three times the gremlins at the doors, but slower.", crowd=3, haste=-2),
    Twist("Double Time", "Quicker monsters, and five lives to meet them.", haste=3, lives=5),
)
