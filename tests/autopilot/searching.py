"""Running a search to its end, and checking its line."""

from warehouse.autopilot.search import Search
from warehouse.levels import read_level
from warehouse.rules import EventKind, State

MOST_PAUSES = 200_000  # A bound on work, where one on time would depend on the machine.


def stage_of(text):
    return read_level(text).build()


def finish(search, pauses=MOST_PAUSES):
    for _ in range(pauses):
        if search.is_done:
            break
        search.work(0)
    return search.moves


def solve(stage, seconds):
    """Return a line that wins `stage` and loses no life, or None if none is found in time."""
    search = Search(stage)
    search.work(seconds)
    return search.moves


def win(stage, pace=2, seed=0):
    """Search a stage, play the line on it, and check that it wins cleanly."""
    moves = finish(Search(stage, pace, seed))
    assert moves
    events = [event for turn in moves for event in stage.step(*turn)]
    assert stage.state is State.WON
    assert EventKind.HURT not in {event.kind for event in events}
    return moves


def fates(stage):
    return [kill.cause for kill in stage.kills]
