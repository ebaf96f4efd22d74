"""What the help says."""

from warehouse.rules import (
    BONUS_SECONDS,
    STREAK_TICKS,
    TICKS_A_SECOND,
    TOP_MULTIPLIER,
    BossMonster,
    LiveTrapScoring,
    Scoring,
    StreakScoring,
)

# Each has a name, a text, and a level that shows it.
LESSONS = (
    (
        "Push",
        "Drive into a box to push its whole row, column or diagonal. Walls and edges jam it.",
        "moves: .*8 E .*3 E .*3 E .*3 E\n........\n.@$$$...\n........",
    ),
    (
        "Trap",
        "Close all eight sides of a monster for a second, and it dies. Kill them all to win.",
        "delay: 999\nmoves: .*12 E .*3 E .*10\n...$$$..\n@$..M$..\n...$$$..",
    ),
    (
        "Mind the corners",
        "Monsters slip out through diagonal gaps, and so can you. Gaps are outlined.",
        "heading: NE\ndelay: 20\nmoves: .*25\n...$$...\n.@.$M$..\n...$$$..",
    ),
    (
        "Use the walls",
        "Walls, edges and other monsters close a side too. A corner needs only three boxes.",
        "delay: 999\nmoves: .*14 E .*3 E .*10\n...@$..M\n......$$\n........",
    ),
    (
        "Glue",
        "A monster that hits a sticky box, or is hit by one, stays put until the box is moved.",
        "heading: W\nmoves: .*30\n........\n.@.%...M\n........",
    ),
    (
        "Keep your distance",
        "A bite or a blast costs a life. You come back with a short shield, so drive clear.",
        "heading: W\ndelay: 9\nmoves: .*40\n........\n.....@.M\n........",
    ),
)
# Each has a name, a text, and the name of a demo that shows it.
WAR_LESSONS = (
    (
        "Pinch",
        "Push a plain box into a gremlin with a box or a wall behind it, and it dies at once.",
        "gremlin",
    ),
    ("Nests", "A nest hatches gremlins until you trap it. The sooner, the more it pays.", "nest"),
    ("Brutes", "A brute shoves single boxes. Back your trap with more, or glue it.", "brute"),
    ("Waves", "A door warns for two seconds, and more come in. Beat them all to win.", "waves"),
    (
        "Live traps",
        "Shut a monster in while it is free and on the move. Nothing scores more.",
        "heading: E\nmoves: .*7 E . E . E . E .*12\n....####\n.@$..M..\n....####",
    ),
    (
        "Bosses",
        "A boss marks each attack in red, and is dazed after it. That is your opening.",
        "format: 3\nboss-patterns: yes\nmoves: .*37 N .*24\n.........\n#@......Y\n.........",
    ),
)
FLOOR_LESSONS = (
    ("Belts", "A belt carries boxes, forklifts and any monster that is not stuck.", "belt"),
    ("Ice", "A pushed box slides on until it is off the ice, and pinches what it hits.", "ice"),
    ("Pits", "It closes a side of a trap. A box fills it. A monster pushed in dies.", "pit"),
    ("Plates and gates", "Every gate stands open while anything is on any plate.", "gate"),
)
LESSONS_BY_PART = {"Rules": LESSONS, "The war": WAR_LESSONS, "Floors": FLOOR_LESSONS}
_MINUTES = BONUS_SECONDS // 60
_STREAK_SECONDS = STREAK_TICKS // TICKS_A_SECOND
_POINTS = "Each scores the points on its card, unless it blows itself up."
# The two ways of scoring. Each line has an icon and a text.
SCORING = {
    "The Siege, and any level with its monsters or floors": (
        ("monster", _POINTS),
        ("trophy", f"{LiveTrapScoring.LIVE_BONUS} more for a live trap, in the Siege."),
        (
            "explosion",
            f"Kills within {_STREAK_SECONDS} s of each other multiply, up to x{TOP_MULTIPLIER}, "
            "until a bite. Not bosses, nests or the Siege's gremlins.",
        ),
        ("box", f"{StreakScoring.GROUP_BONUS} for each extra monster in one push or trap."),
        ("clock", f"{StreakScoring.POINTS_A_SECOND} for each second left of {_MINUTES} minutes."),
        ("star", "Stars: for a win, for par and for a challenge."),
    ),
    "Day Shift, Classic and the rest": (
        ("monster", _POINTS),
        ("box", f"{Scoring.GROUP_BONUS} for each extra monster in one trap."),
        ("clock", f"{Scoring.POINTS_A_SECOND} for each second left of {_MINUTES} minutes."),
        ("star", "Stars: for winning, for losing no life, and for par."),
    ),
}
BOSSES = (
    "Get off the red cells, and then box the boss in while its green ring lasts. It bursts out of "
    f"two traps and falls to the third. Each scores {BossMonster.points:,}."
)
ASSISTED = (
    "Rewind, a hint, a solution, a slower speed or turn-based play mark a score as assisted, "
    "and its stars look like this."
)
