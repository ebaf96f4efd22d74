"""Who is credited with what."""

import pytest

from warehouse import read_level
from warehouse.gameplay.playthrough import Playthrough

CASES = {
    "a pinch": ("&E", "@.&$G#", "", "CRUSH"),
    "a slide is its pusher's, though the partner is nearer": (
        "E .*6", "@$~~~~G#\n......&#", "CRUSH", "",
    ),
    "a roller into a pit": ("&E", "@&$P=", "", "CRUSH"),
    "a trap is its closer's, and the partner assists": (
        "W &N .*10", "M.$@\n.$..\n$...\n&...", "ASSIST", "TRAP",
    ),
    "a box that a belt delivers": ("E .*30", "@$>>.M#&", "TRAP", ""),
    "a gate that is let shut": ("&E .*3 &E .*12", "@#M|#&!.", "", "TRAP"),
    "a chain of blasts": ("E .*30", "@$.X#&.\n####X..", "TRAP BLAST", "BITE"),
    "a mine is no kill, but what it sets off is": ("&W &E .*30", "@###X.B..&", "", "BLAST"),
    "a trap that nobody made": (".*10", "@$M#&", "", ""),
    "a bite and a rescue": ("&E .*20", "@&M.", "RESCUE", "BITE"),
    "a repair with no help": ("&E .*300", "@.&M.", "", "BITE"),
}  # fmt: skip


def played(moves, rows):
    level = read_level(f"format: 2\nplayers: 2\nlives: 1\ndelay: 999\nmoves: {moves}\n\n{rows}")
    game = Playthrough(level)
    for turn in level.moves:
        game.step(turn)
    return game


def credit(game):
    return [" ".join(deed.name for deed in game.teamwork.deeds(s).elements()) for s in (0, 1)]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_credit(case):
    assert credit(played(*case[:2])) == [*case[2:]]


def test_credit_is_taken_back_with_the_moves():
    game = played("E .*10", "@$.M\n..##\n..&.")
    assert credit(game) == ["TRAP", ""]
    game.undo(5)
    assert credit(game) == ["", ""]
    while game.redo() is not None:
        pass
    assert credit(game) == ["TRAP", ""]
