"""However the game is ended, every scene is closed and the profile is saved."""

import signal
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.real_window import ROOT, Game, needs, virtual_screen
from tests.ui.shell.listener import Listener, listen
from warehouse.profile import Profile

SIGNALS = [name for name in ("SIGINT", "SIGHUP", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
GAME = """
import os, signal, sys
from warehouse.profile import Profile
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene

class Stubborn(Scene):
    def draw(self, canvas): pass
    def confirm_leaving(self, leave): pass
    def update(self, seconds): exec(sys.argv[1])
    def close(self):
        self.app.settings.name += "closed "
        self.app.profile.notices.append("A last word.")

signal.signal(getattr(signal, "SIGHUP", signal.SIGTERM), signal.SIG_DFL)  # Even under nohup.
signal.signal(signal.SIGINT, signal.default_int_handler)
app = App(Profile.open(), None, None)
app.push(Stubborn(app))
app.push(Stubborn(app))
try:
    app.run()
except KeyboardInterrupt:
    sys.exit(130)
"""


def run(each_frame):
    command = [sys.executable, "-c", GAME, each_frame]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


def closings():
    with closing(Profile.open()) as profile:
        return profile.settings.name.count("closed")


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_closes_every_scene_without_asking(name):
    game = run(f"signal.raise_signal(signal.{name}); signal.raise_signal(signal.{name})")
    assert (game.returncode, closings()) == (130 if name == "SIGINT" else 0, 2)
    assert set(game.stderr.splitlines()) == {"A last word."}


@pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")
@pytest.mark.parametrize("event", [1, 2], ids=["Ctrl+Break", "close"])
def test_a_console_event_waits_for_every_scene_to_close(event):
    # As Windows does it: CtrlRoutine runs the handlers on a new thread, and then comes the kill.
    run(f"""
import ctypes, threading
ctrl_routine = ctypes.windll.kernel32.CtrlRoutine
threading.Thread(target=lambda n={event}, f=ctrl_routine: (f(n), os._exit(9))).start()
self.update = lambda seconds: None
""")
    assert closings() == 2


@pytest.mark.parametrize("loss", ["os.close(2)", "sys.stderr = None", "sys.stderr.close()"])
def test_the_terminal_may_be_gone(loss):
    game = run(f"{loss}; signal.raise_signal(signal.SIGTERM)")
    assert (game.stdout, closings()) == ("", 2)
    assert game.returncode != 1


def test_a_later_signal_breaks_into_a_game_that_is_stuck():
    stop = "signal.raise_signal(signal.SIGINT)"
    game = run(f"import time; {stop}; time.monotonic = lambda: 1e12; {stop}\nwhile True: pass")
    assert (game.returncode, closings()) == (130, 2)


@needs("Xvfb", "xdotool")
def test_a_real_window_that_loses_its_display_closes_every_scene(home):
    with ExitStack() as screen:
        display = screen.enter_context(virtual_screen())
        with Game(display, home, "pass", command=(sys.executable, "-c", GAME)) as game:
            screen.close()
            errors = game.process.communicate(timeout=20)[1]
    assert (errors.splitlines()[-1], closings()) == (
        "The display was lost, so the game has closed.",
        2,
    )


def test_a_scene_that_fails_to_close_does_not_stop_the_others(user):
    def rename():
        user.app.settings.name = "closed"

    listen(user, close=rename)
    listen(user, close=lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        user.app.close()
    assert closings() == 1


def test_covered_scenes_autosave_too(user):
    saves = []
    for name in ("beneath", "top"):
        user.app.push(Listener(user.app, autosave=lambda name=name: saves.append(name)))
    user.wait(4.5)
    assert saves == ["beneath", "top"] * 2
