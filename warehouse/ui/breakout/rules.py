"""The Loading Dock's page of rules."""

from collections.abc import Sequence

from pygame import Rect, Surface

from warehouse.breakout.bricks import BRICKS, Brick
from warehouse.breakout.field import Cell
from warehouse.breakout.paddle import Paddle
from warehouse.breakout.powerups import POWER_UPS
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.control import listed_keys
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import split
from warehouse.ui.widgets.page import BODY, FOOT, Page

TIPS = (
    ("Aim", "The nearer to an end of the pallet the ball lands, the wider it flies off."),
    ("Grow", "Points fill a meter. Each time it is full, the pallet grows."),
    ("Keep it up", "Drop your last ball, and you lose a life and a length of pallet."),
)
_NAME = theme.BUTTON.tinted(theme.YELLOW)
_TEXT = theme.NOTE.tinted(theme.WHITE)


class RulesPage(Page):
    """The Loading Dock's help."""

    title = "The Loading Dock"

    def draw_body(self, canvas: Canvas) -> None:
        aim, (grow, y), (keep, _) = _cards(canvas, 0, TIPS)
        draw_aiming(canvas, aim)
        _draw_pallets(canvas, [1, 2, 3], (grow, y - 8))
        canvas.meter(Rect(grow - 120, y + 10, 240, 12), 0.7)
        for index, icon in enumerate(("heart", "heart", "heart_empty")):
            canvas.icon(icon, (keep + 46 * (index - 1), y), 44)
        middles = _cards(canvas, 1, [(kind.name, kind.description) for kind in BRICKS])
        for kind, middle in zip(BRICKS, middles, strict=True):
            tiers = [Brick(kind, Cell(0, 0), tier) for tier in range(len(kind.symbols))]
            height = canvas.length(30 if len(tiers) > 1 else 42)
            _draw_row(canvas, [sprites.brick_picture(brick, height) for brick in tiers], middle)
        middles = _cards(canvas, 2, [(kind.name, kind.description) for kind in POWER_UPS])
        for power_up, middle in zip(POWER_UPS, middles, strict=True):
            _draw_row(canvas, [sprites.token(power_up, canvas.length(52))], middle)
        legend.strip(canvas, listed_keys(self.app), FOOT.center)


def _cards(canvas: Canvas, row: int, texts: Sequence[tuple[str, str]]) -> list[Point]:
    """Draw a row of named cards, and return the middle of the room for each one's picture."""
    cards = split(split(BODY, 1, 3)[row], len(texts))
    middles: list[Point] = []
    for (name, text), card in zip(texts, cards, strict=True):
        canvas.panel(card)
        canvas.text(name, (card.centerx, card.top + 78), _NAME, "center", card.width - 20)
        below = Rect(card.left + 10, card.top + 93, card.width - 20, 76)
        canvas.paragraph(text, below, _TEXT, centred=True)
        middles.append((card.centerx, card.top + 36))
    return middles


def draw_aiming(canvas: Canvas, middle: Point, zoom: float = 1) -> None:
    """Show three balls leaving a pallet, each at its own angle."""
    x, y = middle
    _draw_pallets(canvas, [2], (x, y + 16 * zoom), zoom)
    for side in (-1, 0, 1):
        canvas.icon("ball", (x + 38 * side * zoom, y), 18 * zoom)
        arrow = (x + 54 * side * zoom, y + (4 * abs(side) - 19) * zoom)
        canvas.icon("arrow", arrow, 20 * zoom, 48 * side)


def _draw_pallets(canvas: Canvas, lengths: Sequence[int], middle: Point, zoom: float = 1) -> None:
    length, height = canvas.length(48 * zoom), canvas.length(Paddle.HEIGHT * zoom)
    pallets = [sprites.pallet(each, each * length, height) for each in lengths]
    _draw_row(canvas, pallets, middle, gap=22)


def _draw_row(canvas: Canvas, pictures: Sequence[Surface], middle: Point, gap: int = 8) -> None:
    gap, (x, y) = canvas.length(gap), canvas.to_pixel(middle)
    x -= (sum(picture.get_width() + gap for picture in pictures) - gap) // 2
    for picture in pictures:
        x = canvas.surface.blit(picture, picture.get_rect(midleft=(x, y))).right + gap
