"""The cache of pictures is bounded, by an amount that suits the window."""

import pytest
from pygame import Surface

from warehouse.ui.graphics.cache import cached


@pytest.fixture
def blank():
    return cached(lambda side, number: Surface((side, side)))


@pytest.mark.parametrize(("window", "is_kept"), [((1280, 720), False), ((3840, 2160), True)])
def test_a_larger_window_keeps_more_pictures(user, blank, window, is_kept):
    user.resize(*window)
    pictures = [blank(2000, number) for number in range(4)]
    assert (blank(2000, 0) is pictures[0]) == is_kept


def test_a_picture_that_is_drawn_in_every_frame_is_never_made_again(user, blank):
    box = blank(40, 0)
    for number in range(200):
        blank(500, number)
        assert blank(40, 0) is box
