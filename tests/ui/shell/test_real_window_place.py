"""The real window, under a real window manager."""

import os
import re
import subprocess
from contextlib import closing

import pytest

from tests.real_window import Game, needs, virtual_screen, wait_for
from tests.sweeps import slow
from warehouse.profile import Profile

pytestmark = needs("Xvfb", "xdotool", "openbox", "wmctrl", "xwininfo")
SCREEN = (0, 0, 1366, 768)


@pytest.fixture
def desktop():
    with virtual_screen("1366x768") as display:
        env, quiet = os.environ | {"DISPLAY": display}, subprocess.DEVNULL
        with subprocess.Popen(["openbox"], env=env, stdout=quiet, stderr=quiet) as manager:
            wait_for(lambda: subprocess.run(["wmctrl", "-m"], env=env, capture_output=True).stdout)
            yield display
            manager.terminate()


def place(game):
    told = game.run("xwininfo", "-id", game.window)
    return tuple(map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", told)))


def remembered():
    with closing(Profile.open()) as profile:
        return profile.settings


def go_full_screen_and_back(game):
    before = place(game)
    game.tap("F11")
    wait_for(lambda: remembered().full_screen and place(game) == SCREEN)
    game.tap("alt+Return")
    wait_for(lambda: not remembered().full_screen and place(game) == before)


def maximise(game, how):
    game.run("wmctrl", "-ir", game.window, "-b", f"{how},maximized_vert,maximized_horz")
    wait_for(lambda: remembered().maximised == (how == "add"))
    return place(game)


def move(game):
    game.xdotool("windowsize", game.window, 800, 500, "windowmove", game.window, 100, 120)
    wait_for(lambda: place(game)[2:] == (800, 500) and tuple(remembered().window) == place(game))
    return place(game)


@slow
def test_the_window_comes_back_as_it_was_from_full_screen_and_at_the_next_start(desktop, home):
    with Game(desktop, home) as game:
        go_full_screen_and_back(game)
        moved, maximised = move(game), maximise(game, "add")
        go_full_screen_and_back(game)
        assert game.close() == ""
    with Game(desktop, home) as game:
        wait_for(lambda: place(game) == maximised)
        assert maximise(game, "remove") == moved


@slow
def test_a_window_manager_s_own_full_screen_is_not_remembered(desktop, home):
    with Game(desktop, home) as game:
        moved = move(game)
        game.run("wmctrl", "-ir", game.window, "-b", "add,fullscreen")
        wait_for(lambda: place(game) == SCREEN)
        for is_muted in (True, False, True):  # Each takes a frame, and saves the settings.
            game.tap("F10")
            wait_for(lambda is_muted=is_muted: remembered().muted == is_muted)
        assert game.close() == ""
    assert (tuple(remembered().window), remembered().maximised) == (moved, False)


def test_full_screen_needs_no_window_manager(home):
    with virtual_screen("1366x768") as display, Game(display, home) as game:
        go_full_screen_and_back(game)
