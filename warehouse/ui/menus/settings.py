"""The settings screen."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from warehouse.profile import RANGES
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.key_sheets import KEY_SHEETS
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, TabbedPage


class Row(NamedTuple):
    """A setting, by its name in Settings. A number has a `step` and a `unit`; a switch, `words`."""

    name: str
    label: str
    note: str
    step: int = 10
    unit: str = "%"
    words: tuple[str, str] = ("Off", "On")

    @property
    def options(self) -> range | tuple[bool, bool]:
        return RANGES[self.name][:: self.step] if self.name in RANGES else (False, True)

    def show(self, value: int) -> str:
        return f"{value}{self.unit}" if self.name in RANGES else self.words[value]


_HELD = ("Hold", "Toggle")
_PLAY = (
    Row("speed", "Game speed", "How fast time runs. Below 100%, scores are marked as assisted."),
    Row("turn_based", "Turn-based play", "From the next game on, time moves only when you do."),
    Row("toggle_pull", "Pulling", "Hold the key, or press it for on and off.", words=_HELD),
    Row("toggle_rewind", "Rewinding", "Hold the key, or press it to start and stop.", words=_HELD),
    Row("chord_wait", "Diagonal wait", "Raise it if two arrows come out straight.", unit=" ms"),
    Row("repeat_delay", "Repeat delay", "Raise it if one press makes two steps.", 100, " ms"),
    Row("dead_zone", "Stick dead zone", "How far a gamepad's stick must lean before it counts."),
    Row("cheats", "Loading Dock cheats", "Allow the cheat keys there. No score is recorded."),
)
_LOOK_AND_SOUND = (
    Row("high_contrast", "High contrast", "Plain dark floors and panels, with bright outlines."),
    Row("large_text", "Larger text", "Small writing grows by a quarter."),
    Row("reduced_motion", "Reduced motion", "No shaking, bobbing, pulsing or flying splinters."),
    Row(
        "full_screen", "Full screen", "Alt+Enter does this anywhere. On a Mac, so does Ctrl+Cmd+F."
    ),
    Row("music_volume", "Music volume", "How loud the music is."),
    Row("volume", "Effects volume", "How loud the sound effects are."),
    Row("muted", "Mute", "Silence both the music and the effects."),
)
_ROWS = {"Play": _PLAY, "Look, sound": _LOOK_AND_SOUND}
_TABS = [*_ROWS, *KEY_SHEETS]


class SettingsScene(TabbedPage):
    """Every change takes effect, and is saved, at once."""

    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, _TABS)
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        if sheet := KEY_SHEETS.get(_TABS[self.tab]):
            return sheet.buttons(self.app)
        places = grid(Rect(BODY.centerx - 330, BODY.top + 16, 660, 52), gap=12)
        return [self._choice(next(places), row) for row in _ROWS[_TABS[self.tab]]]

    def draw_body(self, canvas: Canvas) -> None:
        if sheet := KEY_SHEETS.get(_TABS[self.tab]):
            sheet.draw_headings(canvas)

    def _choice(self, rect: Rect, row: Row) -> Button:
        value, change = getattr(self.app.settings, row.name), partial(self._change, row.name)
        return Choice(rect, row.label, row.options, value, change, row.show, row.note)

    def _change(self, name: str, value: int) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
