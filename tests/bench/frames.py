"""How long a frame takes in a real window of 1920x1080, and how much memory the game needs."""

import os
import resource
import time
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import pygame

from tests.real_window import virtual_screen
from tests.scatter import scatter
from tests.user import User
from warehouse import read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.ui.input import keys
from warehouse.ui.play.runs import Run
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import FRAME

FRAMES = 1500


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


def measure(user, name, driving_keys, frames=FRAMES):
    """Time whole frames, input, rules, drawing and flip, while keys are held at random."""
    chance, times, key = Random(1), [], driving_keys[0]
    user.app.frame(FRAME)
    playing = user.scene
    for frame in range(frames):
        if frame % 25 == 0:
            user.post(pygame.KEYUP, scancode=keys.SCANCODES[key])
            user.post(pygame.KEYDOWN, scancode=keys.SCANCODES[key := chance.choice(driving_keys)])
        began = time.perf_counter()
        user.app.frame(FRAME)
        times.append((time.perf_counter() - began) * 1000)
    assert user.scene is playing, "the game ended before it was measured"
    slow = quantiles(times, n=100)[98]
    print(
        f"  {name}: median {median(times):.1f} ms, 99% under {slow:.1f} ms, worst "
        f"{max(times):.0f} ms"
    )
    user.app.scenes.clear()


def main(args):
    with virtual_screen("1920x1080") as display, TemporaryDirectory() as home:
        os.environ.update(
            DISPLAY=display,
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            WAREHOUSE_WARS_HOME=home,
        )
        with User() as user:
            user.resize(1920, 1080)
            print(f"A frame at {user.app.window.canvas.surface.get_size()}")
            drive = [f"kp_{number}" for number in "12346789"]
            start(user.app, Run(replace(built_in(busiest_level()), lives=999)))
            measure(user, f"the busiest campaign level, {busiest_level()}", drive)
            chain = start(user.app, Run(chain_of_blasts()))
            measure(user, "a chain of 40 blasts", ["a", "d"], frames=1050)
            assert len(chain.game.stage.monsters) == 1, "the chain broke"
            start(user.app, Run(scatter(200, 200, 10_000, 400, lives=999)))
            measure(user, "200x200 with the whole cast", drive)
        pygame.quit()
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
