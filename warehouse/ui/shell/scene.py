"""The base of every screen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from pygame import Vector2

from warehouse.ui.audio.cue import Cue
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import is_chord
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.input.keys import MENU_KEYS, any_pad, is_function_key

if TYPE_CHECKING:
    from warehouse.ui.shell.app import App

Action = Callable[[], object]


class Scene:
    """One screen. The App keeps a stack of them, and only the top one runs and hears input.

    Keys come by name, and the pointer in page units. A key pressed with Ctrl, Cmd or Alt comes as
    one name, such as ctrl+Z. A scene overrides `draw`, and the hooks that it needs.
    """

    name: ClassVar[str] = "menu"
    """What a button that leads back here calls it."""
    is_overlay: ClassVar[bool] = False
    """Whether the scene beneath shows through, dimmed."""
    is_game: ClassVar[bool] = False
    """Whether the players' keys drive here, so that a Ctrl or Alt with a job makes no chords."""
    has_own_keys: ClassVar[bool] = False
    """Whether letters and buttons have uses here, which come before any shortcut put on them."""
    appears_unasked = False
    """Whether it opens in the midst of play, so that keys meant for the game must not answer it."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def is_still(self) -> bool:
        """Whether the picture changes only on input, so that the App can rest."""
        return True

    @property
    def seats(self) -> int:
        """How many people are playing here."""
        return 1

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def music(self) -> Cue | None:
        """What should be playing. With None, the music of the scene beneath goes on."""
        return None

    def shortcut(self, key: str) -> Shortcut | None:
        """Return what a key is bound to, unless this screen cannot do without that key."""
        if self.takes_text or self.has_own_keys:
            is_free = is_function_key(key) or is_chord(key)
        else:
            is_free = self.is_game or any_pad(key) not in MENU_KEYS
        return self.app.controls.shortcut(key) if is_free else None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def enter(self) -> None:
        """Come to the top of the stack, for the first time or again."""

    def cover(self) -> None:
        """Stop being the top scene, because another has opened."""

    def close(self) -> None:
        """Leave the stack for good, perhaps because the window is closing."""

    def autosave(self) -> None:
        """Save what a sudden end would lose. Called every few seconds, on covered scenes too."""

    def confirm_leaving(self, leave: Action) -> None:
        """Call `leave` if the scene may go. One that holds unsaved work asks first."""
        leave()

    def press(self, key: str) -> None:
        """A key or gamepad button went down."""

    def repeat(self, key: str) -> None:
        """A key has been held for long enough to count again."""

    def release(self, key: str) -> None:
        """A key or gamepad button came up."""

    def type(self, text: str) -> None:
        """Some text was typed."""

    def compose(self, text: str) -> None:
        """An input method has this text waiting to be confirmed. It is "" when that is over."""
        self.app.toasts.pinned = text

    def paste(self, text: str) -> None:
        """Some text was pasted. Its first line counts as typed."""
        for line in text.strip().splitlines()[:1]:
            self.type(line.strip())

    def point(self, at: Vector2) -> None:
        """The pointer moved."""

    def click(self, at: Vector2, button: int) -> None:
        """A mouse button went down."""

    def unclick(self, at: Vector2, button: int) -> None:
        """A mouse button came up."""

    def scroll(self, steps: int) -> None:
        """The wheel turned: away from the player if `steps` is positive."""

    def scroll_sideways(self, steps: int) -> None:
        """The wheel tilted, or turned with Shift held: to the right if `steps` is positive."""

    def interrupt(self) -> None:
        """The window lost focus, or a gamepad in use was pulled out."""

    def recover(self) -> None:
        """Carry on after an error in a programmer's own class, which may have cut a tick short."""
        self.interrupt()

    def drop(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.open_file(self.app, path)
