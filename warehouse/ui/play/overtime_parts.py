"""What Overtime's screens have in common."""

from collections.abc import Sequence

from pygame import Rect

from warehouse.levels import Level
from warehouse.modes.overtime.offers import MOST_HELD
from warehouse.rules import UPGRADES
from warehouse.ui import sdl
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import CARD_GAP, Sidebar
from warehouse.ui.zones import Zone, picture_of

HEIGHT, PITCH = 48, 41  # Of the upgrades in the sidebar.


def draw_backdrop(canvas: Canvas, zone: Zone) -> None:
    if canvas.legibility.high_contrast:
        canvas.clear()
    else:
        canvas.surface.blit(picture_of(zone, *canvas.surface.get_size()), (0, 0))
        canvas.dim()


def draw_held(canvas: Canvas, first: Rect, held: Sequence[str], going: str = "") -> None:
    """Draw the forklift's places side by side, each with its upgrade and that upgrade's name."""
    for index, place in zip(range(MOST_HELD), grid(first, MOST_HELD, gap=6), strict=False):
        word = held[index] if index < len(held) else ""
        canvas.panel(place, theme.NIGHT)
        if word:
            canvas.panel(place, rim=theme.ORANGE if word == going else "")
            kind, (x, y) = UPGRADES[word], place.midbottom
            canvas.icon(art.icon_of(kind), (x, place.centery - 11), place.height - 36)
            style = theme.LABEL.sized(15).tinted(theme.WHITE)
            canvas.text(kind.name, (x, y - 16), style, "center", place.width - 8)


def copy_result(app: App, text: str) -> None:
    is_copied = sdl.copy_text(text)
    app.toasts.show(
        "Copied. Paste it to a friend." if is_copied else "The clipboard is out of reach."
    )


def show_upgrades(side: Sidebar, level: Level) -> None:
    def draw() -> None:
        card = side.card(HEIGHT)
        pitch = min(PITCH, card.width / len(level.upgrades))
        for index, word in enumerate(level.upgrades):
            at = (card.left + pitch * (index + 0.5), card.centery)
            side.canvas.icon(art.icon_of(UPGRADES[word]), at, pitch - 3)

    if level.upgrades:
        side.keep(HEIGHT + CARD_GAP, level.upgrades, draw)
