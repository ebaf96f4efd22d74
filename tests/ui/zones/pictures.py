"""A picture of the five zones, side by side."""

import pygame

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.modes import Session, run_of
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.start import play
from warehouse.ui.widgets.sidebar import WIDTH
from warehouse.ui.zones import ZONES

PLACE_IN_ZONE = 3
CARD, CAPTION = pygame.Rect(0, 0, 420, 312), 48


def make(user, folder):
    """Photograph a level of each zone of the Siege, a moment after it starts."""
    sheet = Canvas(pygame.Surface((1280, 720)))
    sheet.surface.fill(theme.NIGHT)
    for index, zone in enumerate(ZONES.values()):
        levels = [name for name in level_ids("siege") if built_in(name).zone == zone.key]
        play(user.app, Session(user.app.profile, run_of(levels[PLACE_IN_ZONE], 1)))
        user.tap("right")
        user.wait(2)
        user.app.draw()
        canvas = user.app.window.canvas
        field = canvas.pixels(pygame.Rect(0, 0, canvas.area.width - WIDTH, canvas.area.height))
        row, column = divmod(index, 3)
        card = CARD.move(4 + (column + row / 2) * (CARD.width + 6), row * (CARD.height + CAPTION))
        picture = pygame.transform.smoothscale(canvas.surface.subsurface(field), card.size)
        sheet.surface.blit(picture, card)
        middle = (card.centerx, card.bottom + CAPTION / 2)
        sheet.text(zone.name, middle, theme.BUTTON.tinted(zone.accent), "center")
        user.app.scenes.clear()
    pygame.image.save(sheet.surface, folder / "zones.png")
