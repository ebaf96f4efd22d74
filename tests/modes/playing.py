"""Short ways to play a session with no window."""

import threading
from contextlib import closing

from warehouse.autopilot.search import TIME_LIMIT, solve
from warehouse.levels.moves import read_moves
from warehouse.modes import Session
from warehouse.modes.bookmark import Bookmark
from warehouse.profile import Profile
from warehouse.profile.background import THREAD_NAME
from warehouse.rules import State


def play(session, turns):
    """Play some turns, or the words for them, and finish the game if that ends it."""
    for turn in read_moves(turns) if isinstance(turns, str) else turns:
        session.game.step(turn)
    if session.game.is_over:
        session.finish()


def finish_writing():
    """Wait for whatever an autosave has begun."""
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join()


def autosave(session):
    session.autosave()
    finish_writing()


def kept():
    """Return the saved games as the next start would find them."""
    with closing(Profile.open()) as profile:
        return profile.saved_games()


def continued(profile):
    """Return a session that goes on with the latest saved game."""
    saved = kept()[0]
    bookmark = Bookmark.read(saved)
    session = Session(profile, bookmark.run, in_place_of=saved)
    list(session.resume(bookmark))
    finish_writing()
    return session


def winning_moves(level):
    return level.moves or solve(level.build(), TIME_LIMIT)


def win(session):
    """Win the level from its start, and return the run's points."""
    play(session, winning_moves(session.game.level))
    assert session.game.stage.state is State.WON
    return session.run.points(session.game.stage)


def lose(session):
    play(session, ".")
    session.game.stage.state = State.LOST
    session.finish()
