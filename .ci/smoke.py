"""Play the game in a real window, started from this folder by the command in the arguments.

With --cannot-save first, it must say that it cannot save. Otherwise it must say nothing.
"""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.real_window import Game, virtual_screen, wait_for
from warehouse import read_level

cannot_save = sys.argv[1] == "--cannot-save"
command = sys.argv[2:] if cannot_save else sys.argv[1:]
VISITS = {
    (): ["Down", "Return", "Return", "Return", "Right", "F1", *["Tab"] * 6],  # By way of the map.
    ("play", "overtime/5"): ["Return", "Right", "Escape"],
    ("play", "puzzles/01"): ["h", "Right", "u"],
    ("demo", "icons"): ["Right"],
    ("breakout",): ["Return", "space", "Left"],
    ("edit",): ["Right"],
}
WON_BY_ONE_PUSH = "title: Żółć Ωμέγα 倉庫\ndelay: 99\n\nM.$@\n$$..\n"


class AnyGame(Game):
    """Takes the only window there is: the stand-alone game opens it from a second process."""

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--maxdepth", 1, "--class", ".").strip()

    def __exit__(self, *trouble):
        self.process.terminate()  # Unlike a kill, this is passed on to the second process.
        self.process.wait(timeout=20)
        super().__exit__(*trouble)


@contextmanager
def playing(*arguments):
    with AnyGame(display, "", *arguments, command=command, folder=Path.cwd()) as game:
        yield game
        said = game.close()
    assert "cannot save" in said.lower() if cannot_save else not said, said


with virtual_screen() as display, TemporaryDirectory() as folder:
    os.environ["XDG_DATA_HOME"] = folder
    for arguments, keys in VISITS.items():
        with playing(*arguments) as game:
            game.tap(*keys)
        print("played:", *arguments or ["the title screen"])

    level, record = Path(folder, "level.txt"), Path(folder, "record.txt")
    level.write_text(WON_BY_ONE_PUSH, "utf-8")
    with playing("play", level, "--record", record) as game:
        game.tap("Left")
        wait_for(record.exists)
    assert read_level(record.read_text("utf-8")).simulate().state == "won"
    print("won a level")
