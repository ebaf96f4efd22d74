"""Gamepads, turned into key names such as pad1_left and pad2_a."""

from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from warehouse.profile import Settings

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# For a pad that SDL does not know. Start is 7 or 9, and a d-pad is a hat or else 11 to 14.
_GUESSED_BUTTONS = {
    0: "a", 1: "b", 2: "x", 3: "y", 4: "lb", 5: "rb",
    6: "select", 7: "start", 8: "select", 9: "start", 11: "up", 12: "down", 13: "left", 14: "right",
}  # fmt: skip
_MAPPED_EVENTS = (
    pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP,
)  # fmt: skip
_FULL_LEAN = 32768
_AXES = (("left", "right"), ("up", "down"))
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_GRIP = 0.7  # The share of the lean that presses which keeps pressed, or a stick would chatter.


class _Pad:
    """One gamepad, and what each of its controls is pressing."""

    def __init__(self, number: int, settings: Settings) -> None:
        self.number = number
        self._settings = settings
        self.is_mapped = False
        """Whether SDL knows this model, and so which of its buttons is which."""
        self.devices: list[object] = []  # Kept because pygame reports only what is held open.
        self.pressing: dict[tuple[str, object], str] = {}

    def pressed(self) -> set[str]:
        return {f"pad{self.number}_{name}" for name in self.pressing.values() if name}

    def use(self, event: Event) -> None:
        """Follow a control. SDL reports a mapped pad twice: by its mapping, and by bare numbers."""
        if self.is_mapped and event.type not in _MAPPED_EVENTS:
            return
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                self.pressing["button", event.button] = _MAPPED_BUTTONS.get(event.button, "")
            case pygame.JOYBUTTONDOWN:
                self.pressing["button", event.button] = _GUESSED_BUTTONS.get(event.button, "")
            case pygame.CONTROLLERBUTTONUP | pygame.JOYBUTTONUP:
                self.pressing["button", event.button] = ""
            case pygame.CONTROLLERAXISMOTION if event.axis < len(_AXES):
                self._lean("stick", _AXES[event.axis], event.value / _FULL_LEAN)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                self._lean("trigger", ("", _TRIGGERS[event.axis]), event.value / _FULL_LEAN)
            case pygame.JOYAXISMOTION if event.axis < len(_AXES):
                self._lean("stick", _AXES[event.axis], event.value)
            case pygame.JOYHATMOTION:
                self._lean("hat", _AXES[0], event.value[0])
                self._lean("hat", _AXES[1], -event.value[1])

    def _lean(self, control: str, ends: tuple[str, str], value: float) -> None:
        brink = (
            self._settings.dead_zone / 100 * (_GRIP if self.pressing.get((control, ends)) else 1)
        )
        self.pressing[control, ends] = ends[value > 0] if abs(value) > brink else ""


class Gamepads:
    """Follows gamepads as they are plugged in, used and pulled out."""

    EVENTS = frozenset({
        pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION, pygame.JOYHATMOTION,
        pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, *_MAPPED_EVENTS,
    })  # fmt: skip

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pads: dict[int, _Pad] = {}
        with suppress(pygame.error):  # A machine without gamepad support can still play.
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event) -> tuple[list[str], list[str]]:
        """Return the keys that an event releases, and those that it presses."""
        before = self._keys()
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        else:
            self._pad(event.instance_id).use(event)
        return sorted(before - self._keys()), sorted(self._keys() - before)

    def _open(self, index: int) -> None:
        device = pygame.joystick.Joystick(index)
        pad = self._pad(device.get_instance_id())
        pad.devices.append(device)
        if controller.is_controller(index):
            pad.devices.append(controller.Controller(index))
            pad.is_mapped = True

    def _pad(self, instance_id: int) -> _Pad:
        if instance_id not in self._pads:
            taken = {pad.number for pad in self._pads.values()}
            self._pads[instance_id] = _Pad(
                next(n for n in count(1) if n not in taken), self._settings
            )
        return self._pads[instance_id]

    def _keys(self) -> set[str]:
        return {key for pad in self._pads.values() for key in pad.pressed()}
