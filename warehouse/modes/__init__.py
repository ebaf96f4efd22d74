"""What comes after a level, and what is kept of it. No pygame.

A Mode is a place in a series of levels, and says what follows it. It never changes. A Session plays
through a mode, and alone undoes, restarts and saves.
"""

from dataclasses import replace

from warehouse.levels.catalog import built_in
from warehouse.modes.generated import ClassicMode, EndlessMode, fresh_seed
from warehouse.modes.mode import Mode, SingleLevelMode
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.pack import PackMode
from warehouse.modes.session import Session

__all__ = ["Mode", "Session", "SingleLevelMode", "mode_of"]


def mode_of(level_id: str, players: int, seed: int | None = None) -> Mode:
    """Return the mode that begins with a built-in level.

    A pack's level stands alone if it is reseeded, or has more players than its pack is for.
    """
    deal = fresh_seed() if seed is None else seed
    match level_id.split("/"):
        case ["classic"]:
            return ClassicMode(players, deal)
        case ["endless", depth]:
            return EndlessMode(players, deal, int(depth))
        case ["overtime", depth]:
            return OvertimeMode(players, deal, int(depth))
    mode = PackMode(players, level_id)
    if mode.pack.is_scored and seed is None and players <= mode.pack.most_players:
        return mode
    level = built_in(level_id, seed)
    level = replace(level, players=max(players, level.players))
    return SingleLevelMode(level, level_id, mode.path)
