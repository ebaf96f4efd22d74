"""Where the window opens."""

import pytest
from pygame import Rect

from warehouse.ui.shell.window import Borders, Display, place_for

BORDERS = Borders(top=31, left=8, bottom=8, right=8)
MAIN, TO_THE_LEFT = Display(Rect(0, 0, 1920, 1040)), Display(Rect(-1280, 0, 1280, 1024))


@pytest.mark.parametrize(
    ("display", "size"),
    [
        (MAIN, (1280, 720)),
        (Display(Rect(0, 0, 1366, 728)), (1225, 689)),
        (Display(Rect(0, 0, 2560, 1380), scale=1.5), (1920, 1080)),
        (Display(Rect(0, 60, 1920, 1020), scale=1.5), (1744, 981)),
    ],
)
def test_the_first_window_follows_the_scale_and_fits_with_its_borders(display, size):
    place = place_for(None, [display], BORDERS)
    assert place.size == size
    assert display.room(BORDERS).contains(place)


@pytest.mark.parametrize(
    ("remembered", "place"),
    [
        ((100, 200, 800, 500), (100, 200, 800, 500)),
        ((-1000, 200, 800, 500), (-1000, 200, 800, 500)),
        ((100, 0, 800, 500), (100, 31, 800, 500)),
        ((5000, 200, 800, 500), (1112, 200, 800, 500)),
        ((0, 0, 3840, 2160), (8, 31, 1904, 1001)),
        ((100, 200, 1, -5), (100, 200, 320, 180)),
    ],
)
def test_a_remembered_place_is_kept_as_far_as_the_displays_allow(remembered, place):
    assert place_for(Rect(remembered), [MAIN, TO_THE_LEFT], BORDERS) == place
