"""Work that waits for the time between frames."""

from functools import partial

import pytest

from warehouse.ui.graphics import chores


class Owner:
    """Anything that chores are done for."""


@pytest.fixture
def done():
    return []


def notes(done, *words):
    return [partial(done.append, word) for word in words]


def test_the_newest_list_comes_first(done):
    old, new = Owner(), Owner()
    chores.plan(old, notes(done, "old"))
    chores.plan(new, notes(done, "new 1", "new 2"))
    while len(done) < 3:
        chores.do_one()
    assert done == ["new 1", "new 2", "old"]


def test_chores_go_with_their_owner_or_when_it_has_a_new_list(done):
    kept, gone = Owner(), Owner()
    chores.plan(kept, notes(done, "first size"))
    chores.plan(kept, notes(done, "second size"))
    chores.plan(gone, notes(done, "gone"))
    del gone
    while chores.do_one():
        pass
    assert done == ["second size"]


def test_finishing_does_one_owners_chores_alone(done):
    wanted, other = Owner(), Owner()
    chores.plan(wanted, notes(done, 1, 2))
    chores.plan(other, notes(done, 3))
    chores.finish(wanted)
    assert done == [1, 2]


def test_the_app_does_one_chore_even_with_no_time_to_spare(user, done):
    owner = Owner()
    user.app.speaker.music.volume = 0
    chores.plan(owner, notes(done, 1, 2, 3))
    user.app.do_chores(until=0)
    assert done == [1]
