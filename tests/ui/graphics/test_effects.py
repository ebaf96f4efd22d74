"""Sparks and shakes."""

from pygame import Vector2

from warehouse.profile import Settings
from warehouse.ui.graphics.effects import JOLTS, Effects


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
