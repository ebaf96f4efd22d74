"""Sparks and shakes."""

from pygame import Vector2

from warehouse.profile import Settings
from warehouse.ui.graphics.effects import Effects


def test_a_shake_ends_once_it_is_under_a_pixel_though_its_sparks_last():
    effects = Effects(Settings())
    effects.say("100", Vector2(), 1)
    effects.shake(0.2)
    assert effects.jolt(50).length() > 8
    effects.update(0.3)
    assert effects.particles
    assert not any(effects.jolt(50) for _ in range(20))
