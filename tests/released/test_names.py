"""Each name that a public class takes may be one that a program's subclass already uses."""

import json
from pathlib import Path

import pytest

import warehouse
from warehouse import Cell, Monster, Stage

RELEASED = json.loads(Path(__file__).with_name("names.json").read_text())
"""The attributes of an instance of each class at commit 4e96393, less those of its parent."""
ADDED = {
    "after_leaving", "appearance", "copy_state", "describe_state", "passes_push_to",
    "bite_on_contact", "combine_keys", "crush_victims", "crushed_as", "daze_ticks_left",
    "exit_cells", "key_timer", "never_changes", "rides_belts", "ticks_on_clock", "undo_join",
    "USUAL_TIME",
}  # fmt: skip


@pytest.mark.parametrize("name", RELEASED)
def test_a_public_actor_takes_no_name_that_is_not_listed_here(name):
    kind, stage = getattr(warehouse, name), Stage(5, 5)
    stage.add(actor := kind(), Cell(1, 1))
    stage.step()
    old = {each for base in kind.__mro__ for each in RELEASED.get(base.__name__, "").split()}
    assert {each for each in dir(actor) if not each.startswith("__")} - old <= ADDED


def test_a_monster_with_everyday_names_of_its_own_plays_as_it_did():
    class Imp(Monster):
        def __init__(self):
            super().__init__(warehouse.Direction.E, delay=1)
            self.announcement, self.dazed_for, self.ways_out = "Boo!", 99, 2
            self.is_held = self.is_inert = self.is_portable = True

        def withdraw(self):
            self.heading = self.heading.opposite

    stage = warehouse.read_level("trap-time: 1\n@#..").build()
    stage.add(Imp(), Cell(2, 0))
    stage.copy().step()
    stage.step()
    assert stage.rows() == ["@#.M"]
    stage.add(warehouse.Box(), Cell(2, 0))
    stage.step()
    assert stage.state == "won"
