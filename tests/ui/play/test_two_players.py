"""The result box, for two."""

from warehouse import read_level
from warehouse.modes import run_of
from warehouse.modes.start import level_run
from warehouse.ui.play.player_card import rescue_prompt
from warehouse.ui.play.start import start
from warehouse.ui.play.team_cards import titles


def play_to_the_result(user, key):
    user.tap(key)
    user.wait(3, 0.25)
    assert user.screen == "Outcome"


def test_player_2_joins_and_drops_out_between_levels(user, easy_siege):
    user.resize(320, 180)
    start(user.app, run_of("siege/02", players=1))
    for label, players in (("Player 2: join in", 2), ("Player 2: drop out", 1)):
        play_to_the_result(user, "d")
        user.choose(label)
        user.tap("return")
        assert len(user.scene.game.stage.players) == user.app.players == players


def test_a_rescue_is_asked_for_and_earns_a_title_and_a_click_takes_a_loss_back(user):
    user.resize(320, 180)
    level = read_level("format: 2\nplayers: 2\nlives: 1\ndelay: 9999\n\n.@.&M.\n.M....")
    start(user.app, level_run(level))
    game = user.scene.game
    user.tap("right")
    user.wait(0.25, 0.25)
    assert rescue_prompt(game.stage).startswith("Player 2 is down")
    user.tap("d")
    user.wait(4.5, 0.25)
    user.tap("right")
    play_to_the_result(user, "z")
    assert [titles(game.teamwork, seat) for seat in (0, 1)] == [
        ["Roadside Assistance"],
        ["Monsters' Favourite"],
    ]
    user.click((640, user.scene.body.top + 148))
    assert not game.is_over
