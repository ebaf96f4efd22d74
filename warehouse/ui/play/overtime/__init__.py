"""Overtime's own screens, before and after a stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warehouse.levels.packs import all_packs
from warehouse.modes.overtime import OvertimeMode
from warehouse.rules import State
from warehouse.ui.play.overtime.choice import UpgradeChoice
from warehouse.ui.play.overtime.summary import RunSummary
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
    """Return the screen for the end of a run of Overtime, if that is what has come."""
    mode = play.session.mode
    is_end = play.session.state is State.LOST
    return RunSummary(play, mode) if isinstance(mode, OvertimeMode) and is_end else None
