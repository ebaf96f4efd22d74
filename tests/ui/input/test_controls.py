"""Rebinding keys in two copies of the game at once."""

import pytest

from tests.user import User
from warehouse.ui.input.controls import JOBS


def rebind(user, usual, key):
    user.app.controls.rebind(usual, key)
    user.app.apply_settings()


def test_one_key_given_to_two_jobs_keeps_the_newer_and_says_so(user):
    with User() as other:
        rebind(other, "w", "i")
        rebind(other, "q", "o")
    rebind(user, "down", "i")
    assert list(user.app.toasts.waiting) == ["Keys clashed, so player 1's up is back on W."]
    user.app.close()
    with User() as later:
        assert later.app.settings.keys == {"q": "o", "down": "i"}
        assert not later.app.toasts.waiting


@pytest.mark.parametrize(
    "stored",
    [{"w": "a"}, {"w": "escape"}, {"w": ""}, {"w": "\0"}, {"w": "i", "t": "w", "a": "i", "s": "a"}],
)
def test_stored_keys_that_cannot_stand_are_dropped_at_the_start(user, stored):
    user.app.settings.keys = stored
    user.app.profile.save_settings()
    with User() as later:
        assert "back on W" in later.app.toasts.waiting[0]
        assert later.app.controls.key_for("w") == "w"
        assert len(later.app.controls.keys_with_jobs()) == len(JOBS)


def test_two_keys_that_were_swapped_stand(user):
    user.app.settings.keys = {"w": "s", "s": "w"}
    assert user.app.controls.drop_clashes() == []
