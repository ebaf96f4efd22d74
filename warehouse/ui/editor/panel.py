"""What the editor shows round the board: its buttons, a card about one, and the status line."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from warehouse.levels.editing.map_edits import nearest_inside, tile_at
from warehouse.ui.editor.board import listed, waves_by_door
from warehouse.ui.editor.commands import CommandButton, EditorActions, ToolButton
from warehouse.ui.editor.palette import Brush
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics import theme
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

STATUS_HEIGHT = 34
MOST_WAVES_NAMED = 4
TOOL, TOOL_GAP, GROUP_GAP = 42, 3, 10
_IN_SIDEBAR = (
    *("Test play", "Autopilot", "Set up", "Waves", "Undo", "Redo"),
    *("Share", "Paste", "Watch", "Save", "Keys", "Menu"),
)
_BELOW_TOOLS = ("Cut", "Copy", "Paste", "Rotate", "Mirror", "Flip")
_DESCRIPTION = theme.BODY.sized(15)


class Toolbar:
    """The commonest commands as buttons for the mouse: in the sidebar, and left of the board."""

    def __init__(self, actions: EditorActions, area: WorkArea) -> None:
        self._area = area
        tools, nowhere = [tool.name for tool in area.tools], Rect(0, 0, 0, 0)
        self._tools = [ToolButton(nowhere, c, c.run) for c in actions.named(*tools, *_BELOW_TOOLS)]
        self._others = [CommandButton(nowhere, c, c.run) for c in actions.named(*_IN_SIDEBAR)]
        self.buttons: list[CommandButton] = [*self._tools, *self._others]
        self.pointed_at: CommandButton | None = None

    def point(self, at: Vector2) -> None:
        self.pointed_at = next((b for b in self.buttons if b.rect.collidepoint(at)), None)

    def show(self, side: Sidebar) -> Rect:
        """Draw the buttons, and return the room that they leave for the board."""
        field = side.field
        pitch = min(TOOL + TOOL_GAP, (field.height - GROUP_GAP) // len(self._tools))
        for index, tool in enumerate(self._tools):
            top = field.top + 2 + pitch * index + GROUP_GAP * (tool.label in _BELOW_TOOLS)
            tool.rect = Rect(field.left + 2, top, pitch - TOOL_GAP, pitch - TOOL_GAP)
            tool.is_in_hand = tool.label == self._area.tool.name
        places = grid(Rect(side.left, side.y + 2, side.width // 2 - 3, 41), 2, 5)
        for button, place in zip(self._others, places, strict=False):
            button.rect = place
        for button in self.buttons:
            button.draw(side.canvas, button is self.pointed_at)
        return Rect(field.left + pitch + 6, field.top, field.width - pitch - 6, field.height)


def show_card(side: Sidebar, brush: Brush, button: CommandButton | None) -> None:
    """Describe the button under the pointer, if there is more to say of it, or else a brush."""
    card, canvas = side.card(168), side.canvas
    icon, name, words, degrees = brush.icon, brush.name, brush.description, 0
    if button and button.note:
        icon, name, degrees = button.command.icon, button.label, button.command.degrees
        words = f"{button.command.keys}. {button.note}"
    tile = Rect(card.left, card.top + 5, 44, 44)
    canvas.panel(tile, theme.CONCRETE, 8)
    canvas.icon(icon, tile.center, 38, degrees)
    style = theme.BUTTON.tinted(theme.YELLOW)
    canvas.text(name, (tile.right + 12, tile.centery), style, room=card.width - 56)
    canvas.paragraph(words, Rect(card.left, tile.bottom + 6, card.width, 102), _DESCRIPTION)


def show_status(side: Sidebar, area: WorkArea, hints: Sequence[legend.Entry]) -> None:
    """Say what is on and under the cursor's cell, what can be done there, and the stage's size."""
    canvas, style = side.canvas, theme.STRONG.sized(18)
    level = area.tool.preview
    cursor = nearest_inside(level, area.cursor)
    line = Rect(side.strip.topleft, (side.strip.width, STATUS_HEIGHT)).inflate(-36, 0).move(0, 2)
    here = " on ".join(
        area.palette.brushes[each].name for each in tile_at(level, cursor)[:2] if each
    )
    if waves := waves_by_door(level).get(cursor):
        here += ", for waves " if len(waves) > 1 else ", for wave "
        here += listed(waves, MOST_WAVES_NAMED, ", ")
    canvas.text(f"{cursor.x},{cursor.y}   {here or 'Floor'}", line.midleft, style, room=280)
    canvas.text(f"{level.width} by {level.height}", line.midright, style, "midright", room=110)
    legend.strip(canvas, hints, (line.centerx + 85, line.centery))
