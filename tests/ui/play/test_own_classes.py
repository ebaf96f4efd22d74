"""A programmer's own driver and goal, in the window."""

import pytest

from warehouse import ComputerPlayer, Direction, read_level
from warehouse.rules import State
from warehouse.ui import launch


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
