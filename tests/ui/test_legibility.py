"""Larger text and high contrast, on every screen."""

import pygame
import pytest

from tests.ui.proofreader import Proofreader, contrast
from tests.ui.tour import tour
from warehouse import read_level
from warehouse.modes import SingleLevelMode
from warehouse.rules import Cell
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.legibility import Legibility
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import start


def faults_of(draw, legibility):
    canvas = Proofreader(legibility)
    draw(canvas)
    return canvas.faults


def test_larger_text_fits_every_screen_and_stands_out_in_high_contrast(user):
    user.resize(1280, 720)
    user.app.settings.large_text = user.app.settings.high_contrast = True
    legibility = user.app.window.canvas.legibility
    found = [(name, faults_of(user.scene.draw, legibility)) for name in tour(user)]
    assert len(found) > 60
    faults = [f"{name}: {fault}" for name, faults in found for fault in faults]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ([((0, 50), 0), ((90, 60), 0)], "runs into"),
        ([((1200, 50), 0)], "runs out"),
        ([((0, 50), 80)], "is shrunk"),
    ],
)
def test_the_proofreader_finds_faults(user, lines, fault):
    def draw(canvas):
        for at, room in lines:
            canvas.text("Some words", at, theme.BODY, room=room)

    (found,) = faults_of(draw, Legibility(large_text=True))
    assert fault in found


def test_small_text_grows_by_a_quarter_and_no_text_shrinks():
    sizes = [Legibility(large_text=True).size(size) for size in (14, 18, 20, 24, 30, 48)]
    assert sizes == [18, 23, 25, 27, 30, 48]


@pytest.mark.parametrize("ground", [theme.NIGHT, theme.SLATE, theme.PANEL, theme.RAISED])
def test_the_usual_text_can_be_read_on_every_panel(ground):
    assert min(contrast(text, ground) for text in (theme.WHITE, theme.MUTED, theme.YELLOW)) >= 4.5


def test_high_contrast_turns_the_lights_on_and_the_scenery_off_at_once(user):
    user.resize(640, 360)
    rows = ["@.....#..$.M", *["." * 12] * 6]
    level = read_level("format: 2\nzone: basement\n\n" + "\n".join(rows))
    scene = start(user.app, SingleLevelMode(level))
    user.app.draw()
    user.app.settings.high_contrast = True
    user.app.draw()
    screen, camera = pygame.display.get_surface(), scene.view.camera

    def colour_of(cell):
        return screen.get_at([round(each) for each in camera.centre(cell) - (0, camera.unit / 5)])

    floor = colour_of(Cell(10, 6))
    wall, box = (colour_of(next(scene.game.level.cells(symbol))) for symbol in "#$")
    assert floor == screen.get_at((200, 10)) == pygame.Color(theme.BLACK)
    assert min(contrast(box, floor), contrast(wall, box)) >= 3


def test_high_contrast_leaves_no_part_of_the_title_unpainted(user):
    user.app.settings.high_contrast = user.app.settings.reduced_motion = True
    canvas = Canvas(pygame.Surface((640, 360)), Legibility(high_contrast=True))
    canvas.surface.fill("magenta")
    TitleScene(user.app).draw(canvas)
    assert not pygame.mask.from_threshold(canvas.surface, (255, 0, 255), (1, 1, 1)).count()
