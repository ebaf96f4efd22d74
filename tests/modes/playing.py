"""Short ways to play a session with no window."""

import threading

from warehouse.autopilot.search import TIME_LIMIT, solve
from warehouse.levels.moves import read_moves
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
