"""The settings screen, and rebinding keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from warehouse.profile import RANGES
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import HANDS, jobs
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, TabbedPage

T = TypeVar("T")
# Each has its name in Settings, a label, a step, a format and a note.
_NUMBERS = (
    (
        "speed",
        "Game speed",
        10,
        "{}%",
        "How fast time runs. Below 100%, scores are marked as assisted.",
    ),
    (
        "chord_wait",
        "Diagonal wait",
        10,
        "{} ms",
        "How long an arrow waits for a second one. Raise it if diagonals come out straight.",
    ),
    ("music_volume", "Music volume", 10, "{}%", "How loud the music is."),
    ("volume", "Effects volume", 10, "{}%", "How loud the sound effects are."),
)
# Each has its name in Settings, a label and a note.
_SWITCHES = (
    ("muted", "Mute", "Silence the game. F10 does this anywhere."),
    (
        "full_screen",
        "Full screen",
        "F11 or Alt+Enter does this anywhere. On a Mac, so does Ctrl+Cmd+F.",
    ),
    ("reduced_motion", "Reduced motion", "No shaking, bobbing, pulsing or flying splinters."),
    ("high_contrast", "High contrast", "Plain dark floors and panels, with bright outlines."),
    ("large_text", "Larger text", "Small writing grows by a quarter."),
    (
        "turn_based",
        "Turn-based play",
        "From the next game on, time moves only when you do, with undo and hints.",
    ),
    (
        "cheats",
        "Loading Dock cheats",
        "Allow the cheat keys in the Loading Dock. No score is recorded.",
    ),
)


class KeyButton(Button):
    """A job, with the key that does it."""

    key = ""

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        canvas.text(self.label, (self.rect.left + 18, self.rect.centery), style)
        legend.keycap(canvas, self.key, (self.rect.right - 150, self.rect.centery))


class SettingsScene(TabbedPage):
    """Every change takes effect, and is saved, at once."""

    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, ["Game", "Player 1 keys", "Player 2 keys"])
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        return self._key_buttons(self.tab - 1) if self.tab else self._choices()

    def _choices(self) -> list[Button]:
        places = grid(Rect(BODY.centerx - 330, BODY.top + 6, 660, 42), gap=6)
        numbers = [
            self._choice(next(places), name, label, RANGES[name][::step], form.format, note)
            for name, label, step, form, note in _NUMBERS
        ]
        switches = [
            self._choice(
                next(places), name, label, (False, True), lambda on: "On" if on else "Off", note
            )
            for name, label, note in _SWITCHES
        ]
        return numbers + switches

    def _choice(
        self,
        rect: Rect,
        name: str,
        label: str,
        options: Sequence[T],
        show: Callable[[T], str],
        note: str,
    ) -> Button:
        def change(value: T) -> None:
            setattr(self.app.settings, name, value)
            self.app.apply_settings()

        return Choice(rect, label, options, getattr(self.app.settings, name), change, show, note)

    def _key_buttons(self, seat: int) -> list[Button]:
        places = grid(Rect(BODY.left + 100, BODY.top + 14, 484, 52), 2, 12)
        buttons: list[Button] = []
        for usual, job in jobs(HANDS[seat]):
            ask = partial(self._ask, usual, job, len(self.tabs) + len(buttons))
            button = KeyButton(next(places), job, ask, note="Choose it, then press the new key.")
            button.key = self.app.controls.key_for(usual)
            buttons.append(button)
        note = "Give both players their usual keys again."
        return [*buttons, Button(next(places), "Reset all keys", self._reset_keys, note=note)]

    def _ask(self, usual: str, job: str, focus: int) -> None:
        self.app.push(KeyPrompt(self.app, usual, job, partial(self._refresh, focus)))

    def _reset_keys(self) -> None:
        self.app.settings.keys.clear()
        self._refresh(self.menu.buttons.index(self.menu.focused))

    def _refresh(self, focus: int) -> None:
        self.app.apply_settings()
        self.open(self.tab)
        self.menu.focused = self.menu.buttons[focus]


class KeyPrompt(Dialog):
    """Waits for the new key of one job, and refuses any that clashes."""

    def __init__(self, app: App, usual: str, job: str, then: Callable[[], None]) -> None:
        super().__init__(app, job, "Press the new key.", [("Cancel (Esc)", None)], body_height=64)
        self._usual = usual
        self._then = then

    def press(self, key: str) -> None:
        if meaning_of(key) == "back":
            self.back()
            return
        try:
            self.app.controls.rebind(self._usual, key)
        except ValueError as clash:
            self.message = f"{clash} Press another key."
            self.app.speaker.play("refuse")
        else:
            self.choose(self._then)
