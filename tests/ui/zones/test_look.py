"""What the zones look like, by their pixels."""

from itertools import combinations
from math import dist

import pygame
import pytest
from pygame import Rect, Surface, Vector2

from warehouse import read_level
from warehouse.levels import Level
from warehouse.profile import Settings
from warehouse.rules import Cell
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import ZONES, picture_of
from warehouse.ui.zones.walls import paint_walls

pytestmark = pytest.mark.usefixtures("user")
every_zone = pytest.mark.parametrize("zone", ZONES.values(), ids=ZONES)
UNPAINTED = (255, 0, 255)
ROOM = ("." * 15,) * 2 + ("..#.$.~" + "." * 8,) + ("." * 15,) * 5 + ("." * 12 + "@..",)
WALL, BOX, ICE, FLOOR = Cell(2, 2), Cell(4, 2), Cell(6, 2), Cell(3, 4)


class Screen:
    """A board in its zone, beside a sidebar."""

    def __init__(self, zone, rows=ROOM, size=(640, 360), **settings):
        self.canvas = Canvas(Surface(size).convert())
        self.view = BoardView(Level(rows).build(), Settings(**settings), zone=zone)
        self.side = None

    def draw(self, after=0):
        self.canvas.surface.fill(UNPAINTED)
        self.view.update(after)
        self.side = Sidebar(self.canvas, zone=self.view.zone)
        self.view.draw(self.canvas, self.side.field, scenery=self.side.scenery)
        return self

    def colour(self, pixels):
        return pygame.transform.average_color(self.canvas.surface, pixels)[:3]

    def colour_of(self, cell):
        square = Rect(0, 0, *[self.view.camera.size(0.7)] * 2)
        square.center = self.view.camera.centre(cell)
        return self.colour(square)

    def above_board(self):
        return pixels_of(self.canvas.surface.subsurface(0, 0, 480, self.view.camera.view.top - 9))


def pixels_of(surface):
    return pygame.image.tobytes(surface, "RGB")


def luminance(colour):
    red, green, blue = ((part / 255) ** 2.2 for part in pygame.Color(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@every_zone
def test_a_zone_has_all_its_pictures(zone):
    moving = {ornament.picture for ornament in zone.on_back_wall + zone.on_floor}
    still = {"floor", "light", "wall", "trim", "back_wall", "yard"}
    assert {path.stem for path in (art.ICONS / "zones" / zone.key).iterdir()} == moving | still


@pytest.mark.parametrize("size", [(640, 360), (533, 400), (860, 240), (300, 520), (40, 30)])
@pytest.mark.parametrize("across, down", [(1, 1), (5, 3), (20, 20), (60, 2), (200, 200)])
def test_a_zone_fills_any_window_round_any_board(size, across, down):
    rows = ("@".ljust(across, "."), *["." * across] * (down - 1))
    surface = Screen(ZONES["basement"], rows, size).draw(after=0.1).canvas.surface
    assert not pygame.mask.from_threshold(surface, UNPAINTED, (1, 1, 1)).count()


def test_the_zones_differ_plainly_in_colour():
    colours = [Screen(zone).draw().colour(Rect(0, 0, 640, 360)) for zone in ZONES.values()]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 20


@every_zone
def test_boxes_walls_and_ice_stand_out_from_the_floor(zone):
    screen = Screen(zone).draw()
    for one, other in combinations((WALL, BOX, ICE, FLOOR), 2):
        assert dist(screen.colour_of(one), screen.colour_of(other)) > 25, (one, other)


@every_zone
def test_text_can_be_read_in_the_strip_and_the_sidebar(zone):
    screen = Screen(zone).draw()
    strip = screen.colour(screen.canvas.pixels(screen.side.strip))
    for ground in (strip, zone.panel, zone.card):
        assert min(contrast(ground, ink) for ink in (theme.MUTED, zone.accent)) > 4.5


def test_headlamps_light_the_way_ahead_and_not_the_way_back():
    rows = (*["." * 15] * 4, "." * 7 + "@" + "." * 7, *["." * 15] * 4)
    dark, lit = (Screen(z, rows).draw() for z in (ZONES["basement"], ZONES["basement"].lit()))
    ahead, behind = Cell(7, 1), Cell(7, 8)
    assert luminance(dark.colour_of(ahead)) > 0.8 * luminance(lit.colour_of(ahead))
    assert luminance(dark.colour_of(behind)) < 0.4 * luminance(lit.colour_of(behind))


@every_zone
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_scenery_moves_unless_motion_is_reduced(zone, reduced_motion):
    screen = Screen(zone, reduced_motion=reduced_motion)
    assert (screen.draw().above_board() == screen.draw(after=0.7).above_board()) == reduced_motion


def walls(*cells):
    surface = Surface((120, 120)).convert()
    surface.fill("white")
    paint_walls(surface, ZONES["vault"], frozenset(cells), Vector2(), 40)
    return surface


def test_walls_join_side_by_side_but_not_corner_to_corner():
    outline, right_edge = pygame.Color(ZONES["vault"].panel), (39, 12)
    assert walls((0, 0)).get_at(right_edge) == outline
    assert walls((0, 0), (1, 1)).get_at(right_edge) == outline
    assert walls((0, 0), (1, 0)).get_at(right_edge) != outline


def test_only_the_nearest_wall_of_a_run_has_a_front_face_and_a_shadow_before_it():
    face, alone, run = Rect(6, 28, 28, 8), walls((0, 0)), walls((0, 0), (0, 1))
    assert pixels_of(run.subsurface(face)) != pixels_of(alone.subsurface(face))
    assert luminance(run.get_at((20, 81))) < 0.6 < luminance(run.get_at((20, 100)))


@every_zone
def test_a_thumbnail_shows_its_zone_and_its_special_floors(zone):
    picture = thumbnail_of(read_level(f"format: 2\nzone: {zone.key}\n\n.~@$M"), 100, 20)
    assert dist(picture.get_at((10, 10)), pygame.Color(zone.floor)) < 6
    assert dist(picture.get_at((30, 10)), pygame.Color(zone.floor)) > 30


@pytest.mark.parametrize("size", [(1, 1), (300, 20), (20, 300)])
def test_a_zones_picture_comes_in_any_shape(size):
    assert picture_of(ZONES["freezer"], *size).get_size() == size


def test_a_wall_has_no_seam_between_its_rows_at_any_size():
    """The Sorting Hall's walls are green on top and orange in front, so a seam would show."""
    cells = frozenset((x, y) for x in range(3) for y in range(3))
    for unit in range(20, 60):
        picture = Surface((3 * unit, 3 * unit))
        paint_walls(picture, ZONES["sorting-hall"], cells, Vector2(), unit)
        red_of_last_row, *_ = pygame.transform.average_color(picture, (unit, unit - 1, unit, 1))
        red_of_top, *_ = pygame.transform.average_color(picture, (unit, unit, unit, unit))
        assert red_of_last_row < red_of_top + 12, unit
