"""The worst frame of each job that could freeze the window. None should take over 50 ms.

Options: the names of the jobs to run. A frame's own processor time shows beside the clock's,
which other programs can stretch.
"""

import time
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

import pygame

from tests.scatter import scatter
from tools.bench.frames import real_window, show_title, time_frame
from warehouse import read_level
from warehouse.levels import write_level
from warehouse.levels.catalog import built_in
from warehouse.levels.moves import read_moves
from warehouse.levels.packs import level_ids
from warehouse.modes import level_run, run_of
from warehouse.ui.editor import open_editor
from warehouse.ui.home.picker import MyLevelsScene, PickerScene
from warehouse.ui.input import keys
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import FRAME

PATIENCE = 60  # Seconds that a job may go on for.
CHECKING = 5  # Seconds of the editor's live check that are timed.
SETTLING = 0.3  # Seconds in which a change is drawn.


class Stopwatch:
    """Runs the App's frames, and keeps the time of the slowest."""

    def __init__(self, user):
        self.user = user
        self._begin()

    def frame(self, action=None):
        taken, used = time_frame(self.user.app, action)
        self._worst, self._most_used = max(self._worst, taken), max(self._most_used, used)

    def tap(self, *names):
        """Tap keys one after another. "lctrl+s" presses two together."""
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                for key in name.split("+"):
                    self.user.post(kind, scancode=keys.SCANCODES[key])
                self.frame()

    def run_until(self, is_done, rest=FRAME / 2):
        """Rest between frames, as the App does, so that work in the background gets its turn."""
        deadline = time.perf_counter() + PATIENCE
        while not is_done():
            assert time.perf_counter() < deadline, "it never finished"
            time.sleep(rest)
            self.frame()

    def wait_for(self, screen):
        self.run_until(lambda: self.user.screen == screen)
        self.run_for(SETTLING)

    def run_for(self, seconds):
        end = time.perf_counter() + seconds
        self.run_until(lambda: time.perf_counter() > end)

    def report(self, name):
        worst, used = self._worst, self._most_used
        whole = time.perf_counter() - self._began
        print(
            f"  {name}: worst frame {worst:.0f} ms (processor {used:.0f} ms), {whole:.1f} s in all"
        )
        self._begin()

    def _begin(self):
        self._worst, self._most_used, self._began = 0, 0, time.perf_counter()


def long_replay():
    """Return the text of a replay of 2 MB."""
    words = " ".join(Random(1).choices(["NE", "SE", "SW", "NW"], k=750_000))
    return write_level(replace(built_in("campaign/30"), moves=read_moves(words)))


def huge_map():
    """Return the text of a level of 256x256, with a header for each of its 10,000 monsters."""
    return write_level(scatter(256, 256, 20_000, 10_000).recording(()))


def long_pack():
    """Return the text of a pack of 1,000 levels and 4 MB."""
    rows = "\n".join(scatter(42, 96, 600, 40).rows)
    return "".join(f"; {n}\n{rows}\n" for n in range(1000))


def edit(user, text):
    """Return a call that opens a text in the editor.

    Its pictures are drawn first, so that only the level's own cost is timed.
    """
    path = user.app.profile.folder / "edited.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    open_editor(user.app, path, 1)
    Stopwatch(user).wait_for("EditorScene")
    user.app.pop()
    return partial(open_editor, user.app, path)


def openings(user):
    """Time the first frame of each level, and of the editor, and then stay a moment."""
    app = user.app
    for pack in ("siege", "campaign", "puzzles"):
        times = []
        for level_id in level_ids(pack):
            times.append(time_frame(app, partial(start, app, level_run(built_in(level_id))))[0])
            for _ in range(20):
                time_frame(app)
            app.pop()
        print(f"  first frames of {pack}: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    watch = Stopwatch(user)
    watch.frame(partial(open_editor, app))
    watch.run_for(1)
    watch.report("the editor's first second")


def puzzles(user):
    watch = Stopwatch(user)
    for level_id in level_ids("puzzles"):
        start(user.app, run_of(level_id, 1))
        user.wait(0.1)
        watch.tap("space", "u")
        user.app.scenes.clear()
    watch.report("a move and an undo in every puzzle, at 3840x2160")


def rewind(user, ticks=30_000, back=2500):
    level = replace(built_in("campaign/30"), lives=1_000_000)
    game = start(user.app, level_run(level), [()] * ticks).game
    assert game.stage.tick == ticks, "the game ended early"
    user.down("u")
    watch = Stopwatch(user)
    watch.run_until(lambda: game.stage.tick <= ticks - back, rest=0)
    watch.report(f"rewinding {back:,} ticks after {ticks:,} of campaign/30")


def picker(user):
    folder = user.app.profile.levels_folder
    folder.mkdir(parents=True)
    for name, text in {
        "thirty 2 MB replays": long_replay(),
        "thirty huge maps": huge_map(),
    }.items():
        for number in range(30):
            (folder / f"{number}.txt").write_text(f"; {name}\n{text}")
        watch = Stopwatch(user)
        watch.frame(lambda: user.app.push(PickerScene(user.app, "campaign")))
        watch.run_until(lambda: user.scene.is_still)
        watch.report("the picker's packs")
        watch.frame(lambda: user.app.replace(MyLevelsScene(user.app)))
        watch.run_until(lambda: user.scene.is_still)
        watch.report(f"the picker, first showing {name}")
        user.app.pop()


def pack(user):
    folder = user.app.profile.levels_folder
    folder.mkdir(parents=True)
    (folder / "pack.txt").write_text(long_pack())
    watch = Stopwatch(user)
    watch.frame(lambda: user.app.push(MyLevelsScene(user.app)))
    watch.run_until(lambda: user.scene.is_still)
    watch.tap("return")
    watch.run_until(lambda: user.screen == "PackScene" and user.scene.is_still)
    watch.report("the picker, opening a pack of 1,000 levels and 4 MB")


def editor(user):
    for name, text in {"a 2 MB replay": long_replay(), "a huge map": huge_map()}.items():
        opening, watch = edit(user, text), Stopwatch(user)
        watch.frame(opening)
        watch.wait_for("EditorScene")
        watch.report(f"the editor, opening {name}")
        watch.run_for(CHECKING)
        watch.report("  checking it")
        for job, key in {"saving": "lctrl+s", "copying": "lctrl+c", "pasting": "lctrl+v"}.items():
            watch.tap(key)
            watch.wait_for("EditorScene")
            watch.report(f"  {job} it")
        user.scene.draft.set_header("title", "Changed")
        watch.frame(user.scene.autosave)
        while user.scene.draft_file.rescue.is_being_written:
            watch.tap("right")
        watch.report("  keeping a rescue copy of it, while the cursor moves")
        watch.tap("lctrl+z")
        watch.frame(user.app.pop)
        watch.report("  leaving it")


def tools(user):
    edit(user, huge_map())()
    Stopwatch(user).wait_for("EditorScene")
    user.type("~")
    watch = Stopwatch(user)
    print("  the editor's tools, on a huge map")
    jobs = {
        "a dot": ["right", "space"],
        "fill": ["right", "lctrl+5", "space"],
        "select all": ["lctrl+a"],
        "rotate": ["lctrl+r"],
        "mirror": ["lctrl+m"],
        "cut": ["lctrl+x"],
        "paste": ["lctrl+v", "right", "space"],
        "undo": ["lctrl+z"] * 3,
        "slide": ["lctrl+lshift+left"],
        "resize": ["lctrl+left"],
    }
    for name, presses in jobs.items():
        before = user.scene.draft.level
        for key in presses:
            watch.tap(key)
            watch.run_for(SETTLING)
        assert name == "select all" or user.scene.draft.level != before, f"{name} did nothing"
        watch.run_for(1)
        watch.report(f"  {name}")


def edit_pack(user):
    opening, watch = edit(user, long_pack()), Stopwatch(user)
    watch.frame(opening)
    watch.wait_for("LevelChooser")
    watch.tap("right", "right", "return")
    watch.wait_for("EditorScene")
    watch.report("the editor, opening a level of a pack of 1,000 levels and 4 MB")
    watch.tap("right", "space", "lctrl+s")
    watch.wait_for("EditorScene")
    watch.report("  saving it")


def field(user):
    for script, words in {"Latin": "Wide load ", "mixed": "Żółć Склад 倉庫"}.items():
        edit(user, f"title: {(words * 1000)[:10_000]}\n@.M")()
        user.wait(0.1)
        watch = Stopwatch(user)
        watch.run_until(lambda: user.screen == "EditorScene")
        watch.tap("f2", "return", "left", "backspace", "home", "right", "delete", "end")
        assert len(user.scene.field.text) > 9990
        watch.report(f"a field of 10,000 characters, {script}")
        user.app.scenes.clear()


def hint(user):
    rows = [row.replace("@", ".") for row in scatter(200, 200, 10_000, 0).rows]
    rows[100] = (".@" + "." * 189 + "F").ljust(200, ".")
    moves = "W E " * 405 + "E*190"
    level = read_level(f"turn-based: yes\ndelay: 9999\nmoves: {moves}\n" + "\n".join(rows))
    assert len(level.moves) == 1000
    assert not level.simulate().monsters, "the stored moves do not win"
    scene = start(user.app, level_run(level))
    user.wait(0.1)
    watch = Stopwatch(user)
    watch.tap("h")
    watch.run_until(lambda: scene.hint.advice)
    outcome = "found" if scene.hint.advice.turn else "GAVE UP"
    watch.report(f"a hint on 200x200 with a stored win of 1,000 moves ({outcome})")


JOBS = {
    job.__name__: job
    for job in (openings, puzzles, rewind, picker, pack, editor, tools, edit_pack, field, hint)
}


def main(args):
    print("Freezes")
    for name in args or JOBS:
        with real_window("3840x2160" if name == "puzzles" else "1920x1080") as user:
            show_title(user)
            JOBS[name](user)
