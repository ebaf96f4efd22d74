"""The first hint gives a puzzle's idea, and the second a move."""

from tests.ui.test_play import TURNS, play
from warehouse.levels.packs import all_packs
from warehouse.modes import run_of
from warehouse.ui.play.start import start

IDEAS = all_packs()["puzzles"].ideas


def open_puzzle(user):
    return start(user.app, run_of("puzzles/01", 1))


def test_the_first_hint_gives_the_idea_and_is_not_help(user):
    scene = open_puzzle(user)
    assert scene.tip == scene.game.level.tip
    user.tap("h")
    user.wait(0.2)
    assert IDEAS["puzzles/01"] in scene.tip
    assert (scene.hint, scene.score.is_assisted) == (None, False)


def test_the_second_hint_gives_a_move_and_is_help(user):
    scene = open_puzzle(user)
    user.tap("h", "h")
    user.wait(0.2)
    assert scene.hint.advice.turn == scene.game.level.moves[0]
    assert scene.score.is_assisted
    assert IDEAS["puzzles/01"] in scene.tip


def test_a_held_key_gives_only_the_idea(user):
    scene = open_puzzle(user)
    user.down("h")
    user.wait(2)
    assert (scene.hint, scene.score.is_assisted) == (None, False)


def test_the_idea_stays_through_moves_and_a_restart(user):
    first = open_puzzle(user)
    user.tap("h", "left", "r")
    assert user.scene is not first
    assert IDEAS["puzzles/01"] in user.scene.tip


def test_the_next_puzzle_keeps_its_idea_to_itself(user):
    open_puzzle(user)
    user.tap("h", "z", "z", "q")
    user.wait(3)
    user.choose("Next puzzle")
    assert user.scene.tip == user.scene.game.level.tip
    user.tap("h")
    assert IDEAS["puzzles/02"] in user.scene.tip


def test_a_level_with_no_idea_gives_a_move_at_once(user):
    play(user, TURNS + "@F")
    user.tap("h")
    user.wait(0.2)
    assert user.scene.hint.advice.turn
    assert user.scene.score.is_assisted
