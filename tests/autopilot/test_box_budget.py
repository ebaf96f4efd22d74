"""With the pieces of format 2, too, a stage is short of boxes only if it cannot be won."""

import pytest

from tests.autopilot.searching import stage_of
from warehouse.levels.box_budget import BoxBudget


@pytest.mark.parametrize(
    ("headers", "cast", "is_short"),
    [
        ("", "G", True),
        ("", "G$", False),
        ("", "P$", True),
        ("", "P$.=", False),  # It can be shoved in.
        ("", "O$", False),  # Its gremlins can close its sides.
        ("", "Z", False),  # So can its body.
        ("", "Q$", False),  # And her nests.
        ("", "U$$", True),
        ("wave: 50 M", "/$$", True),
        ("wave: 50 F", "M/$$", False),  # The newcomer can close a side.
    ],
)
def test_what_each_kind_needs(headers, cast, is_short):
    room = ["@......", ".......", f".{cast:.<6}", ".......", "......."]
    stage = stage_of("\n".join(["format: 2", headers, *room]))
    assert BoxBudget(stage).is_short(stage) is is_short


@pytest.mark.parametrize("side", "=|")
def test_a_pit_or_an_open_gate_may_yet_close_a_side(side):
    stage = stage_of(f"format: 2\nunder 3,2: !\n\nM{side}...\n...$.\n...$@")
    assert not BoxBudget(stage).is_short(stage)
