"""Which levels have a scene before them."""

from collections.abc import Callable

from warehouse.levels.packs import all_packs
from warehouse.modes import Run, Session
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.pack import PackMode
from warehouse.ui.play.story.boss_entrance import BossEntrance, boss_of
from warehouse.ui.play.story.upgrade_choice import UpgradeChoice
from warehouse.ui.play.story.zone_opening import ZoneOpening
from warehouse.ui.shell.app import App


def introduce(app: App, session: Session, move_to: Callable[[Run], None]) -> None:
    """Open the cards that are owed, or a zone's or a boss's scene for a player who is new to it."""
    mode, boss = session.run.mode, boss_of(session.game.level)
    match mode:
        case OvertimeMode() if mode.choices:
            app.push(UpgradeChoice(app, mode, session.run.score, move_to))
        case OvertimeMode() if session.is_first_try and boss:
            chapters = {chapter.zone: chapter for chapter in all_packs()["siege"].chapters}
            app.push(BossEntrance(app, chapters[mode.twist.zone_at(mode.depth)], boss))
        case PackMode() if session.is_first_try and mode.opens:
            app.push(ZoneOpening(app, mode.opens))
        case PackMode() if session.is_first_try and mode.closes and boss:
            app.push(BossEntrance(app, mode.closes, boss))
