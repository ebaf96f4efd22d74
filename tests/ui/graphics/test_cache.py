"""The store of pictures is bounded, by an amount that suits the window."""

import pytest
from pygame import Surface

from warehouse.ui.board.figures import block
from warehouse.ui.graphics.cache import PictureStore, store


@pytest.mark.parametrize(("window", "is_kept"), [((1280, 720), False), ((3840, 2160), True)])
def test_a_larger_window_keeps_more_pictures(user, window, is_kept):
    user.resize(*window)
    own = PictureStore()
    pictures = [own.fetch(key, lambda: Surface((2000, 2000))) for key in range(4)]
    assert (own.fetch(0, lambda: Surface((1, 1))) is pictures[0]) == is_kept


def test_a_block_that_is_drawn_in_every_frame_is_never_made_again(user):
    box = block("box", 40)
    for number in range(200):
        store.fetch(number, lambda: Surface((500, 500)))
        assert block("box", 40) is box


def test_a_picture_that_is_drawn_ahead_outlasts_those_of_an_earlier_screen(user):
    user.resize(1280, 720)
    own = PictureStore()
    for key in ("old", "older", "old", "older", "ahead", "new"):
        own.fetch(key, lambda: Surface((1900, 1900)))
    assert [key for key in ("old", "older", "ahead") if own.find(key)] == ["older", "ahead"]
