"""Gamepads, turned into key names such as pad1_left and pad2_a."""

from contextlib import suppress
from itertools import count

import pygame
from pygame.event import Event
from pygame.joystick import JoystickType

# Pads agree on the first four buttons. Xbox pads have a hat; others number their d-pad 11 to 14.
_BUTTONS = {
    0: "a", 1: "b", 2: "x", 3: "y", 4: "shoulder", 5: "shoulder", 9: "shoulder", 10: "shoulder",
    6: "start", 7: "start", 11: "up", 12: "down", 13: "left", 14: "right",
}  # fmt: skip
_AXES = (("left", "right"), ("up", "down"))
# A stick must lean further to press than to stay pressed, or it would chatter at the brink.
_PRESS, _RELEASE = 0.5, 0.35


class _Pad:
    """One gamepad, and what each of its controls is pressing."""

    def __init__(self, number: int, device: JoystickType | None) -> None:
        self.number = number
        self.device = device  # Kept because pygame reports only the devices that are held open.
        self.pressing: dict[tuple[str, int], str] = {}

    def pressed(self) -> set[str]:
        return {f"pad{self.number}_{name}" for name in self.pressing.values() if name}

    def lean(self, control: str, axis: int, value: float) -> None:
        brink = _RELEASE if self.pressing.get((control, axis)) else _PRESS
        self.pressing[control, axis] = _AXES[axis][value > 0] if abs(value) > brink else ""


class Gamepads:
    """Follows gamepads as they are plugged in, used and pulled out."""

    EVENTS = frozenset({
        pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION, pygame.JOYHATMOTION,
        pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP,
    })  # fmt: skip

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def read(self, event: Event) -> tuple[list[str], list[str]]:
        """Return the keys that an event releases, and those that it presses."""
        before = self._keys()
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                device = pygame.joystick.Joystick(event.device_index)
                self._pad(device.get_instance_id()).device = device
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        else:
            self._use(self._pad(event.instance_id), event)
        return sorted(before - self._keys()), sorted(self._keys() - before)

    def _use(self, pad: _Pad, event: Event) -> None:
        if event.type == pygame.JOYHATMOTION:
            pad.lean("hat", 0, event.value[0])
            pad.lean("hat", 1, -event.value[1])
        elif event.type != pygame.JOYAXISMOTION:
            is_down = event.type == pygame.JOYBUTTONDOWN
            pad.pressing["button", event.button] = _BUTTONS.get(event.button, "") * is_down
        elif event.axis < len(_AXES):
            pad.lean("stick", event.axis, event.value)

    def _pad(self, instance_id: int) -> _Pad:
        if instance_id not in self._pads:
            taken = {pad.number for pad in self._pads.values()}
            self._pads[instance_id] = _Pad(next(n for n in count(1) if n not in taken), None)
        return self._pads[instance_id]

    def _keys(self) -> set[str]:
        return {key for pad in self._pads.values() for key in pad.pressed()}
