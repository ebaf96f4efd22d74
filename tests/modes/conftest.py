"""A profile for sessions to save in."""

from contextlib import closing

import pytest

from warehouse.profile import Profile


@pytest.fixture
def profile():
    with closing(Profile.open()) as profile:
        yield profile
