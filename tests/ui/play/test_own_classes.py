"""A programmer's own driver and goal, in the window."""

from unittest.mock import Mock

import pytest

from warehouse import ComputerPlayer, Direction, Goal, Move, read_level
from warehouse.gameplay.stars import stars
from warehouse.modes import SingleLevelMode
from warehouse.rules import State
from warehouse.ui import launch
from warehouse.ui.play.start import start


class EastPlayer(ComputerPlayer):
    def choose_direction(self, stage):
        return Direction.E if stage.tick % 2 else None


@pytest.fixture
def watch(user, monkeypatch):
    monkeypatch.setattr(launch, "_run", lambda open_scene: open_scene(user.app))
    launch.play_level(read_level("delay: 999\n@.......F\n........."), EastPlayer)
    return user.scene.game


def test_a_computer_player_starts_by_itself_ignores_the_keys_and_earns_nothing(user, watch):
    user.tap("s")
    user.click((300, 400))
    user.wait(3, 0.25)
    assert (user.scene.title, watch.stage.rows()[0]) == ("Cleared!", "........@")
    assert watch.recording().simulate().state is State.WON
    user.leave()
    profile = user.app.profile
    assert (profile.results(), profile.saved_games(), profile.last_game) == ({}, [], None)


def test_its_game_can_be_paused_rewound_and_restarted(user, watch):
    user.wait(1)
    user.tap("escape")
    tick = watch.stage.tick
    user.wait(1, 0.25)
    assert watch.stage.tick == tick
    user.tap("escape", "u")
    assert watch.stage.tick < tick
    user.tap("r")
    user.wait(3, 0.25)
    assert user.scene.title == "Cleared!"


def test_a_level_won_by_an_own_goal_shows_as_won(user):
    class Escape(Goal):
        """Get out."""

        def is_won(self, stage):
            return (2, 0) in stage.player_cells()

    game = start(user.app, SingleLevelMode(read_level("@..#M"))).game
    game.stage.goal = Escape()
    user.scene.pace.guide(side := Mock(), Mock())
    side.say.assert_called_once_with("Get out. Drive to begin.")
    user.keep_tapping("d", 0.4)
    user.wait(2, 0.25)
    assert (user.scene.title, stars(game.level, game.stage)) == ("Cleared!", (True,) * 3)


def test_after_an_error_in_a_hook_the_game_waits_at_its_last_whole_tick(user, watch, monkeypatch):
    user.wait(0.45)
    scene, rows = user.scene, watch.stage.rows()
    monkeypatch.setattr(
        type(watch.stage.goal), "is_won", lambda _, it: 1 / ("@" in it.rows()[0]) < 0
    )
    with pytest.raises(ZeroDivisionError):
        watch.step((Move(Direction.S),))
    scene.recover()
    assert (user.screen, scene.view.stage.rows()) == ("Pause", rows)
