"""The former names of the modes."""

from pathlib import Path
from typing import cast

from warehouse import modes
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import Level
from warehouse.modes.mode import SingleLevelMode


class Run(modes.Run):
    """A run of one level."""

    record_to: Path | None

    def __init__(self, level: Level, caption: str = "") -> None:
        super().__init__(SingleLevelMode(level, caption))

    def note_win(self, game: Playthrough) -> None:
        """Hear that the level has just been won."""


def run_of(level_id: str, players: int, seed: int | None = None) -> Run:
    return cast(Run, modes.run_of(level_id, players, seed))
