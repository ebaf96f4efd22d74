"""Things that mean something different do not differ in colour alone."""

import pygame
import pytest

from tests.ui.board.test_icons import SIDE, likest
from warehouse.ui.graphics import art

pytestmark = pytest.mark.usefixtures("user")


@pytest.mark.parametrize(
    "icons", [("box", "sticky_box"), art.SEAT_ICONS, ("star", "star_assisted", "star_empty")]
)
def test_they_are_told_apart_in_greyscale_at_24_pixels(icons):
    assert likest(dict(enumerate(icons)))[0] > 38


def test_each_forklift_has_its_own_outline():
    one, other = (pygame.mask.from_surface(art.icon(icon, SIDE)) for icon in art.SEAT_ICONS)
    assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 40
