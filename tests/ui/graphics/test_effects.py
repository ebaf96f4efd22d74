"""Sparks and shakes."""

from pygame import Surface, Vector2

from warehouse.profile import Settings
from warehouse.ui.graphics.effects import JOLTS, Effects, drop


def test_a_shake_is_a_few_ever_smaller_jolts_though_its_sparks_last():
    effects = Effects(Settings())
    effects.say("100", Vector2(), 1)
    effects.shake(0.2)
    reaches = []
    for _ in range(30):
        reaches.append(effects.jolt(500).length())
        effects.update(1 / 60)
    assert effects.particles
    assert reaches == sorted(reaches, reverse=True)
    assert (len(set(reaches)), reaches[-1]) == (JOLTS + 1, 0)


def test_a_volley_appears_one_picture_at_a_time(user):
    effects, sheet = Effects(Settings()), Surface((60, 60))
    effects.volley(drop("#ffffff"), Vector2(3), 2, count=2, gap=0.2)
    for is_last_shown in (False, True):
        effects.draw(sheet, Vector2(), 10)
        assert (sheet.get_at((28, 30)).r > 200) == is_last_shown
        effects.update(0.21)
