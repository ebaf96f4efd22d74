"""The first hint gives a puzzle's idea, and the second a move."""

from unittest.mock import patch

from tests.ui.test_play import TURNS, play
from warehouse.levels.packs import all_packs
from warehouse.modes import mode_of
from warehouse.ui.play.start import start
from warehouse.ui.widgets.sidebar import Sidebar

IDEAS = all_packs()["puzzles"].ideas


def open_puzzle(user):
    return start(user.app, mode_of("puzzles/01", 1))


def shows_idea(user, level_id):
    said = []
    with patch.object(Sidebar, "say", lambda side, text, *_: said.append(text)):
        user.app.draw()
    return said == [IDEAS[level_id]]


def test_the_first_hint_gives_the_idea_and_only_the_second_is_help(user):
    scene = open_puzzle(user)
    assert not shows_idea(user, "puzzles/01")
    user.tap("h")
    user.wait(0.2)
    assert shows_idea(user, "puzzles/01")
    assert not scene.session.score.assisted
    user.tap("h")
    user.wait(0.2)
    assert scene.pace.hint.advice.turn == scene.game.level.moves[0]
    assert scene.session.score.assisted


def test_a_held_key_gives_only_the_idea(user):
    scene = open_puzzle(user)
    user.down("h")
    user.wait(2)
    assert (scene.pace.hint, scene.session.score.assisted) == (None, False)


def test_the_idea_stays_through_moves_and_a_restart(user):
    first = open_puzzle(user)
    user.tap("h", "left", "r")
    assert user.scene is not first
    assert shows_idea(user, "puzzles/01")


def test_the_next_puzzle_keeps_its_idea_to_itself(user):
    open_puzzle(user)
    user.tap("h", "z", "z", "q")
    user.wait(3)
    user.choose("Next puzzle")
    assert not shows_idea(user, "puzzles/02")
    user.tap("h")
    assert shows_idea(user, "puzzles/02")


def test_a_level_with_no_idea_gives_a_move_at_once(user):
    play(user, TURNS + "@F")
    user.tap("h")
    user.wait(0.2)
    assert user.scene.pace.hint.advice.turn
    assert user.scene.session.score.assisted
