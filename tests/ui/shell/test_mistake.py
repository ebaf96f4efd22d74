"""An error in a programmer's own class, while the window is open."""

import pytest

from tests.ui.shell.listener import Listener, listen
from warehouse import Monster, Stage, read_level
from warehouse.modes import SingleLevelMode
from warehouse.rules import KINDS
from warehouse.ui.editor import open_editor
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start


@pytest.fixture(autouse=True)
def kinds_for_one_test(monkeypatch):
    monkeypatch.setattr(KINDS, "maps", [{}, KINDS.maps[1]])


@pytest.fixture
def level():
    class ClumsyMonster(Monster):
        symbol, name = "7", "Clumsy"

        def steer(self, stage):
            return self.heading if stage.tick < 3 else 1 / 0

    return read_level("delay: 1\nmoves: .*9\n\n@....\n.....\n..7..")


def slip(*_):
    class Stray(Monster):
        def steer(self, stage):
            return stage.nowhere

    Stray().steer(Stage(1, 1))


def test_a_game_pauses_and_names_the_class_the_line_and_the_cause(user, level, capsys):
    start(user.app, SingleLevelMode(level))
    game = user.scene
    user.tap("space")
    user.wait(2)
    message = user.scene.message
    assert "ClumsyMonster.steer, test_mistake.py line 25: ZeroDivisionError" in message
    assert capsys.readouterr().err == f"{message}\n"
    user.tap("return")
    assert (user.screen, user.app.scenes[0], game.game.stage.tick) == ("Pause", game, 2)
    user.choose("Resume")
    user.tap("space")
    user.wait(2)
    assert user.scene.message == message


def test_a_replay_stops_and_can_be_left(user, level):
    listen(user)
    user.app.push(ReplayScene(user.app, level))
    user.wait(3)
    assert user.screen == "MistakeScene"
    user.tap("escape")
    user.wait(1)
    assert user.screen != "MistakeScene"


@pytest.mark.parametrize("hook", ["update", "draw", "autosave"])
def test_a_screen_that_fails_in_every_frame_says_so_once_and_still_hears_keys(user, hook):
    heard = listen(user, confirm_leaving=lambda leave: None, **{hook: slip})
    user.wait(2.5)
    assert "AttributeError" in user.scene.message
    user.tap("return")
    user.wait(2.5)
    user.tap("a")
    assert (type(user.scene), heard) == (Listener, ["a"])


def test_a_key_that_leads_to_the_error_shows_it_every_time(user):
    listen(user, press=slip)
    for _ in range(2):
        user.tap("a")
        assert user.screen == "MistakeScene"
        user.tap("escape")


def test_an_error_of_the_game_s_own_is_not_put_down_to_the_user(user):
    listen(user, update=lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        user.frame()


def test_the_editor_s_work_outlasts_an_error_in_a_test_play(user, level, tmp_path):
    (tmp_path / "level.txt").write_text("delay: 1\n\n@....\n.....\n..7..")
    open_editor(user.app, tmp_path / "level.txt")
    user.wait(0.5)
    editor = user.scene
    user.type("$")
    user.tap("down", "space")
    work = editor.draft.level.rows
    assert "$" in "".join(work)
    user.tap("f5", "space")
    user.wait(2)
    assert user.screen == "MistakeScene"
    user.tap("return")
    user.leave()
    assert (user.scene, editor.draft.level.rows) == (editor, work)


def test_a_game_that_cannot_be_drawn_is_closed(user):
    class FacelessMonster(Monster):
        symbol, name = "8", "Faceless"
        appearance = property(lambda self: 1 / 0 if is_broken else "")

    is_broken = False
    menu = listen(user)
    start(user.app, SingleLevelMode(read_level("@...8")))
    user.frame()
    is_broken = True
    user.wait(1)
    assert user.screen == "MistakeScene"
    user.tap("return")
    assert user.scene.heard is menu
