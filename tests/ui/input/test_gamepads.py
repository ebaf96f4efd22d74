"""Gamepads, plugged in as SDL's virtual devices."""

from contextlib import contextmanager
from ctypes import c_void_p

import pygame
import pytest

from tests.ui.shell.listener import listen
from warehouse.ui import sdl

# As on a PlayStation pad under Linux, where 7 is a trigger and 0 is not the lowest button.
MAPPING = "a:b1,b:b2,start:b9,righttrigger:b7,dpup:h0.1,leftx:a2,lefty:a3"


@contextmanager
def plugged_in(user, mapping):
    """Yield a function that sets one of a new pad's controls."""
    sdl.call("SetHint", b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    index = sdl.call("JoystickAttachVirtual", 0, 4, 12, 1)
    guid = pygame.joystick.Joystick(index).get_guid()
    crc = guid[6:8] + guid[4:6]  # SDL 2.26 matches a mapping by this too.
    sdl.call("GameControllerAddMapping", f"{guid},Test pad,{mapping},crc:{crc},".encode())
    device = c_void_p(sdl.call("JoystickOpen", index, returns=c_void_p))
    user.wait(0.1)

    def use(control, number, value):
        sdl.call(f"JoystickSetVirtual{control}", device, number, value)
        user.wait(0.1)

    try:
        yield use
    finally:
        sdl.call("JoystickDetachVirtual", index)
        user.wait(0.1)


def test_a_known_pad_goes_by_its_mapping_and_is_heard_once(user):
    heard = listen(user)
    with plugged_in(user, MAPPING) as use:
        for control, number, value in [
            ("Button", 7, 1), ("Button", 9, 1), ("Button", 1, 1), ("Hat", 0, 1),
            ("Axis", 0, 30000), ("Axis", 2, -30000),
        ]:  # fmt: skip
            use(control, number, value)
            use(control, number, 0)
        use("Button", 2, 1)
    assert heard == ["pad1_rt", "pad1_start", "pad1_a", "pad1_up", "pad1_left", "pad1_b"]
    assert not user.app.inputs.held


@pytest.mark.parametrize(("button", "name"), [(0, "a"), (7, "start"), (9, "start"), (11, "up")])
def test_an_unknown_pad_goes_by_the_usual_numbers(user, button, name):
    heard = listen(user)
    user.send(pygame.JOYBUTTONDOWN, instance_id=99, button=button)
    assert heard == [f"pad1_{name}"]
