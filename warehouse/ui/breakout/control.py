"""From keys, gamepads and the mouse to the paddle."""

from contextlib import suppress

import pygame

from warehouse.breakout.paddle import Paddle
from warehouse.rules import Direction
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend

FIRST_PACE, RUN_UP = 0.55, 0.1  # A key starts at this share of full speed, for so many seconds.
MOUSE_SLACK = 12  # A mouse that moves less than this was only knocked.
_ARROW = pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW)
_BLANK = pygame.Cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)


class PaddleControl:
    """Gives the paddle to whichever was used last: a key or the mouse."""

    def __init__(self, app: App, paddle: Paddle) -> None:
        self.by_mouse = False
        self.is_captured = False
        self._app = app
        self._paddle = paddle
        self._directions: dict[str, Direction] = {}
        self._pressed: list[str] = []  # The newest is last, and wins.
        self._pressed_for = 0.0
        self._mouse_rest: float | None = None

    def reset(self) -> None:
        """Take up the bindings, which may have changed, and the keys that are already down."""
        bindings = self._app.controls.bindings(0, players=1)
        self._directions = {**bindings.arrows, **bindings.direct}
        self._pressed = sorted(filter(self.steers, self._app.inputs.held))

    def steers(self, key: str) -> bool:
        return key in self._directions and self._directions[key].dx != 0

    def launches(self, key: str) -> bool:
        """Say whether a key is for waiting, is a menu's "choose", or drives a forklift up."""
        shortcut = self._app.controls.shortcut(key)
        if shortcut in (Shortcut.WAIT, Shortcut.PAUSE, Shortcut.HELP, Shortcut.RESTART):
            return shortcut is Shortcut.WAIT
        return meaning_of(key) == "choose" or (
            key in self._directions and self._directions[key].dy < 0
        )

    @property
    def how_to_launch(self) -> str:
        return "Click" if self.by_mouse else f"Press {self._app.controls.label_of(Shortcut.WAIT)}"

    def press(self, key: str) -> None:
        self._pressed.append(key)
        self._pressed_for = 0
        self.by_mouse = False
        self._mouse_rest = None

    def point(self, x: float) -> None:
        """Follow the mouse to this place on the field."""
        if self._mouse_rest is None or self._pressed:
            self._mouse_rest = x
        self.by_mouse = self.by_mouse or abs(x - self._mouse_rest) > MOUSE_SLACK
        if self.by_mouse:
            self._paddle.move_to(x)

    def update(self, seconds: float) -> None:
        """Steer for this frame. A tap counts even if the key is already up again."""
        held = [key for key in self._pressed if key in self._app.inputs.held]
        keys = held if self._pressed_for else self._pressed
        pace = 1 if self._pressed_for >= RUN_UP else FIRST_PACE
        self._paddle.steer(self._directions[keys[-1]].dx * pace if keys else 0)
        self._pressed = held
        self._pressed_for += seconds

    def capture(self, is_wanted: bool) -> None:
        """Hide a pointer that steers and keep it in the window, or it would slip out mid-rally."""
        if self.is_captured != (is_wanted and self.by_mouse):
            self.is_captured = not self.is_captured
            pygame.event.set_grab(self.is_captured)
            # Not set_visible(False): with a grab, that makes the mouse's motion relative.
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(_BLANK if self.is_captured else _ARROW)


def listed_keys(app: App) -> list[legend.Entry]:
    """List the keys that drive, serve and pause, as they are bound just now."""
    controls = app.controls
    return [
        ([controls.key_for(usual) for usual in ("left", "right")], "Drive, or point"),
        ([controls.key_of(Shortcut.WAIT)], "Serve, or click"),
        ([controls.key_of(Shortcut.PAUSE)], "Pause, or right-click"),
    ]
