"""The real window, under a real window manager."""

import os
import re
import subprocess
from contextlib import closing

import pytest

from tests.real_window import Game, needs, virtual_screen, wait_for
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


def go_full_screen_and_back(game):
    before = place(game)
    game.tap("F11")
    wait_for(lambda: place(game) == SCREEN)
    game.tap("alt+Return")
    wait_for(lambda: place(game) == before)
    game.xdotool("sleep", 1)  # The desktop may have put it back before the game does so too.


def maximise(game, how):
    before = place(game)
    game.run("wmctrl", "-ir", game.window, "-b", f"{how},maximized_vert,maximized_horz")
    wait_for(lambda: place(game) != before)
    game.xdotool("sleep", 0.3)
    return place(game)


def remembered_place():
    with closing(Profile.open()) as profile:
        return tuple(profile.settings.window)


def test_the_window_comes_back_as_it_was_from_full_screen_and_at_the_next_start(desktop, home):
    with Game(desktop, home) as game:
        go_full_screen_and_back(game)
        game.xdotool("windowsize", game.window, 800, 500, "windowmove", game.window, 100, 120)
        wait_for(lambda: remembered_place()[2:] == (800, 500) and remembered_place() == place(game))
        moved, maximised = place(game), maximise(game, "add")
        go_full_screen_and_back(game)
        assert game.close() == ""
    with Game(desktop, home) as game:
        wait_for(lambda: place(game) == maximised)
        assert maximise(game, "remove") == moved


def test_full_screen_needs_no_window_manager(home):
    with virtual_screen("1366x768") as display, Game(display, home) as game:
        go_full_screen_and_back(game)
