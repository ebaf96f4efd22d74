"""The map of the warehouse."""

import pygame
import pytest

from warehouse.levels import write_level
from warehouse.levels.catalog import built_in
from warehouse.profile import Result
from warehouse.ui.home.map import MapScene


@pytest.fixture
def open_map(user, easy_siege):
    def open_map(*won):
        for number in won:
            level_id = f"siege/{number:02}"
            replay = write_level(built_in(level_id))
            user.app.profile.record_result(level_id, Result(2, 50, 1, False, replay))
        user.resize(320, 180)
        user.app.push(MapScene(user.app, easy_siege))

    return open_map


def focus(user):
    return user.scene.menu.focused.label


def test_the_arrows_follow_the_route_there_and_back(user, open_map):
    open_map()
    visited = [focus(user)]
    for key in ["right"] * 18 + ["left"] * 11:
        user.tap(key)
        visited.append(focus(user))
    assert visited == [str(number) for number in range(1, 31)]
    user.tap("left", *["right"] * 11, "up")
    assert focus(user) == "18"


def test_it_opens_at_the_way_on_and_follows_it_after_a_win(user, open_map):
    open_map(1, 2, 9)
    assert focus(user) == "3"
    user.tap("return", "d")
    user.wait(2.5, 0.25)
    user.leave()
    assert focus(user) == "4"


def test_a_gamepad_and_a_mouse_choose_a_level(user, open_map):
    open_map()
    for button in (14, 0):  # Right, A.
        user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
        user.send(pygame.JOYBUTTONUP, instance_id=0, button=button)
    assert user.scene.game.level.title == "Easy 02"
    user.app.pop()
    user.app.players = 2
    user.click(user.scene.menu.buttons[21].rect.center)
    assert (user.scene.game.level.title, len(user.scene.steering.drivers)) == ("Easy 22", 2)


def test_a_best_win_can_be_watched(user, open_map):
    open_map(1)
    user.tap("v")
    assert user.screen == "MapScene"
    user.tap("left", "v")
    assert user.scene.level.title == "Easy 01"
    user.tap("escape")
    user.click(user.scene.menu.focused.rect.center, pygame.BUTTON_RIGHT)
    assert user.screen == "ReplayScene"


def test_the_ending_can_be_seen_again_once_the_last_level_is_won(user, open_map):
    open_map()
    assert "The ending" not in [button.label for button in user.scene.menu.buttons]
    open_map(*range(1, 31))
    user.choose("The ending")
    assert user.screen == "Ending"


def test_a_win_on_an_old_map_can_be_watched_beside_the_record(user, open_map, monkeypatch):
    old = Result(3, 50, 1, False, "title: Old\n@M", is_outdated=True)
    monkeypatch.setattr(user.app.profile, "outdated_results", lambda: {"siege/01": old})
    for won, key, title in [((), "v", "Old"), ((1,), "v", "Easy 01"), ((), "o", "Old")]:
        open_map(*won)
        user.scene.menu.focused = user.scene.menu.buttons[0]
        user.tap(key)
        assert user.scene.level.title == title
