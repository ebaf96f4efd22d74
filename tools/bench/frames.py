"""How long a frame takes in a real window, and how much memory the game needs.

Options: the window's sizes, such as 1280x720. 99% of frames should take under 8.3 ms at 1080p,
and under 16.7 ms at 4K.
"""

import os
import resource
import time
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import pygame

from tests.cast import CAST
from tests.real_window import virtual_screen
from tests.scatter import scatter
from tests.user import User
from warehouse import read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.modes import level_run
from warehouse.ui.home.title import TitleScene
from warehouse.ui.input import keys
from warehouse.ui.play.start import start
from warehouse.ui.shell import collector
from warehouse.ui.shell.app import FRAME

SIZES = ("1920x1080", "3840x2160")
FRAMES, PUZZLE_FRAMES = 1500, 60
DARK_LEVEL = "siege/24"


def busiest_level():
    def bustle(level_id):
        stage = built_in(level_id).build()
        return len(stage.actors) + 10 * len(stage.monsters)

    return max(level_ids("campaign"), key=bustle)


def chain_of_blasts():
    """A time bomb sets off two zigzags of dynamite, which run between rows of boxes."""
    band = ["$" * 20, "X." * 10, ".X" * 10, "$" * 20]
    rows = [*band[:3], "T" + "$" * 19, *band[1:], *["." * 20] * 3, "M" + "." * 18 + "@"]
    return read_level("bomb-time: 21\ndelay: 999\n" + "\n".join(rows))


def swarm():
    """60 gremlins, and 10 nests that add 30 more, with belts under a third of the floor."""
    level = scatter(32, 21, boxes=170, monsters=70, cast="GGGGGGO")
    rows = [list(row) for row in level.rows]
    for y in range(0, len(rows), 3):
        for x, symbol in enumerate(rows[y]):
            rows[y][x] = "><"[y % 2] if symbol == "." else symbol
    under = [
        f"under {x},{y}: {'><'[y % 2]}"
        for y in range(0, len(rows), 3)
        for x, symbol in enumerate(level.rows[y])
        if symbol != "."
    ]
    text = "\n".join(["format: 2", *under, *map("".join, rows)])
    return replace(read_level(text), lives=999)


def time_frame(app, action=None):
    """Return a frame's milliseconds, by the clock and of the processor.

    Chores follow it, as they do in the game. If they make the next frame late, it is charged
    with all of their time.
    """
    began, used = time.perf_counter(), time.process_time()
    if action:
        action()
    app.frame(FRAME)
    ended = time.perf_counter(), time.process_time()
    if time.perf_counter() > began + FRAME:
        ended = time.perf_counter(), time.process_time()
    return (ended[0] - began) * 1000, (ended[1] - used) * 1000


def time_frames(user, level, driving_keys, frames=FRAMES):
    """Start a level, and time whole frames, the first included, while keys are held at random."""
    chance, key = Random(1), driving_keys[0]
    times = [time_frame(user.app, lambda: start(user.app, level_run(level)))]
    playing = user.scene
    for frame in range(frames - 1):
        if frame % 25 == 0:
            user.post(pygame.KEYUP, scancode=keys.SCANCODES[key])
            user.post(pygame.KEYDOWN, scancode=keys.SCANCODES[key := chance.choice(driving_keys)])
        times.append(time_frame(user.app))
    assert user.scene is playing, "the game ended before it was measured"
    user.up(key)
    user.app.scenes.pop()
    return times, playing.game.stage


def report(name, times):
    """Only the clock counts the X server's copying, and other programs."""
    print(f"  {name}")
    for measure, each in zip(("clock", "processor"), zip(*times, strict=True), strict=True):
        slow = quantiles(each, n=100, method="inclusive")[98]
        print(
            f"    {measure}: median {median(each):.1f} ms, 99% under {slow:.1f} ms, worst "
            f"{max(each[1:]):.0f} ms after a first of {each[0]:.0f} ms"
        )


@contextmanager
def real_window(size):
    """Yield a user at a window of a size such as 1920x1080, with a profile of their own."""
    with virtual_screen(size) as display, TemporaryDirectory() as home:
        os.environ.update(
            DISPLAY=display,
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            WAREHOUSE_WARS_HOME=home,
        )
        with User() as user, collector.leaving_old_objects_alone():
            user.resize(*map(int, size.split("x")))
            yield user
        pygame.display.quit()


def with_many_lives(level_id):
    return replace(built_in(level_id), lives=999)


def measure_scenes(user):
    drive = [f"kp_{number}" for number in "12346789"]
    levels = {
        f"the busiest level of Day Shift, {busiest_level()}": with_many_lives(busiest_level()),
        f"the dark Basement, {DARK_LEVEL}": with_many_lives(DARK_LEVEL),
        "60 gremlins, 10 nests and belts": swarm(),
        "200x200 with 400 monsters": scatter(200, 200, 10_000, 400, CAST, lives=999),
    }
    for name, level in levels.items():
        report(name, time_frames(user, level, drive)[0])
    times, stage = time_frames(user, chain_of_blasts(), ["a", "d"], frames=1050)
    assert len(stage.monsters) == 1, "the chain broke"
    report("a chain of 40 blasts", times)
    puzzles = map(with_many_lives, level_ids("puzzles"))
    runs = [time_frames(user, puzzle, drive, PUZZLE_FRAMES)[0] for puzzle in puzzles]
    firsts = [times[0][0] for times in runs]
    print(f"  every puzzle's first frame: median {median(firsts):.0f}, worst {max(firsts):.0f} ms")
    report("the rest of their first second", [each for times in runs for each in times[1:]])


def show_title(user):
    """Spend a second on the title screen, as a player does."""
    user.app.push(TitleScene(user.app))
    for _ in range(round(1 / FRAME)):
        time_frame(user.app)


def main(args):
    for size in args or SIZES:
        with real_window(size) as user:
            print(f"A frame at {user.app.window.canvas.surface.get_size()}")
            show_title(user)
            measure_scenes(user)
        print(f"  Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
