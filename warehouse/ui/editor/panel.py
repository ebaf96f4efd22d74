"""What the editor shows round the board: the brush, the status line and the toolbar."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.level import monster_kinds
from warehouse.rules import Cell
from warehouse.ui.editor.commands import Command, CommandButton
from warehouse.ui.editor.palette import Brush
from warehouse.ui.graphics import theme
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

STATUS_HEIGHT = 44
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
