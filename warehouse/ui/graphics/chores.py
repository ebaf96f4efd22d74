"""Drawing that can wait for the time between two frames.

Each list of chores has an owner, and is forgotten with it, so no chore may keep its owner alive.
"""

from collections import deque
from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

Chore = Callable[[], object]
"""A few milliseconds of work."""

_lists: WeakKeyDictionary[object, deque[Chore]] = WeakKeyDictionary()


def plan(owner: object, chores: Iterable[Chore]) -> None:
    """Give an owner a new list."""
    _lists[owner] = deque(chores)


def finish(owner: object) -> None:
    while chores := _lists.get(owner):
        chores.popleft()()


def do_one() -> bool:
    """Do a chore, from the newest list first, and say whether there was any."""
    for chores in reversed([*_lists.values()]):
        if chores:
            chores.popleft()()
            return True
    return False
