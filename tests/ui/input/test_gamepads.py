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


def test_a_pad_that_comes_and_goes_within_a_frame_costs_no_key_and_no_pause(user):
    pauses = []
    heard = listen(user, interrupt=lambda: pauses.append(1))
    for _ in range(30):  # Enough for Python to optimise the call, which then fails differently.
        user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_A)
        sdl.call("JoystickDetachVirtual", sdl.call("JoystickAttachVirtual", 0, 4, 12, 1))
        user.up("a")
    assert (heard, user.app.inputs.held, pauses) == (["a"] * 30, set(), [])


def test_pedals_steer_nothing_and_may_be_pulled_out(user):
    sdl.call("SetHint", b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    pauses = []
    heard = listen(user, interrupt=lambda: pauses.append(1))
    index = sdl.call("JoystickAttachVirtual", 0, 3, 0, 0)
    pedals = c_void_p(sdl.call("JoystickOpen", index, returns=c_void_p))
    for lean in (-32000, -30000, 0, 32000, -32000):
        sdl.call("JoystickSetVirtualAxis", pedals, 1, lean)
        user.wait(0.1)
    sdl.call("JoystickDetachVirtual", index)
    user.wait(0.1)
    assert (heard, pauses) == ([], [])


def seats_of(user, *pads):
    """Press each pad in turn, and return the number of the player that it drives, or 0."""
    heard, seats = user.scene.heard, []
    for pad in pads:
        heard.clear()
        user.send(pygame.JOYBUTTONDOWN, instance_id=pad, button=14)
        user.send(pygame.JOYBUTTONUP, instance_id=pad, button=14)
        keys = (user.app.controls.bindings(seat, user.scene.seats) for seat in (0, 1))
        seats.append(next((n for n, k in enumerate(keys, 1) if {*heard} & {*k.directions}), 0))
    return seats


def test_any_pad_drives_a_lone_player(user):
    listen(user, is_game=True)
    assert seats_of(user, 5, 6, 7, 8) == [1, 1, 1, 1]


def test_pads_take_seats_in_the_order_that_they_are_pressed_in_a_game_for_two(user):
    listen(user)
    seats_of(user, 5, 6, 7)
    listen(user, is_game=True, seats=2)
    assert seats_of(user, 7, 5, 6, 5, 7) == [1, 2, 0, 2, 1]
    user.send(pygame.JOYDEVICEREMOVED, instance_id=7)
    assert seats_of(user, 6, 5) == [1, 2]
    listen(user, is_game=True)
    user.tap("w")
    user.app.pop()
    assert seats_of(user, 5, 6) == [1, 2]


@pytest.mark.parametrize(("keys", "seat"), [([], 2), (["w"], 2), (["up"], 1), (["w", "up"], 2)])
def test_a_pad_takes_the_seat_that_the_keyboard_leaves(user, keys, seat):
    listen(user, is_game=True, seats=2)
    user.tap(*keys)
    assert seats_of(user, 5) == [seat]
