"""The result box, for two."""

from tests.modes.playing import lose
from warehouse import read_level
from warehouse.modes import SingleLevelMode, mode_of
from warehouse.modes.overtime import OvertimeMode
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.hud import rescue_prompt
from warehouse.ui.play.pace import REWIND_TAP
from warehouse.ui.play.start import start
from warehouse.ui.play.team_card import title


def play_to_the_result(user, key):
    user.tap(key)
    user.wait(3, 0.25)
    assert user.screen == "Outcome"


def test_player_2_joins_and_drops_out_between_levels(user, easy_siege):
    user.resize(320, 180)
    start(user.app, mode_of("siege/02", players=1))
    for label, players in (("Player 2: join in", 2), ("Player 2: drop out", 1)):
        play_to_the_result(user, "d")
        user.choose(label)
        user.tap("return")
        assert len(user.scene.game.stage.players) == user.app.players == players


def test_a_rescue_is_asked_for_and_earns_a_title_and_a_click_takes_a_loss_back(user):
    user.resize(320, 180)
    level = read_level("format: 2\nplayers: 2\nlives: 1\ndelay: 9999\n\n.@.&M.\n.M....")
    start(user.app, SingleLevelMode(level))
    game = user.scene.game
    user.tap("right")
    user.wait(0.25, 0.25)
    assert rescue_prompt(game.stage).startswith("Player 2 is down")
    user.tap("d")
    user.wait(4.5, 0.25)
    user.tap("right")
    play_to_the_result(user, "z")
    titles = [title(game.teamwork, seat) for seat in (0, 1)]
    assert titles == ["Roadside Assistance", "Monsters' Favourite"]
    lost_at = game.stage.tick
    user.click(user.scene.menu.buttons[1].rect.center)
    user.wait(2, 0.25)
    assert not game.is_over
    assert lost_at - game.stage.tick <= REWIND_TAP


def test_the_end_of_a_run_for_two_says_who_did_what(user, monkeypatch):
    start(user.app, OvertimeMode(2, 7))
    lose(user.scene.session)
    user.wait(3, 0.5)
    written = []
    monkeypatch.setattr(Canvas, "text", lambda self, text, *_, **__: written.append(text))
    user.app.draw()
    assert user.screen == "RunSummary"
    assert {"Kills", "Rescues"} <= {*written}
