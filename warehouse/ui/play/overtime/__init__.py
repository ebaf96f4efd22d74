"""Overtime's own screens, before and after a stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.levels.packs import all_packs
from warehouse.modes.overtime import OvertimeMode
from warehouse.rules import State
from warehouse.ui.play.overtime.choice import UpgradeChoice
from warehouse.ui.play.overtime.summary import RunEnding, RunSummary
from warehouse.ui.play.story.cutscene import BossEntrance, boss_of
from warehouse.ui.shell.scene import Scene

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene


def introduction(play: PlayScene) -> Scene | None:
    """Return what comes before a stage of Overtime: the cards, or else its boss."""
    mode = play.session.mode
    if not isinstance(mode, OvertimeMode):
        return None
    if mode.choices:
        return UpgradeChoice(play, mode)
    if play.session.is_first_try and (boss := boss_of(play.game.level)):
        chapters = {chapter.zone: chapter for chapter in all_packs()["siege"].chapters}
        return BossEntrance(play.app, chapters[mode.twist.zone_at(mode.depth)], boss)
    return None


def outcome(play: PlayScene) -> Scene | None:
    """Return the screen for a run of Overtime that has just been lost or won."""
    mode = play.session.mode
    if not isinstance(mode, OvertimeMode):
        return None
    if play.session.state is State.LOST:
        return RunSummary(play, mode)
    return RunEnding(play, mode) if len(mode.ratings) + 1 == mode.twist.last_depth else None
