"""Coming back to a game, as a player does."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from tests.modes.playing import win
from tests.user import User
from warehouse import read_level
from warehouse.modes import Session, mode_of
from warehouse.profile import Profile
from warehouse.ui import launch
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start


def at_the_title(user):
    user.resize(320, 180)
    user.app.push(TitleScene(user.app))
    return user


def begin(user, level_id="campaign/01"):
    game = start(user.app, mode_of(level_id, 1)).game
    user.tap("d")
    user.wait(0.5, 0.25)
    user.tap("s", "escape")
    return game


def test_enter_continues_a_game_whose_window_was_closed(user):
    game = begin(at_the_title(user))
    assert [button.label for button in user.scene.menu.buttons[-2:]] == [
        "Save and exit to menu",
        "Save and exit to desktop",
    ]
    user.send(pygame.QUIT)
    with User() as later:
        first = at_the_title(later).scene.menu.focused
        assert (first.label, first.words) == ("Continue", "Day Shift: Level 1 of 30")
        later.tap("return")
        assert later.screen == "Pause"
        assert later.app.scenes[1].game.recording() == game.recording()


def test_the_same_mode_offers_its_saved_game_and_another_does_not(user):
    at_the_title(user)
    game = begin(user)
    user.leave()
    begin(user, "puzzles/01")
    user.leave()
    start(user.app, mode_of("campaign/02", 1))
    user.choose("Continue it")
    assert user.app.scenes[1].game.turns == game.turns
    user.leave()
    user.choose("Saved games")
    user.choose("Discard")
    user.choose("Discard it")
    assert [saved.title for saved in user.app.profile.saved_games()] == ["Puzzles"]


def test_a_game_that_another_copy_has_ended_is_not_brought_back(user):
    begin(at_the_title(user))
    user.leave()
    with closing(Profile.open()) as other:
        other.discard_game(*other.saved_games())
    user.tap("return")
    assert "another window" in user.scene.message
    user.tap("return")
    assert user.scene.menu.focused.label == "Play"


@pytest.mark.parametrize(("answer", "left"), [("Keep it", 1), ("Discard it", 0)])
def test_a_damaged_game_goes_only_if_the_player_says_so(user, home, answer, left):
    begin(at_the_title(user))
    user.leave()
    with closing(sqlite3.connect(home / "profile.sqlite")) as database, database:
        database.execute("UPDATE saved_games SET state = replace(state, '0', '9')")
    user.tap("return")
    assert user.scene.message == "This saved game is damaged."
    user.choose(answer)
    assert len(user.app.profile.saved_games()) == left


def test_a_replay_is_taken_over_where_it_stands_and_earns_nothing(user):
    user.app.push(ReplayScene(user.app, read_level("moves: E*8\n@.......F")))
    user.tap(*["right"] * 7, "return")
    assert user.scene.game.stage.rows() == [".......@F"]
    user.tap("d")
    user.wait(2, 0.25)
    user.choose("Exit to replay")
    assert (user.screen, user.app.profile.results()) == ("ReplayScene", {})


def test_taking_over_a_replay_discards_no_earlier_practice(user):
    user.app.push(ReplayScene(user.app, read_level("moves: E*8\n@.......F")))
    for _ in range(2):
        user.tap("return")
        user.tap("d", "escape")
        user.leave()
    assert len(user.app.profile.saved_games()) == 2


def test_games_from_the_command_line_push_out_no_other(user, monkeypatch):
    monkeypatch.setattr(launch, "_run", lambda open_scene: open_scene(user.app))
    win(Session(user.app.profile, mode_of("campaign/01", 1)))
    for number in range(5, 10):
        launch.play(mode_of(f"campaign/0{number}", 1))
        user.tap("d")
        user.app.quit()
    assert [saved.detail[6] for saved in user.app.profile.saved_games()] == list("987652")
