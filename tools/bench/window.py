"""How soon the title screen is up, and how much CPU a paused game uses."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.real_window import ROOT, Game, virtual_screen

RUNS, PAUSE = 9, 10
UNTIL_FIRST_FRAME = """
import os, sys
sys.modules["numpy"] = None  # pygame would load it, and a player will not have it.
import pygame
update = pygame.display.update
pygame.display.update = lambda *parts: (update(*parts), os._exit(0))
"""
BARE = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.update()"
TITLE = "from warehouse.cli import main; main([])"


def start_time(program: str, env: dict[str, str]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        command = [sys.executable, "-c", UNTIL_FIRST_FRAME + program]
        subprocess.run(command, env=env, cwd=ROOT, check=True, capture_output=True)
        times.append((time.perf_counter() - began) * 1000)
    return median(times)


def cpu_seconds(process: subprocess.Popen[str]) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main(args: list[str]) -> None:
    with virtual_screen() as display, TemporaryDirectory() as home:
        with Game(display, home, "play", "classic") as game:
            game.tap("Right", "Escape", gap=1)
            before = cpu_seconds(game.process)
            time.sleep(PAUSE)
            print(f"Paused: {(cpu_seconds(game.process) - before) / PAUSE:.1%} of one core")
        game.env.pop("PYTHONDONTWRITEBYTECODE", None)
        bare, title = start_time(BARE, game.env), start_time(TITLE, game.env)
        print(
            f"First frame: bare pygame {bare:.0f} ms, the title {title:.0f} ms: x{title / bare:.2f}"
        )
