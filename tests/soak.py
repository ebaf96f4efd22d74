"""Random input at every screen, and random moves at random stages: python -m tests.soak --help"""

import gc
import os
import random
from argparse import ArgumentParser
from collections import Counter
from contextlib import chdir
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from tests.invariants import assert_sound
from tests.scatter import WHOLE_CAST, scatter, with_floors_and_waves
from tests.user import User
from warehouse import Move, read_level
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import write_level
from warehouse.levels.catalog import built_in_ids
from warehouse.levels.level import monster_kinds
from warehouse.levels.packs import all_packs
from warehouse.modes import Session, mode_of
from warehouse.modes.overtime import OvertimeMode
from warehouse.rules import DIRECTIONS, UPGRADES
from warehouse.ui.board.playback import Playback
from warehouse.ui.breakout import offer_bonus, open_dock
from warehouse.ui.editor.scene import load_editor
from warehouse.ui.graphics.cache import LEAST_BUDGET
from warehouse.ui.graphics.canvas import PAGE
from warehouse.ui.home.title import TitleScene
from warehouse.ui.input import keys
from warehouse.ui.input.chords import MODIFIERS
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.start import open_file, play, start
from warehouse.ui.play.story.ending import Ending

COMMON_KEYS = (
    ["up", "down", "left", "right"] * 4 + ["return"] * 3 + [*"wasdqezctuyhv", "space", "tab"]
)
TEXTS = ["a", "7", " ", "é", "Ж", "\U0001f600", "\0", "'; --", "x" * 300, ": ;", "9" * 30]
SIZES = [(1, 1), (40, 600), (320, 200), (640, 360), (500, 500), (900, 200), (800, 450)]
FILES = {
    "good.txt": "moves: E\n@F....\n" + "......\n" * 3,
    "bad.txt": "?",
    "pack.txt": "Level 1\n@F\n\nLevel 2\n?\n\nLevel 3\n#####\n#@$M#\n#####\n",
}
VISIT = 600  # Events between fresh starts from the title.
MOST_GROWTH = LEAST_BUDGET / 2**20  # MB. The store of pictures has this room, and may fill late.


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def soak_rules(ticks, chance):
    """Play, undo and replay random stages of every monster. Yield the ticks so far."""
    played = 0
    while played < ticks:
        width, height = chance.randint(6, 20), chance.randint(6, 20)
        area = width * height
        level = scatter(
            width, height, chance.randint(0, area * 2 // 5), 14, seed=chance.randrange(10**6),
            walls=chance.randint(0, area // 10), players=chance.randint(1, 2), pull=True,
            lives=chance.randint(1, 20), trap_time=chance.randint(1, 10),
            delay=chance.choice([None, 1, 3]), heading=chance.choice(DIRECTIONS),
            cast="".join(chance.sample(WHOLE_CAST, 14)),
            upgrades=tuple(chance.sample(list(UPGRADES), chance.choice([0, 0, 3, 6, 12]))),
        )  # fmt: skip
        if chance.random() < 0.5:
            level = with_floors_and_waves(level, chance)
        game = Playthrough(level)
        while not game.is_over and game.stage.tick < 400:
            seats = chance.sample(range(level.players), chance.randint(0, level.players))
            ways = [*DIRECTIONS * 9, None]
            game.step(tuple(Move(chance.choice(ways), chance.random() < 0.2, s) for s in seats))
            if chance.random() < 0.005:
                game.undo(chance.randint(1, 30))
            assert_sound(game.stage)
            played += 1
        again = read_level(write_level(game.recording())).simulate()
        assert (again.rows(), again.kills) == (game.stage.rows(), game.stage.kills)
        yield played


def throw(user, chance, is_by_mouse):
    """Post one random event. Any key takes over from the mouse, so some visits have few."""
    key = chance.choice(COMMON_KEYS if chance.random() < 0.85 else list(keys.SCANCODES))
    pos = tuple(chance.randint(-5, side + 5) for side in pygame.display.get_surface().get_size())
    pad = {"instance_id": chance.randrange(3)}
    lean = {"axis": chance.randrange(6), "value": chance.uniform(-1, 1)}
    mouse = [
        (50, pygame.MOUSEMOTION, {"pos": pos}),
        (30, pygame.MOUSEBUTTONDOWN, {"pos": pos, "button": chance.choice([1] * 6 + [2, 3, 4])}),
        (30, pygame.MOUSEBUTTONUP, {"pos": pos, "button": chance.choice([1, 3])}),
        (8, pygame.MOUSEWHEEL, {"x": chance.randint(-1, 1), "y": chance.randint(-3, 3)}),
    ]
    others = [
        (300, pygame.KEYDOWN, {"scancode": keys.SCANCODES[key]}),
        (300, pygame.KEYUP, {"scancode": keys.SCANCODES[key]}),
        (40, pygame.KEYUP, {"scancode": keys.SCANCODES[chance.choice(list(MODIFIERS))]}),
        (3, pygame.KEYDOWN, {"scancode": keys.SCANCODES["escape"]}),
        (1, pygame.KEYDOWN, {"scancode": keys.SCANCODES["lctrl"]}),
        (2, pygame.KEYDOWN, {"scancode": chance.randrange(512)}),
        (20, pygame.TEXTINPUT, {"text": chance.choice(TEXTS)}),
        (10, pygame.JOYAXISMOTION, pad | lean),
        (10, pygame.JOYHATMOTION, pad | {"value": (chance.randint(-1, 1), chance.randint(-1, 1))}),
        (6, pygame.JOYBUTTONDOWN, pad | {"button": chance.randrange(16)}),
        (12, pygame.JOYBUTTONUP, pad | {"button": chance.randrange(16)}),
        (1, pygame.JOYDEVICEREMOVED, pad),
        (2, pygame.WINDOWFOCUSLOST, {}),
        (2, pygame.WINDOWFOCUSGAINED, {}),
        (0.3, pygame.DROPFILE, {"file": chance.choice([*FILES, "missing.txt", "."])}),
        (0.1, pygame.QUIT, {}),
        (0.6, pygame.WINDOWSIZECHANGED, {}),
    ]
    choices = mouse if is_by_mouse and chance.random() < 0.98 else mouse + others
    _, kind, details = chance.choices(choices, [choice[0] for choice in choices])[0]
    if kind == pygame.WINDOWSIZECHANGED:
        pygame.display.set_mode(chance.choice(SIZES), pygame.RESIZABLE)
    user.post(kind, **details)


def visit(user, chance):
    """Start afresh somewhere. Random keys seldom win, so some games begin near a win or a loss."""
    app, siege = user.app, all_packs()["siege"]
    players, seed = chance.randint(1, 2), chance.randrange(10**6)

    def begin(run):
        win, parked = run.load_level().moves, [()] * chance.randrange(600)
        play(app, Session(app.profile, run), chance.choice([win, win[:-1], parked, parked]))

    def edit():
        load_editor(app, Path(chance.choice(list(FILES))), None)
        user.tap(f"lctrl+{chance.randint(1, 6)}")  # One of its tools.

    def overtime():
        held = tuple(chance.sample(list(UPGRADES), chance.randrange(7)))
        mode = OvertimeMode(players, seed, chance.randint(1, 20), 1, held, chance.randint(0, 1))
        begin(mode)

    def story():
        first, *_, last = siege.levels_of(chance.choice(siege.chapters))
        start(app, mode_of(chance.choice([first, last]), players))

    while app.scenes:
        app.scenes.pop().close()
    for setting in ("turn_based", "high_contrast", "large_text", "reduced_motion"):
        setattr(app.settings, setting, chance.random() < 0.2)
    app.push(TitleScene(app))
    places = [
        (6, lambda: begin(mode_of(chance.choice(built_in_ids()), players))),
        (6, chance.choice(app.scene.menu.buttons).action),
        (2, app.scene.menu.buttons[0].action),  # Continue.
        (3, overtime),
        (2, story),
        (4, edit),
        (1, lambda: open_file(app, Path("pack.txt"))),
        (1, lambda: open_dock(app, seed)),
        (1, lambda: offer_bonus(app, chance.randint(1, 6), lambda won: None)),
        (1, lambda: app.push(Ending(app, siege))),
    ]
    chance.choices(places, [weight for weight, _ in places])[0][1]()


def assert_no_stale_pixels(app):
    """Painting what has changed must give the same picture as painting a wiped window."""
    window = pygame.display.get_surface()
    app.draw()
    patched = window.get_buffer().raw
    window.fill("magenta")
    app.handle(pygame.event.Event(pygame.WINDOWEXPOSED))
    app.draw()
    assert window.get_buffer().raw == patched, f"stale pixels on {app.scene}"


def soak_screens(events, chance, seen):
    """Throw events at the App, a few to a frame. Yield the events so far."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    with User() as user:
        user.resize(640, 360)
        thrown, next_visit = 0, 0
        while thrown < events:
            if thrown >= next_visit or not user.app.scenes:
                visit(user, chance)
                next_visit = thrown + chance.randrange(VISIT)
                is_by_mouse = chance.random() < 0.3
            if user.screen == "Pause" and chance.random() < 0.5:  # Or it would get most events.
                user.app.pop()
            burst = chance.choice([0, 1, 3, 10, 25])
            for _ in range(burst):
                throw(user, chance, is_by_mouse)
            seen[user.screen] += burst
            user.app.frame(chance.choice([0, 0.016, 0.1, 0.25, 5]))
            if isinstance(user.scene, PlayScene):
                assert_sound(user.scene.game.stage)
            if user.app.scenes and chance.random() < 0.02:
                assert_no_stale_pixels(user.app)
            yield (thrown := thrown + burst)


def soak_deaths(chance):
    """Draw every upgrade with every monster dying, in a crowd."""
    with User() as user:
        user.resize(320, 200)
        for symbol, word in product(monster_kinds(), UPGRADES):
            crowd = "".join(chance.sample(WHOLE_CAST, 3))
            text = f"lives: 99\nupgrades: {word}\nmoves: .*35\n\n{symbol}#{crowd}\n##...\n....@"
            playback = Playback(read_level(text), user.app.settings, user.app.speaker)
            while not playback.has_ended:
                playback.update(0.5)
                playback.view.draw(user.app.window.canvas, PAGE)
            assert playback.game.stage.kills, f"{symbol} did not die with {word}"


def watch_memory(name, total, progress):
    """Run a soak. Memory may grow over its first half, as caches fill, but not over its second."""
    marks = []
    for done in progress:
        if done >= total * (len(marks) + 1) / 10:
            marks.append(resident_mb())
    print(f"{total:,} {name}. MB in use at each tenth: {' '.join(f'{mb:.0f}' for mb in marks)}")
    half = len(marks) // 2
    assert not half or max(marks[half:]) < max(marks[:half]) + MOST_GROWTH, "memory grew"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--ticks", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options, seen = parser.parse_args(), Counter()
    with TemporaryDirectory() as home, chdir(home):
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WAREHOUSE_WARS_HOME=home
        )
        random.seed(options.seed)  # The game deals its fresh seeds from here.
        soak_deaths(Random(options.seed))
        watch_memory("ticks", options.ticks, soak_rules(options.ticks, Random(options.seed)))
        watch_memory(
            "events", options.events, soak_screens(options.events, Random(options.seed), seen)
        )
    print("Events by screen:", ", ".join(f"{name} {count:,}" for name, count in seen.most_common()))


if __name__ == "__main__":
    main()
