"""What each zone is made of, and the jobs that are to be done in it."""

from typing import NamedTuple

TIPS = {
    "row": "Push a whole row, and its far end closes the trap while you keep your distance.",
    "pull": "A box in the wrong place? Hold pull, and back away with it.",
    "edge": "Walls close sides of a trap. In a corner, three boxes are enough.",
    "glue": "A chaser steps round glue, so push the sticky box into it.",
    "flee": "A scaredy runs from you. Drive it into a dead end, and shut the door.",
    "pinch": "Push a box into a line of gremlins that has a wall behind it, and all are pinched.",
    "jelly": "A jelly bursts when a box presses it against something solid.",
    "shard": "Drive straight through a shard, before it can strike first.",
    "watch": "A watcher hunts once it has seen you down a clear line.",
    "nest": "A nest hatches gremlins until you wall it in.",
    "belt": "A belt carries boxes, and can deliver the last one of a trap.",
    "ice": "A box slides on across ice, so you can close a trap from afar.",
    "mimic": "One of these boxes is a mimic. It sits still for six seconds, and then walks.",
    "pit": "A pit closes a side of a trap, just as a wall does.",
    "blast": "Dynamite blows up the boxes that trap it, so save it for last.",
    "gate": "A gate closes a side of a trap, unless something is on a plate.",
    "brute": "A brute shoves one box aside, but never two.",
    "crowd": "Monsters close the sides of each other's traps, so one box can finish a queue.",
}


class Job(NamedTuple):
    """One stage's idea: who is on the floor, who comes in each wave, and a key of TIPS."""

    title: str
    cast: str
    waves: str
    tip: str
    glue: int = 0


class Department(NamedTuple):
    """A zone, as the dealer sees it."""

    boss_room: str
    """The level of the Siege that has its boss."""
    floors: str
    """What it makes of the drawings' four belts, pillars and plates."""
    jobs: list[Job]


DEPARTMENTS = {
    "goods-in": Department("siege/06", "::::#.", [
        Job("Clocking On", "CC", "", "row"),
        Job("Late Delivery", "C", "C", "pull"),
        Job("Runaways", "AAC", "", "flee"),
        Job("Sticky Wicket", "CC", "", "glue", glue=2),
        Job("Soft Goods", "CSS", "", "jelly"),
        Job("Full Load", "GG", "C", "pinch"),
    ]),
    "sorting-hall": Department("siege/12", "^>v<#.", [
        Job("First Class", "CC", "C", "belt"),
        Job("Fragile", "CFF", "CC", "shard"),
        Job("Recorded Delivery", "WW", "CC", "watch"),
        Job("Junk Mail", "OC", "C", "nest"),
        Job("Gone Away", "AAC", "C", "edge"),
        Job("Bulk Mail", "CCC", "", "crowd"),
    ]),
    "freezer": Department("siege/18", "~~~~#.", [
        Job("Long Shot", "CC", "CC", "ice"),
        Job("Stock Check", "DC", "CC", "mimic"),
        Job("Cold Call", "WWC", "C", "watch"),
        Job("Skittles", "CGGG", "CC", "pinch"),
        Job("Cold Feet", "AAC", "CC", "flee"),
        Job("Sorbet", "SCC", "C", "jelly"),
    ]),
    "basement": Department("siege/24", "::::=.", [
        Job("Eyes in the Dark", "CCC", "C", "pit"),
        Job("No Smoking", "XCC", "C", "blast"),
        Job("Night Watch", "WWW", "WW", "watch"),
        Job("Rats", "OCC", "GG C", "nest"),
        Job("Hide and Seek", "AAC", "CC", "pull"),
    ]),
    "vault": Department("siege/30", "::::|!", [
        Job("Inside Job", "CC", "CC", "gate"),
        Job("Security", "UC", "C", "brute", glue=2),
        Job("Audit", "WWA", "WCC", "edge"),
        Job("Run on the Bank", "CCCC", "GGG", "crowd"),
        Job("Getaway", "AAWC", "CC", "row"),
    ]),
}  # fmt: skip
