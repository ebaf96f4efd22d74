"""Drives the real game, in a real window under Xvfb, with real key presses."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def needs(*tools):
    """Skip a test where a tool is missing, unless this is Linux's CI, which must have them."""
    is_required = os.environ.get("CI") and sys.platform == "linux"
    is_missing = sys.platform != "linux" or not all(map(shutil.which, tools))
    return pytest.mark.skipif(is_missing and not is_required, reason=f"needs {', '.join(tools)}")


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def virtual_screen(size="1280x720"):
    """Start an X server on a free display, and yield the display's name."""
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Game:
    """One run of the game's command line. Use it in a `with` block."""

    def __init__(
        self, display, home, *arguments, command=(sys.executable, "-m", "warehouse"), folder=ROOT
    ):
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("SDL")}
        self.env |= {"DISPLAY": display, "WAREHOUSE_WARS_HOME": str(home), "SDL_VIDEODRIVER": "x11"}
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            cwd=folder,
            env=self.env,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
        )

    def __enter__(self):
        self.window = wait_for(self._find_window)
        wait_for(self._is_in_main_loop)
        self.xdotool("windowfocus", "--sync", self.window)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def run(self, *words):
        command = list(map(str, words))
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def tap(self, *keys, gap=0.15):
        """Tap keys one after another. "Up+Right" presses two together."""
        self.xdotool(*(word for key in keys for word in ("key", "--delay", 0, key, "sleep", gap)))

    def close(self):
        """End the game as a desktop does at log-out, and return what was printed to stderr."""
        self.process.terminate()
        return self.wait()

    def wait(self):
        errors = self.process.communicate(timeout=20)[1]
        assert self.process.returncode == 0, errors
        return errors

    def _is_in_main_loop(self):
        """The main loop is the only part of the game that catches SIGHUP."""
        status = Path("/proc", self.xdotool("getwindowpid", self.window).strip(), "status")
        caught = int(re.search(r"SigCgt:\s*(\w+)", status.read_text())[1], 16)
        return caught & 1 << signal.SIGHUP - 1

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).strip()
