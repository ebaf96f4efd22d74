"""A picture of a stage, made with no window."""

import os
from pathlib import Path

import pygame

from ..levels import Level
from ..levels.scoring import tally
from ..profile import Settings
from ..rules import Stage
from .board.view import BoardView
from .canvas import PAGE, Canvas
from .scenes import hud
from .sidebar import Sidebar


def save_screenshot(level: Level, stage: Stage, path: Path) -> None:
    """Save the stage as the window would show it, as a PNG."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    canvas = Canvas(pygame.display.set_mode(PAGE.size))
    side = Sidebar(canvas)
    side.heading("", level.title or "Warehouse Wars")
    side.note(level.tip)
    hud.show_stage(side, level, stage, tally(stage).total)
    side.say(f"Tick {stage.tick}: {stage.state}")
    BoardView(stage, Settings()).draw(canvas, side.field)
    with path.open("wb") as file:
        pygame.image.save(canvas.surface, file, "screenshot.png")
