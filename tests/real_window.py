"""Drives the real game, in a real window under Xvfb, with real key presses."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def virtual_screen(size="1280x720"):
    """Start an X server on a free display, and yield the display's name."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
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
        )

    def __enter__(self):
        self.window = wait_for(self._find_window)
        self.xdotool("windowfocus", self.window)
        time.sleep(0.5)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def tap(self, *keys, gap=0.15):
        """Tap keys one after another. "Up+Right" presses two together."""
        for key in keys:
            self.xdotool("key", "--delay", 0, key, "sleep", gap)

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def close(self):
        """Close the window as a desktop would, and return what was printed to stderr."""
        self.process.terminate()  # SDL turns this into the same event as the close button.
        return self.wait()

    def wait(self):
        errors = self.process.communicate(timeout=20)[1]
        assert self.process.returncode == 0, errors
        return errors

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).strip()
