"""A picture of a stage, made with no window."""

import os
from io import BytesIO

import pygame

from warehouse.levels import Level
from warehouse.profile import Settings
from warehouse.rules import GameStage
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.play import hud
from warehouse.ui.play.wording import title_of
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import zone_of


def screenshot_of(level: Level, stage: GameStage) -> bytes:
    """Return the stage as the window would show it, as a PNG."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    picture = pygame.display.set_mode(PAGE.size)
    canvas = Canvas(picture)
    view = BoardView(stage, Settings(), zone=zone_of(level))
    side = Sidebar(canvas, zone=view.zone)
    view.draw(canvas, side.field, scenery=side.scenery)
    side.heading("", title_of(level))
    side.note(level.tip)
    hud.show_stage(side, level, stage, stage.score.total)
    side.show_zone(above=PAGE.bottom)
    side.say(f"Tick {stage.tick}: {stage.state}")
    png = BytesIO()
    pygame.image.save(picture, png, "screenshot.png")
    return png.getvalue()
