"""Late frames in built-in levels: python -m tools.bench frames [OTHER_CHECKOUT] [SIZE ...]

A frame is late if it comes over 25 ms after the last. Each checkout plays the same levels in a
real window, by its own `play` command, with keys held at random. They take turns. On a busy
machine the clock shows the other programs, so the game's own processor time is given too.
"""

import os
import re
import subprocess
import sys
from ast import literal_eval
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tests.real_window import ROOT, virtual_screen

SIZES = ("1920x1080", "3840x2160")
LEVELS = ("campaign/21", "campaign/30", "siege/07", "siege/16", "siege/24", "siege/29")
SECONDS, LATE = 15, 0.025
PROBE = """
import os, random, resource, runpy, sys, time
sys.modules["numpy"] = None  # pygame would load it, and a player will not have it.
import pygame

size, seconds, level = tuple(map(int, sys.argv[1].split("x"))), int(sys.argv[2]), sys.argv[3]
set_mode, update = pygame.display.set_mode, pygame.display.update
times, chance, held = [], random.Random(1), [pygame.KSCAN_W]

def show(*parts):
    update(*parts)
    times.append((time.perf_counter(), time.process_time()))
    if len(times) % 25 == 1:
        pygame.event.post(pygame.event.Event(pygame.KEYUP, scancode=held.pop()))
        held.append(getattr(pygame, "KSCAN_" + chance.choice("WASDQEZC")))
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=held[0]))
    if times[-1][0] - times[0][0] > seconds:
        gaps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(times, times[1:])]
        print((gaps, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024), flush=True)
        os._exit(0)

pygame.display.set_mode = lambda *_, **__: set_mode(size, pygame.RESIZABLE)
pygame.display.update = show
sys.argv[1:] = ["play", level]
runpy.run_module("warehouse", run_name="__main__")
"""
"""Runs any release's game, and prints the gaps between its frames and its peak memory in MB."""
Gap = tuple[float, float]  # In seconds, by the clock and of the processor.


def play(checkout: Path, display: str, size: str, text: str) -> tuple[list[Gap], int]:
    with TemporaryDirectory() as home:
        level = Path(home, "level.txt")
        level.write_text(text, "utf-8")
        settings = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "DISPLAY": display}
        printed = subprocess.check_output(
            [sys.executable, "-c", PROBE, size, str(SECONDS), level],
            cwd=checkout,
            env=os.environ | settings | {"WAREHOUSE_WARS_HOME": home},
            text=True,
        )
    gaps, memory = literal_eval(printed.splitlines()[-1])
    return gaps, memory


def with_many_lives(checkout: Path, level_id: str) -> str:
    text = (checkout / "warehouse/levels/packs" / f"{level_id}.txt").read_text("utf-8")
    return re.sub(r"(?m)^title:", "lives: 99\ntitle:", re.sub(r"(?m)^lives:.*\n", "", text))


def main(args: list[str]) -> None:
    sizes = [arg for arg in args if re.fullmatch(r"\d+x\d+", arg)]
    checkouts = [*(Path(arg) for arg in args if arg not in sizes), ROOT]
    texts = [with_many_lives(checkouts[0], level_id) for level_id in LEVELS]
    for size in sizes or SIZES:
        with virtual_screen(size) as display:
            rounds = [[play(each, display, size, text) for each in checkouts] for text in texts]
        for checkout, runs in zip(checkouts, zip(*rounds, strict=True), strict=True):
            gaps = [gap for run, _ in runs for gap in run]
            clock, cpu = (fmean(gap > LATE for gap in each) for each in zip(*gaps, strict=True))
            memory = max(peak for _, peak in runs)
            print(f"{size}, {checkout}: {len(gaps):,} frames, and at most {memory} MB")
            print(f"  late: {clock:.1%} by the clock, {cpu:.1%} by the processor")
