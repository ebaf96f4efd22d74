"""What a kind of actor declares about itself, so that nobody need ask which class it is."""

from dataclasses import dataclass

from warehouse.basics.events import Cause


@dataclass(frozen=True)
class Traits:
    """The facts about a kind that other rules, the autopilot and the view go by."""

    hunts: bool = False
    """It heads for the nearest forklift."""
    is_boss: bool = False
    """Only a trap can harm it, and it takes several."""
    is_minion: bool = False
    """It comes in packs, and a sliding box flattens it."""
    is_rooted: bool = False
    """It never moves, even on a belt."""
    breeds: bool = False
    """It brings on other monsters, and keeps them in its `brood`."""
    builds: bool = False
    """It adds boxes or a body to the floor, which can close the sides of a trap."""
    longest_shove: float = 0
    """The most boxes that it can push in a row."""
    blast_radius: int = 0
    """How far its explosion reaches, if it has one."""
    has_timer: bool = False
    """It lights its own fuse in the end, wherever the forklifts are."""
    trigger_radius: int = 0
    """A forklift that comes this near lights its fuse."""
    crushed_as: Cause = Cause.SQUISHED
    """How it dies, if a push can crush it."""
