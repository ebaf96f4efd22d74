"""Short ways to play a session with no window."""

from contextlib import closing

from tests.autopilot.searching import solve
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels.moves import read_moves
from warehouse.modes import Session
from warehouse.modes.saved_game import SaveState
from warehouse.profile import Profile
from warehouse.rules import State


def play(session, turns):
    """Play some turns, or the words for them, and finish the game if that ends it."""
    for turn in read_moves(turns) if isinstance(turns, str) else turns:
        session.game.step(turn)
    if session.game.is_over:
        session.finish()


def autosave(session):
    session.autosave()


def kept():
    """Return the saved games as the next start would find them."""
    with closing(Profile.open()) as profile:
        return profile.saved_games()


def continued(profile, index=0):
    """Return a session that goes on with a saved game, by default the latest."""
    saved = kept()[index]
    state = SaveState.read(saved)
    session = Session(profile, state.mode, state.score, in_place_of=saved)
    session.replay(state.turns, state.begun)
    return session


def winning_moves(level):
    return level.moves or solve(level.build(), TIME_LIMIT)


def win(session):
    """Win the level from its start, and return the run's points."""
    play(session, winning_moves(session.game.level))
    assert session.game.stage.state is State.WON
    return session.points


def lose(session):
    play(session, ".")
    session.game.stage.state = State.LOST
    session.finish()
