"""Which run a level begins."""

from dataclasses import replace

from warehouse.levels import Level
from warehouse.levels.catalog import built_in
from warehouse.modes.generated import ClassicMode, EndlessMode, fresh_seed
from warehouse.modes.mode import PracticeMode, SingleLevelMode
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.pack import PackMode, file_of
from warehouse.modes.run import Run


def run_of(level_id: str, players: int, seed: int | None = None) -> Run:
    """Return the run that begins with a built-in level.

    A pack's level stands alone if it is reseeded, or has more players than its pack is for.
    """
    deal = fresh_seed() if seed is None else seed
    match level_id.split("/"):
        case ["classic"]:
            return Run(ClassicMode(players, deal))
        case ["endless", depth]:
            return Run(EndlessMode(players, deal, int(depth)))
        case ["overtime", depth]:
            return Run(OvertimeMode(players, deal, int(depth)))
    mode = PackMode(players, level_id)
    if mode.pack.is_scored and seed is None and players <= mode.pack.most_players:
        return Run(mode)
    level = built_in(level_id, seed)
    level = replace(level, players=max(players, level.players))
    return Run(SingleLevelMode(level, level_id, path=file_of(level_id)))


def level_run(level: Level, caption: str = "") -> Run:
    """Return a run of one level, whose result is not kept."""
    return Run(SingleLevelMode(level, caption))


def practice_run(level: Level) -> Run:
    return Run(PracticeMode(replace(level, moves=()), "Practice"))
