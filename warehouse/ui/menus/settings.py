"""The settings screen, where keys and buttons are rebound too."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from warehouse.profile import RANGES
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import GAMEPAD, HANDS, JOBS, Shortcut, jobs_of
from warehouse.ui.input.keys import any_pad, is_pad, label_of, meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, Choice, grid, split
from warehouse.ui.widgets.page import BODY, FOOT, TabbedPage

KEY_WIDTH = 124  # The room for a key's name.
ROW_PLACES = split(Rect(BODY.topleft, (560, BODY.height)), 1, 7, gap=14)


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


class Column(NamedTuple):
    """Jobs to rebind, by their usual keys. A job that comes twice has a spare key."""

    heading: str
    jobs: dict[str, str]
    left: int
    width: int

    def buttons(self, app: App) -> Iterator[Button]:
        """Give each job a row, with any spare key beside its main one."""
        places = grid(Rect(self.left, BODY.top + 38, self.width, 41), gap=9)
        rows: dict[str, Rect] = {}
        for usual, job in self.jobs.items():
            if main := rows.get(job):
                place = Rect(main.right + 6, main.top, KEY_WIDTH, main.height)
                yield KeyButton(place, app, usual, f"{job}, spare key")
            else:
                rows[job] = next(places)
                yield KeyButton(rows[job], app, usual, job)


_HELD = ("Hold", "Toggle")
_PLAY = (
    Row("speed", "Game speed", "How fast time runs. Below 100%, scores are marked as assisted."),
    Row("turn_based", "Turn-based play", "From the next game on, time moves only when you do."),
    Row("toggle_pull", "Pulling", "Hold the key, or press it for on and off.", words=_HELD),
    Row("toggle_rewind", "Rewinding", "Hold the key, or press it to start and stop.", words=_HELD),
    Row("daily_take_back", "Take back a daily loss", "Offer a rewind. The day's result stands."),
)
_LOOK_AND_SOUND = (
    Row("high_contrast", "High contrast", "Plain dark floors and panels, with bright outlines."),
    Row("large_text", "Larger text", "Small writing grows by a quarter."),
    Row("reduced_motion", "Reduced motion", "No shaking, bobbing, pulsing or flying splinters."),
    Row("full_screen", "Full screen", "Alt+Enter does this anywhere, or Ctrl+Cmd+F on a Mac."),
    Row("music_volume", "Music volume", "How loud the music is."),
    Row("volume", "Effects volume", "How loud the sound effects are."),
    Row("muted", "Mute", "Silence both the music and the effects."),
)
_ADVANCED = (
    Row("chord_wait", "Diagonal wait", "Raise it if two arrows come out straight.", unit=" ms"),
    Row("repeat_delay", "Repeat delay", "Raise it if one press makes two steps.", 100, " ms"),
    Row("dead_zone", "Stick dead zone", "How far a gamepad's stick must lean before it counts."),
    Row("cheats", "Loading Dock cheats", "Allow the cheat keys there. No score is recorded."),
)
_ROWS = {"Play": _PLAY, "Look and sound": _LOOK_AND_SOUND, "Advanced": _ADVANCED}
_COLUMNS = {
    "Keys": (
        Column("Player 1, or alone", jobs_of(HANDS[0]), BODY.left, 270),
        Column("Player 2, or alone", jobs_of(HANDS[1]), BODY.left + 420, 270),
        Column("The game", {each.usual: each.label for each in Shortcut}, BODY.left + 840, 340),
    ),
    "Gamepad": (
        Column("Driving", jobs_of(GAMEPAD), BODY.centerx - 390, 376),
        Column("The game", {each.button: each.label for each in Shortcut}, BODY.centerx + 14, 376),
    ),
}
_TABS = ("Play", "Look and sound", "Keys", "Gamepad", "Advanced")


class SettingsScene(TabbedPage):
    """Every change takes effect, and is saved, at once."""

    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, _TABS)
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        if rows := _ROWS.get(_TABS[self.tab]):
            return list(map(self._choice, ROW_PLACES, rows))
        keys = [key for column in _COLUMNS[_TABS[self.tab]] for key in column.buttons(self.app)]
        place = Rect(FOOT.right - 130, FOOT.top, 130, FOOT.height)
        return [*keys, Button(place, "Reset", self._offer_reset, note="Go back to the usual ones.")]

    def draw_body(self, canvas: Canvas) -> None:
        for place, row in zip(ROW_PLACES, _ROWS.get(_TABS[self.tab], ()), strict=False):
            beside = Rect(place.right + 30, place.top, BODY.right - place.right - 30, place.height)
            colour = theme.WHITE if place == self.menu.focused.rect else theme.MUTED
            canvas.paragraph(row.note, beside, theme.BODY.tinted(colour), midway=True)
        for heading, jobs, left, width in _COLUMNS.get(_TABS[self.tab], ()):
            canvas.text(heading.upper(), (left + 18, BODY.top + 20), theme.LABEL)
            if len(set(jobs.values())) < len(jobs):
                canvas.text("SPARE", (left + width + 16, BODY.top + 20), theme.LABEL)

    def _offer_reset(self) -> None:
        def reset() -> None:
            self.app.controls.reset(gamepad=is_gamepad)
            self.app.apply_settings()

        is_gamepad = _TABS[self.tab] == "Gamepad"
        title = "Reset all buttons?" if is_gamepad else "Reset all keys?"
        message = "Each goes back to its usual job."
        self.app.push(Dialog(self.app, title, message, [("Cancel", None), ("Reset", reset)]))

    def _choice(self, rect: Rect, row: Row) -> Button:
        value, change = getattr(self.app.settings, row.name), partial(self._change, row.name)
        return Choice(rect, row.label, row.options, value, change, row.show)

    def _change(self, name: str, value: int) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()


class KeyButton(Button):
    """A job, with the key that has it just now."""

    def __init__(self, rect: Rect, app: App, usual: str, job: str) -> None:
        note = "Choose it, then press the new one. Esc and the menus' keys always work too."
        super().__init__(rect, job, lambda: app.push(KeyPrompt(app, usual, job)), note=note)
        self._key = partial(app.controls.key_for, usual)

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        left, y = self.rect.right - KEY_WIDTH, self.rect.centery
        if left > self.rect.left:  # A spare key has no room for its job, which stands beside it.
            room = left - self.rect.left - 14
            canvas.text(self.label, (self.rect.left + 18, y), style, room=room)
        legend.keycap(canvas, self._key(), (left + 10, y))


class KeyPrompt(Dialog):
    """Waits for the new key or button of one job. If another job has it, it offers a swap."""

    def __init__(self, app: App, usual: str, job: str) -> None:
        self._usual, self._old = usual, app.controls.key_for(usual)
        button = f"Press the new button, or {label_of(self._old)} to keep it."
        self._request = button if is_pad(usual) else "Press the new key."
        super().__init__(app, job, self._request, [("Cancel (Esc)", None)], body_height=92)

    def shortcut(self, key: str) -> None:
        """Even the key that mutes is only a key here."""

    def press(self, key: str) -> None:
        key = any_pad(key)
        if self.app.controls.can_take(self._usual, key):
            self.choose(partial(self._take, key))
        elif meaning_of(key) == "back":
            self.back()
        else:
            self.message = f"That one cannot have this job. {self._request}"
            self.app.speaker.play("refuse")

    def _take(self, key: str) -> None:
        other = self.app.controls.job_of(key)
        if other in ("", self._usual):
            self._rebind(key)
            return
        message = f"It is for {JOBS[other]}"
        options: list[Option] = [("Cancel", None)]
        if self._old:  # A job that has no key has none to give in exchange.
            message += f", which would move to {label_of(self._old)}"
            options.insert(0, ("Swap them", partial(self._rebind, key)))
        self.app.push(Dialog(self.app, f"{label_of(key)} is in use", f"{message}.", options))

    def _rebind(self, key: str) -> None:
        self.app.controls.rebind(self._usual, key)
        self.app.apply_settings()
