"""Gamepads, turned into key names such as pad1_left and pad2_a. The number is a seat."""

from contextlib import suppress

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
_HYSTERESIS = 0.7  # A stick lets go at this share of the dead zone, so that it does not chatter.
_PEDAL = 0.9  # An axis that rests further than this from its middle is no stick.


class _Pad:
    """One gamepad, and what each of its controls is pressing."""

    def __init__(self, settings: Settings) -> None:
        self.seat: int | None = None
        self.is_used = False
        self.is_mapped = False
        """Whether SDL knows this model, and so which of its buttons is which."""
        self.devices: list[object] = []  # Kept because pygame reports only what is held open.
        self.pressing: dict[tuple[str, object], str] = {}
        self._settings = settings
        self._resting: dict[int, float] = {}  # SDL's first report of an axis is where it rests.

    def pressed(self) -> set[str]:
        return {f"pad{(self.seat or 0) + 1}_{name}" for name in self.pressing.values() if name}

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
                rest = self._resting.setdefault(event.axis, event.value if self.devices else 0)
                self._lean("stick", _AXES[event.axis], event.value if abs(rest) < _PEDAL else 0)
            case pygame.JOYHATMOTION:
                self._lean("hat", _AXES[0], event.value[0])
                self._lean("hat", _AXES[1], -event.value[1])

    def _lean(self, control: str, ends: tuple[str, str], value: float) -> None:
        share = _HYSTERESIS if self.pressing.get((control, ends)) else 1
        is_leaning = abs(value) > share * self._settings.dead_zone / 100
        self.pressing[control, ends] = ends[value > 0] if is_leaning else ""


class Gamepads:
    """Follows gamepads as they are plugged in, used and pulled out.

    Every pad is player 1 until it is pressed in a game for two, where it takes a seat. It keeps
    that until it is pulled out, or somebody plays alone.
    """

    EVENTS = frozenset({
        pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION, pygame.JOYHATMOTION,
        pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, *_MAPPED_EVENTS,
    })  # fmt: skip

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pads: dict[int, _Pad] = {}
        self.keyboard_seats: set[int] = set()
        """The players who have been driving by keyboard."""
        with suppress(pygame.error):  # A machine without gamepad support can still play.
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event, seats: int) -> tuple[list[str], list[str]]:
        """Return the keys that an event releases and presses, on a screen with so many seats."""
        before = self._keys()
        if event.type == pygame.JOYDEVICEADDED:
            for index in range(pygame.joystick.get_count()):  # The event's own may have shifted.
                with suppress(pygame.error):  # It may be gone again already.
                    self._open(index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        else:
            self._use(self._pad(event.instance_id), event, seats)
        return sorted(before - self._keys()), sorted(self._keys() - before)

    def is_in_use(self, instance_id: int) -> bool:
        return instance_id in self._pads and self._pads[instance_id].is_used

    def free_seats(self) -> None:
        """Forget who sat where. A pad that is being held keeps its seat, and so its keys' names."""
        self.keyboard_seats.clear()
        for pad in self._pads.values():
            pad.seat = pad.seat if pad.pressed() else None

    def _use(self, pad: _Pad, event: Event, seats: int) -> None:
        before = pad.pressed()
        pad.use(event)
        if pad.pressed() - before:
            pad.is_used = True
            if seats > 1 and pad.seat is None:
                pad.seat = self._free_seat()
                if pad.seat is None:  # A third pad must not steer player 1.
                    pad.pressing.clear()

    def _free_seat(self) -> int | None:
        """Leave the keyboard its seat. An only pad is player 2, beside the keys and the mouse."""
        pads = [pad for pad in self._pads.values() if pad.is_used or pad.is_mapped]
        order = (0, 1) if len(pads) > 1 else (1, 0)
        free = [seat for seat in order if all(pad.seat != seat for pad in pads)]
        return min(free, key=lambda seat: seat in self.keyboard_seats, default=None)

    def _open(self, index: int) -> None:
        device = pygame.joystick.Joystick(index)
        pad = self._pad(device.get_instance_id())
        if not pad.devices:
            pad.is_mapped = controller.is_controller(index)
            pad.devices = [device, controller.Controller(index)] if pad.is_mapped else [device]

    def _pad(self, instance_id: int) -> _Pad:
        return self._pads.setdefault(instance_id, _Pad(self._settings))

    def _keys(self) -> set[str]:
        return {key for pad in self._pads.values() for key in pad.pressed()}
