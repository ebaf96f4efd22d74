"""The warnings about a draft, kept up to date as it changes."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.levels import Level
from warehouse.levels.format.checks import Inspection
from warehouse.rules import Cell
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import wording
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

SLICE = 0.006  # Seconds of inspection in a frame.
QUICK_CELLS, PAUSE = 2500, 0.5  # A larger level is inspected only after a pause in the work.
MOST_LISTED = 8
_SMALL = theme.BODY.sized(16)


class LiveCheck:
    """Keeps inspecting a level as it changes, and shows the warnings and the stored win."""

    def __init__(self, level: Level, file_warnings: Sequence[str]) -> None:
        self._file_warnings = file_warnings
        self._running = self._finished = Inspection(level)
        self._idle_for = 0.0

    @property
    def warnings(self) -> list[str]:
        return [*(warning.cause for warning in self._finished.warnings), *self._file_warnings]

    @property
    def flagged_cells(self) -> list[Cell]:
        return [warning.cell for warning in self._finished.warnings if warning.cell]

    def has_checked(self, level: Level) -> bool:
        return self._finished.is_done and self._finished.level == level

    def update(self, level: Level, seconds: float, is_busy: bool) -> None:
        if level != self._running.level:
            self._running.stop()
            self._running, self._idle_for = Inspection(level), 0
        self._idle_for = 0 if is_busy else self._idle_for + seconds
        if level.width * level.height <= QUICK_CELLS or self._idle_for >= PAUSE:
            self._running.work(SLICE)
        if self._running.is_done:
            self._finished = self._running

    def show(self, side: Sidebar, level: Level) -> None:
        card, canvas, warnings = side.card(166), side.canvas, self.warnings
        icon, headline = self._headline(level)
        canvas.icon(icon, (card.left + 13, card.top + 18), 28)
        canvas.text(headline, (card.left + 36, card.top + 18), theme.STRONG, room=card.width - 36)
        below = Rect(card.left + 36, card.top + 38, card.width - 36, 90)
        if warnings:
            _draw_warning(canvas, below, warnings[0], _SMALL)
            if len(warnings) > 1:
                legend.entry(
                    canvas, ["f8"], f"{len(warnings) - 1:,} more", (below.left, card.bottom - 12)
                )
        else:
            advice = "" if level.moves else " Win a test play, or ask the autopilot."
            canvas.paragraph(f"No warnings.{advice}", below, _SMALL.tinted(theme.MUTED))

    def _headline(self, level: Level) -> tuple[str, str]:
        if level.moves and not self.has_checked(level):
            return "clock", "Trying the moves..."
        if level.moves and self._finished.won_in:
            return "star", f"Won in {wording.duration(level, self._finished.won_in)}"
        return "star_empty", "No win stored"


class WarningList(Dialog):
    """The warnings that the sidebar has no room for."""

    def __init__(self, app: App, warnings: Sequence[str]) -> None:
        self._warnings = list(warnings[:MOST_LISTED])
        if len(warnings) > MOST_LISTED:
            self._warnings[-1] = f"and {len(warnings) - MOST_LISTED + 1:,} more"
        super().__init__(app, "Warnings", body_height=56 * len(self._warnings) + 4)

    def draw_body(self, canvas: Canvas) -> None:
        places = grid(Rect(self.body.left + 36, self.body.top, self.body.width - 36, 48), gap=8)
        for warning in self._warnings:
            _draw_warning(canvas, next(places), warning, theme.NOTE)


def _draw_warning(canvas: Canvas, place: Rect, cause: str, style: theme.Style) -> None:
    canvas.icon("alert", (place.left - 23, place.top + 12), 24)
    canvas.paragraph(cause[0].upper() + cause[1:], place, style.tinted(theme.YELLOW))
