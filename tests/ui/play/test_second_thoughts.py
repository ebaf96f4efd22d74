"""A slip of the finger costs nothing: restarts are undone, and ending a run asks first."""

import pytest

from tests.modes.playing import winning_moves
from warehouse import read_level
from warehouse.modes import SingleLevelMode, mode_of
from warehouse.modes.high_scores import rename
from warehouse.profile import Score
from warehouse.rules import Cause, State
from warehouse.ui.play.start import start

PACES = pytest.mark.parametrize("pace", ["", "turn-based: yes\n"], ids=["real time", "by turns"])


def win(user):
    for turn in winning_moves(user.scene.game.level):
        user.scene.show(user.scene.game.step(turn))
    user.wait(2, 0.25)


def lose(user):
    user.scene.game.step(())
    user.scene.game.stage.state = State.LOST
    user.scene.show([])
    user.wait(2, 0.25)


@PACES
@pytest.mark.parametrize("restarts", [1, 3])
def test_undo_takes_a_restart_back_and_is_no_help(user, pace, restarts):
    game = start(user.app, SingleLevelMode(read_level(pace + "@....."))).game
    user.tap("d", *["r"] * restarts)
    assert user.scene.game.stage.rows() == ["@....."]
    user.tap("u")
    assert (user.scene.game, game.stage.rows()) == (game, [".@...."])
    assert not user.scene.session.score.assisted
    user.tap("d")
    user.wait(0.2)
    assert game.stage.rows() == ["..@..."]


@PACES
def test_undo_reaches_the_old_try_through_a_stray_move_but_not_while_held(user, pace):
    game = start(user.app, SingleLevelMode(read_level(pace + "@....."))).game
    user.tap("d", "r", "d")
    user.down("u")
    user.wait(1)
    user.up("u")
    assert user.scene.game is not game
    user.tap("u")
    assert user.scene.game is game


@PACES
def test_a_restart_after_a_loss_is_taken_back_and_then_the_loss(user, pace):
    game = start(user.app, SingleLevelMode(read_level(pace + "lives: 1\ndelay: 99\n@M"))).game
    user.tap("d")
    user.wait(2, 0.25)
    user.tap("r", "u")
    assert (user.scene.game, game.stage.state) == (game, "lost")
    user.tap("u")
    assert game.stage.state == "playing"


def test_escape_leaves_at_once(user):
    start(user.app, mode_of("campaign/01", 1))
    lose(user)
    user.tap("escape")
    assert not user.app.scenes


def test_r_asks_before_it_gives_up_a_lost_endless_run(user):
    start(user.app, mode_of("endless/1", 1, 42))
    win(user)
    user.choose("Next stage")
    lose(user)
    user.tap("r")
    assert user.scene.title == "End this run?"
    user.tap("escape")
    user.wait(0.1)
    assert (user.screen, user.app.scenes[0].session.score.banked > 0) == ("Outcome", True)


def test_r_in_the_pause_menu_asks_too(user):
    game = start(user.app, mode_of("campaign/01", 1)).game
    user.tap("escape", "r")
    assert user.scene.menu.focused.label == "Restart"
    user.tap("r")
    assert user.scene.game is not game


@pytest.mark.parametrize(("typed", "name"), [("Bo b", "Bo b"), ("  ", "Driver")])
def test_a_name_is_asked_for_only_once(user, typed, name):
    start(user.app, mode_of("puzzles/44", 1))
    win(user)
    user.leave()
    user.type(typed)
    user.tap("return")
    start(user.app, mode_of("campaign/30", 1))
    win(user)
    user.leave()
    assert not user.app.scenes
    tables = map(user.app.profile.top_ten, ("puzzles", "campaign"))
    assert [score.name for (score,) in tables] == [name, name]


@pytest.mark.parametrize("level_id", ["classic", "campaign/01", "overtime/1"])
@pytest.mark.parametrize("key", ["return", "r", "escape"])
def test_a_first_game_over_asks_for_no_name(user, level_id, key):
    scene = start(user.app, mode_of(level_id, 1, 3 if level_id != "campaign/01" else None))
    scene.game.stage.monsters[0].die(scene.game.stage, Cause.TRAPPED)
    lose(user)
    assert scene.session.line.needs_name
    user.tap(key)
    assert [type(each) for each in user.app.scenes] == [type(scene)] * (key != "escape")


def test_a_name_that_is_given_later_goes_on_the_earlier_scores(user):
    user.app.profile.add_score("classic", Score("Driver", 50))
    rename(user.app.profile, "Ann")
    rename(user.app.profile, "Bob")
    assert user.app.profile.top_ten("classic")[0].name == "Ann"
