"""Play the game in a real window, started from this folder by the command in the arguments.

With --cannot-save first, it must say that it cannot save. Otherwise it must say nothing.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.real_window import Game, virtual_screen

cannot_save = sys.argv[1] == "--cannot-save"
command = sys.argv[1 + cannot_save :]
VISITS = {
    (): ["Return", "Right", "Escape", "Down", "Down", "Return", "Tab", "Tab", "Tab"],
    ("play", "puzzles/01"): ["h", "Right", "u"],
    ("demo", "icons"): ["Right"],
    ("breakout",): ["Return", "space", "Left"],
    ("edit",): ["Right"],
}

with virtual_screen() as display, TemporaryDirectory() as folder:
    os.environ["XDG_DATA_HOME"] = folder
    for arguments, keys in VISITS.items():
        with Game(display, "", *arguments, command=command, folder=Path.cwd()) as game:
            game.tap(*keys)
            said = game.close()
        assert "cannot save" in said.lower() if cannot_save else not said, said
        print("played:", *arguments or ["the title screen"])
