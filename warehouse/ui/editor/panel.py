"""What the editor shows round the board: the brush, the cursor, the live_check and the commands."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.format.checks import Inspection
from warehouse.levels.level import monster_kinds
from warehouse.rules import Cell
from warehouse.ui.editor.commands import Command, CommandButton
from warehouse.ui.editor.palette import Brush
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import hud
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

SLICE = 0.006  # Seconds of inspection in a frame.
QUICK_CELLS, PAUSE = 2500, 0.5  # A larger level is inspected only after a pause in the work.
MOST_LISTED = 8
STATUS_HEIGHT = 44
_SMALL = theme.BODY.sized(16)


def show_brush(side: Sidebar, brush: Brush) -> None:
    card, canvas = side.card(142), side.canvas
    tile = Rect(card.left, card.top + 5, 44, 44)
    canvas.panel(tile, theme.CONCRETE, 8)
    canvas.icon(brush.icon, tile.center, 38)
    name = theme.BUTTON.tinted(theme.YELLOW)
    canvas.text(brush.name, (tile.right + 12, tile.centery), name, room=card.width - 56)
    canvas.paragraph(
        brush.description, Rect(card.left, tile.bottom + 6, card.width, 76), _SMALL.sized(14.5)
    )


def show_status(side: Sidebar, level: Level, cursor: Cell, here: Brush) -> None:
    """Say what is under the cursor, what can be done there, and how large the stage is."""
    canvas, style = side.canvas, theme.STRONG.sized(18)
    line = Rect(side.strip.topleft, (side.strip.width, STATUS_HEIGHT)).inflate(-40, 0).move(0, -2)
    canvas.text(f"{cursor.x},{cursor.y}   {here.name}", line.midleft, style, room=200)
    canvas.text(f"{level.width} by {level.height}", line.midright, style, "midright")
    if here.symbol in monster_kinds():
        hints = [(["return"], "Heading and delay"), (["ctrl", "R"], "Turn")]
    else:
        hints = [(["tab"], "Next brush, or type its symbol"), (["ctrl", "arrows"], "Resize")]
    legend.strip(canvas, hints, line.center)


class LiveCheck:
    """Keeps inspecting a level as it changes, and shows the warnings and the stored win."""

    def __init__(self, level: Level, standing: Sequence[str]) -> None:
        self._standing = standing
        self._running = self._finished = Inspection(level)
        self._rested = PAUSE

    @property
    def warnings(self) -> list[str]:
        return [*(warning.cause for warning in self._finished.warnings), *self._standing]

    @property
    def flagged_cells(self) -> list[Cell]:
        return [warning.cell for warning in self._finished.warnings if warning.cell]

    def is_about(self, level: Level) -> bool:
        return self._finished.is_done and self._finished.level == level

    def update(self, level: Level, seconds: float, is_busy: bool) -> None:
        if level != self._running.level:
            self._running, self._rested = Inspection(level), 0
        self._rested = 0 if is_busy else self._rested + seconds
        if level.width * level.height <= QUICK_CELLS or self._rested >= PAUSE:
            self._running.work(SLICE)
        if self._running.is_done:
            self._finished = self._running

    def show(self, side: Sidebar, level: Level) -> None:
        card, canvas, warnings = side.card(138), side.canvas, self.warnings
        icon, headline = self._headline(level)
        canvas.icon(icon, (card.left + 13, card.top + 18), 28)
        canvas.text(headline, (card.left + 36, card.top + 18), theme.STRONG, room=card.width - 36)
        below = Rect(card.left + 36, card.top + 38, card.width - 36, 66)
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
        if level.moves and not self.is_about(level):
            return "clock", "Trying the moves..."
        if level.moves and self._finished.won_in:
            return "star", f"Won in {hud.duration(level, self._finished.won_in)}"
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


class Toolbar:
    """The commonest commands, as buttons for the mouse."""

    def __init__(self, commands: Sequence[Command]) -> None:
        self.pointed_at: CommandButton | None = None
        self.buttons: list[CommandButton] = [
            CommandButton(Rect(0, 0, 0, 0), each, each.run) for each in commands
        ]

    def point(self, at: Vector2) -> None:
        self.pointed_at = next((b for b in self.buttons if b.rect.collidepoint(at)), None)

    def show(self, side: Sidebar) -> None:
        places = grid(Rect(side.left, side.y + 2, side.width // 2 - 4, 46), 2, 8)
        for button in self.buttons:
            button.rect = next(places)
            button.draw(side.canvas, button is self.pointed_at)
        side.y = self.buttons[-1].rect.bottom + 12
