"""The parts of the settings screen in which keys and buttons are rebound."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from warehouse.rules import CORNER_KEYS
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import GAMEPAD, HANDS, JOBS, Shortcut, jobs_of
from warehouse.ui.input.keys import any_pad, is_pad, label_of, meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY

WIDTH, HEIGHT, GAP, COLUMN_GAP = 376, 41, 9, 26


class KeyButton(Button):
    """A job, with the key that has it just now."""

    def __init__(self, rect: Rect, app: App, usual: str, job: str) -> None:
        note = "Choose it, then press the new one. Esc and the menus' keys always work too."
        super().__init__(rect, job, lambda: app.push(KeyPrompt(app, usual, job)), note=note)
        self._key = partial(app.controls.key_for, usual)

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        canvas.text(self.label, (self.rect.left + 18, self.rect.centery), style, room=WIDTH - 170)
        legend.keycap(canvas, self._key(), (self.rect.right - 140, self.rect.centery))


class KeySheet(NamedTuple):
    """Columns of jobs, each under a heading, and a way to reset them."""

    columns: dict[str, dict[str, str]]
    is_gamepad: bool = False

    def buttons(self, app: App) -> list[Button]:
        keys = [
            KeyButton(place, app, usual, job)
            for top, jobs in zip(self._tops(), self.columns.values(), strict=True)
            for place, (usual, job) in zip(grid(top, gap=GAP), jobs.items(), strict=False)
        ]
        place, note = Rect(BODY.right - 130, 656, 130, 44), "Go back to the usual ones."
        return [*keys, Button(place, "Reset", partial(self._offer_reset, app), note=note)]

    def draw_headings(self, canvas: Canvas) -> None:
        for top, heading in zip(self._tops(), self.columns, strict=True):
            canvas.text(heading.upper(), (top.left + 18, top.top - 18), theme.LABEL)

    def _tops(self) -> list[Rect]:
        pitch, count = WIDTH + COLUMN_GAP, len(self.columns)
        left = BODY.centerx - (pitch * count - COLUMN_GAP) // 2
        return [Rect(left + pitch * index, BODY.top + 38, WIDTH, HEIGHT) for index in range(count)]

    def _offer_reset(self, app: App) -> None:
        def reset() -> None:
            app.controls.reset(gamepad=self.is_gamepad)
            app.apply_settings()

        title = "Reset all buttons?" if self.is_gamepad else "Reset all keys?"
        message = "Each goes back to its usual job."
        app.push(Dialog(app, title, message, [("Reset", reset), ("Cancel", None)]))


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
        if self._old:  # Or the other job would be left with no key.
            message += f", which would move to {label_of(self._old)}"
            options.insert(0, ("Swap them", partial(self._rebind, key)))
        self.app.push(Dialog(self.app, f"{label_of(key)} is in use", f"{message}.", options))

    def _rebind(self, key: str) -> None:
        self.app.controls.rebind(self._usual, key)
        self.app.apply_settings()


def _jobs(seat: int, *, spare: bool) -> dict[str, str]:
    """Return a hand's main jobs, or those of the keys that do the same over again."""
    hand = HANDS[seat]
    spares = {*CORNER_KEYS, *(key for key, way in hand.direct.items() if not (way.dx and way.dy))}
    return {usual: job for usual, job in jobs_of(hand).items() if (usual in spares) == spare}


KEY_SHEETS = {
    "Keys": KeySheet(
        {f"Player {seat + 1}, or alone": _jobs(seat, spare=False) for seat in (0, 1)}
        | {"The game": {each.usual: each.label for each in Shortcut}}
    ),
    "Spare keys": KeySheet(
        {f"Player {seat + 1}, or alone": _jobs(seat, spare=True) for seat in (0, 1)}
    ),
    "Gamepad": KeySheet(
        {"Driving": jobs_of(GAMEPAD), "The game": {each.button: each.label for each in Shortcut}},
        is_gamepad=True,
    ),
}
