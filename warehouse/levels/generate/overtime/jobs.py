"""What each zone is made of, and the jobs that are to be done in it."""

from typing import NamedTuple

from warehouse.levels.generate.overtime import drawings


class Job(NamedTuple):
    """One stage's idea: who is on the floor, and who comes in each wave."""

    title: str
    cast: str
    waves: str
    tip: str


class Department(NamedTuple):
    """A zone, as the dealer sees it."""

    rooms: list[drawings.Drawing]
    boss: Job
    jobs: list[Job]
    floors: str = "....#"
    """What it makes of the drawings' four belts, and of their pillars."""


DEPARTMENTS = {
    "goods-in": Department(
        drawings.GOODS_IN,
        Job("The Queen", "Q", "", "She stands still to lay a nest. Glue her and wall her in."),
        [
            Job(
                "Clocking On", "OG", "", "Pinch gremlins against anything solid. Wall in the nest."
            ),
            Job("Late Delivery", "OG", "GG", "Watch the doors: more are on their way."),
            Job("Two of a Kind", "OO", "", "The sooner a nest is shut, the more it is worth."),
            Job("Sticky Wicket", "CG", "GG", "Keep a sticky box between you and the chaser."),
            Job("Soft Goods", "OSS", "", "A jelly bursts when a row of boxes jams on it."),
            Job("Full Load", "OGGG", "", "A line of gremlins can be pinched in one push."),
        ],
    ),
    "sorting-hall": Department(
        drawings.SORTING_HALL,
        Job("The Serpent", "Z", "GG", "Only its head must be shut in, and its body closes sides."),
        [
            Job("First Class", "OO", "", "Belts carry boxes, gremlins and you."),
            Job("Fragile", "OFF", "FFG", "Drive straight through the shards."),
            Job("Recorded Delivery", "OW", "", "The watcher hunts once it has seen you."),
            Job("Junk Mail", "OG", "GG GG", "It just keeps coming."),
            Job("Signed For", "CGG", "GG", "Glue the chaser first, and it can wait."),
        ],
        floors="^>v<#",
    ),
    "freezer": Department(
        drawings.FREEZER,
        Job("The Ram", "Y", "GG", "Stand by a wall, step aside, and box it in while it is dazed."),
        [
            Job("Long Shot", "OO", "", "A box slides on across ice, and pinches what it hits."),
            Job("Stock Check", "OD", "G", "One of these boxes blinks."),
            Job("Cold Call", "OC", "", "Glue slides too."),
            Job("Skittles", "OGG", "GGG", "Let them line up on the ice."),
            Job("Sorbet", "OSG", "SG", "Jellies burst, however cold they are."),
        ],
        floors="~~~~#",
    ),
    "basement": Department(
        drawings.BASEMENT,
        Job("The Blob", "L", "GG", "Trap it once, and there are two."),
        [
            Job("Eyes in the Dark", "OOG", "", "A pit closes a side of a trap. A box fills it."),
            Job("No Smoking", "OX", "GG", "Dynamite takes its trap with it. Stand back."),
            Job("Tiptoe", "OB", "GG", "A mine lights if you come within two cells."),
            Job("Hatching", "OE", "G", "The egg will not stay an egg."),
            Job("Rats", "OGG", "GG GG", "They know their way about down here."),
        ],
        floors="....=",
    ),
    "vault": Department(
        drawings.VAULT,
        Job("The Foreman", "K", "GG", "He pushes rows as you do. Get the glue to him."),
        [
            Job("Inside Job", "OOG", "", "Gates stand open while anything is on a plate."),
            Job("Security", "OU", "G", "A brute shoves one box aside, but never two."),
            Job("Audit", "OWG", "GG", "Somebody is watching."),
            Job("Run on the Bank", "OGG", "GGG GG", "They all want to make a withdrawal."),
            Job("Double Lock", "UC", "GG", "Two to glue, and the gremlins will not wait."),
        ],
    ),
}
