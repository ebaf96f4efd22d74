"""A driver uses the upgrades that it has."""

from random import Random

import pytest

from tests.autopilot.searching import solve
from tools.fallible import play
from warehouse.autopilot.danger import Skill
from warehouse.autopilot.driver import Driver
from warehouse.levels import read_level
from warehouse.rules import UPGRADES, Use

MAPS = {
    "hook": "$.G.@..\n.......",
    "slide": "@$....C\n.......",
    "ram": ".......\n@$$$O#.\n.......",
    "gift": "@.C.......\n..........",
    "horn": "@.C.......\n..........",
    "rampage": "M#@.....\n##.....C",
}


@pytest.mark.parametrize("word", MAPS)
def test_a_driver_uses_it(word):
    level = read_level(f"format: 2\nupgrades: {word}\ndelay: 30\n{MAPS[word]}")
    stage, driver, events = level.build(), Driver(0, Skill(pace=1), Random(0)), []
    while stage.monsters and stage.tick < 30:
        list(driver.decide(stage))
        events += stage.step(*filter(None, [driver.move]))
    assert {event.upgrade for event in events if isinstance(event, Use)} == {UPGRADES[word]}
    assert word != "rampage" or not stage.monsters


def test_an_airbag_does_not_keep_the_fallible_driver_from_shards():
    level = read_level("format: 2\nupgrades: airbag\ndelay: 99\n@.....F\n.......")
    assert play(level, seed=0, limit=9).state == "won"


def test_the_search_wins_with_fewer_boxes_than_a_trap_needs():
    level = read_level("format: 2\nupgrades: snap\nO....\n$.$@.\n.....")
    assert level.with_moves(solve(level.build(), seconds=20)).simulate().state == "won"
