"""The store of pictures is bounded, by an amount that suits the window."""

import pytest
from pygame import Surface

from warehouse.ui.graphics.cache import PictureStore


@pytest.mark.parametrize(("window", "is_kept"), [((1280, 720), False), ((3840, 2160), True)])
def test_a_larger_window_keeps_more_pictures(user, window, is_kept):
    user.resize(*window)
    store = PictureStore()
    pictures = [store.fetch(key, lambda: Surface((2000, 2000))) for key in range(4)]
    assert (store.fetch(0, lambda: Surface((1, 1))) is pictures[0]) == is_kept
