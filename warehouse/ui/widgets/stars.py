"""Stars, which look alike on every screen."""

from warehouse.profile import Result
from warehouse.ui.graphics.canvas import Canvas, Point

STARS = 3


def star_icon(is_won: bool, is_assisted: bool = False) -> str:
    if not is_won:
        return "star_empty"
    return "star_assisted" if is_assisted else "star"


def draw_stars(canvas: Canvas, centre: Point, size: float, result: Result) -> None:
    """Draw a result's stars in a row."""
    for index in range(STARS):
        at = (centre[0] + (index - STARS // 2) * size, centre[1])
        canvas.icon(star_icon(index < result.stars, result.assisted), at, size)
