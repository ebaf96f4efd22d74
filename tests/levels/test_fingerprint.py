"""Which levels are the same level."""

from dataclasses import fields, replace

import pytest

from warehouse import Cell, Direction, Level, read_level
from warehouse.levels import write_level
from warehouse.levels.catalog import built_in, built_in_ids
from warehouse.levels.challenge import Challenge
from warehouse.levels.fingerprint import fingerprint
from warehouse.levels.level import Setup, WavePlan

LEVEL = read_level("format: 2\n@.$.M/")
SAME = {
    "title": "New", "tip": "Hm", "notes": ("; hello",), "moves": ((),), "players": 2, "par": 9,
    "challenge": Challenge("unhurt"), "zone": "vault", "is_built_in": True,
    "forklift": "dozer", "least_format": 2,
}  # fmt: skip
OTHER = {
    "rows": ("@$..M/",), "lives": 1, "teleports": 0, "trap_time": 1, "bomb_time": 99, "pull": True,
    "turn_based": True, "delay": 2, "heading": Direction.N, "seed": 1, "nest_time": 99,
    "setups": {Cell(4, 0): Setup(delay=1)}, "under": {Cell(2, 0): "~"}, "waves": (WavePlan("G"),),
    "upgrades": ("horn",), "boss_patterns": True, "live_traps": True,
}  # fmt: skip


@pytest.mark.parametrize("name", [field.name for field in fields(Level)])
def test_only_what_changes_play_makes_another_level(name):
    changed = replace(LEVEL, **{name: (SAME | OTHER)[name]})
    assert (fingerprint(changed) == fingerprint(LEVEL)) == (name in SAME)


def test_the_older_scoring_makes_another_level():
    assert fingerprint(read_level("@.M")) != fingerprint(read_level("format: 2\n@.M"))


def test_a_recording_is_of_the_same_level():
    for level in map(built_in, built_in_ids()):
        assert fingerprint(read_level(write_level(level.recording([()])))) == fingerprint(level)


def test_the_names_in_profiles_never_change():
    assert fingerprint(LEVEL) == "20cdc83172303aab"
