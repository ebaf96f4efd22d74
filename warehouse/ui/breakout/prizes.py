"""The bonus round's prizes, as they are shown before it, in it and after it."""

from pygame import Rect

from warehouse.breakout import BonusRound
from warehouse.modes.prizes import PRIZES
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.widgets.menu import grid

GAP = 6


def draw_prizes(canvas: Canvas, room: Rect, game: BonusRound, colour: str = theme.PANEL) -> None:
    """List each prize, and how far off it is."""
    height = (room.height + GAP) // len(PRIZES) - GAP
    rows = grid(Rect(room.topleft, (room.width, height)), gap=GAP)
    for prize, goal, row in zip(PRIZES, game.goals, rows, strict=False):
        is_won = game.broken >= goal
        canvas.panel(row, colour, rim=theme.YELLOW if is_won else "")
        canvas.icon(prize.icon, (row.left + 32, row.centery), 40)
        canvas.text(prize.name, (row.left + 62, row.centery - 11), theme.BUTTON.sized(20))
        canvas.text(prize.description, (row.left + 62, row.centery + 12), theme.NOTE.sized(16))
        gap = f"{goal - game.broken} {'short' if game.finished else 'to go'}"
        style = theme.BUTTON.sized(20).tinted(theme.YELLOW if is_won else theme.WHITE)
        at = (row.right - 12, row.centery - 11)
        canvas.text("Won!" if is_won else gap, at, style, "midright", 78)
