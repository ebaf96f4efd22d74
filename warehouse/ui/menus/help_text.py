"""What the help says."""

from warehouse.gameplay import scoring
from warehouse.ui.input.controls import Shortcut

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
        "Monsters slip out through diagonal gaps, and so can you. Open exits are marked.",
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
SHORTCUTS = (
    ([Shortcut.PAUSE.key], "Pause"),
    ([Shortcut.RESTART.key], "Restart"),
    ([Shortcut.UNDO.key, "ctrl+Z"], "Undo. Hold to rewind"),
    ([Shortcut.HELP.key], "Help"),
    ([Shortcut.MUTE.key], "Mute"),
    ([Shortcut.REDO.key, "ctrl+Y"], "Redo, in a puzzle"),
    ([Shortcut.WAIT.key], "Wait, in a puzzle"),
    ([Shortcut.HINT.key], "Hint, in a puzzle"),
    ([Shortcut.FULL_SCREEN.key, "alt+enter"], "Full screen"),
)
GAMEPAD = {
    "stick": "Drive",
    "d-pad": "Drive",
    "pad_a": "Hold to pull",
    "pad_x": "Teleport",
    "pad_b": "Hold to rewind, or undo",
    "pad_y": "Hint, in a puzzle",
    "shoulder": "Wait, in a puzzle",
    "start": "Pause",
}
# Each has an icon, a name and a text.
SCORING = (
    (
        "monster",
        "Each monster",
        "Scores the points on its card. A bomb that blows itself up scores nothing.",
    ),
    (
        "box",
        "Several in one trap",
        f"{scoring.GROUP_BONUS} more for each extra monster that dies in the same moment.",
    ),
    (
        "clock",
        "Time",
        f"A win scores {scoring.POINTS_A_SECOND} for each second that is left of "
        f"{scoring.BONUS_SECONDS // 60} minutes.",
    ),
    ("star", "Stars", "One for winning, one for losing no life, and one for making par."),
    (
        "rewind",
        "Assisted",
        "Rewind, hints, a slower speed or turn-based play mark a score as assisted.",
    ),
)
