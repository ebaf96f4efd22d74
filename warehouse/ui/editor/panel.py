"""What the editor shows round the board: the brush, the status line and the toolbar."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.map_edits import belts_of, is_a, layers_at
from warehouse.rules import Cell, Door, Monster
from warehouse.ui.editor.brushes import Brush
from warehouse.ui.editor.commands import Command, CommandButton
from warehouse.ui.editor.wave_words import listed
from warehouse.ui.graphics import theme
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

STATUS_HEIGHT = 34
MOST_WAVES_NAMED = 4
_DESCRIPTION = theme.BODY.sized(14.5)


def show_brush(side: Sidebar, brush: Brush) -> None:
    card, canvas = side.card(142), side.canvas
    tile = Rect(card.left, card.top + 5, 44, 44)
    canvas.panel(tile, theme.CONCRETE, 8)
    canvas.icon(brush.icon, tile.center, 38)
    name = theme.BUTTON.tinted(theme.YELLOW)
    canvas.text(brush.name, (tile.right + 12, tile.centery), name, room=card.width - 56)
    canvas.paragraph(
        brush.description, Rect(card.left, tile.bottom + 6, card.width, 76), _DESCRIPTION
    )


def show_status(
    side: Sidebar, level: Level, cursor: Cell, brushes: Mapping[str, Brush], waves: list[int]
) -> None:
    """Say what is on and under the cursor's cell, what can be done there, and the stage's size."""
    canvas, style = side.canvas, theme.STRONG.sized(18)
    line = Rect(side.strip.topleft, (side.strip.width, STATUS_HEIGHT)).inflate(-36, 0).move(0, 2)
    here = " on ".join(brushes[symbol].name for symbol in layers_at(level, cursor) if symbol)
    if waves:
        here += ", for waves " if len(waves) > 1 else ", for wave "
        here += listed(waves, MOST_WAVES_NAMED, ", ")
    canvas.text(f"{cursor.x},{cursor.y}   {here or 'Floor'}", line.midleft, style, room=350)
    canvas.text(f"{level.width} by {level.height}", line.midright, style, "midright")
    legend.strip(canvas, _hints(level, cursor), (line.centerx + 125, line.centery))


def _hints(level: Level, cell: Cell) -> list[legend.Entry]:
    actor, floor = layers_at(level, cell)
    if is_a(level, actor, Monster):
        return [(["return"], "Set it up"), (["ctrl", "R"], "Turn it")]
    if is_a(level, floor, Door):
        return [(["return"], "Waves")]
    if floor in belts_of(level).values():
        return [(["ctrl", "R"], "Turn the belt, or drag along it")]
    return [(["tab"], "Next brush, or type it"), (["ctrl", "arrows"], "Resize")]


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
        places = grid(Rect(side.left, side.y + 2, side.width // 2 - 4, 42), 2, 8)
        for button in self.buttons:
            button.rect = next(places)
            button.draw(side.canvas, button is self.pointed_at)
        side.y = self.buttons[-1].rect.bottom + 6
