"""The help's little games show what their words say."""

from warehouse import read_level
from warehouse.ui.menus.help import SIEGE_LESSONS

LEVELS = {name: source for name, _, source in SIEGE_LESSONS}


def test_the_live_trap_is_live():
    assert [kill.is_live for kill in read_level(LEVELS["Live traps"]).simulate().kills] == [True]


def test_the_boss_is_dodged_and_lies_dazed():
    stage = read_level(LEVELS["Bosses"]).simulate()
    assert not stage.bites
    assert stage.monsters[0].ticks_to_miss
