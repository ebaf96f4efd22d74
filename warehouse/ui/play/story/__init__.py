"""The Siege between its levels: the building, each zone's opening, the bosses and the ending."""

from warehouse.modes import Session
from warehouse.modes.pack import PackMode
from warehouse.ui.play.story.boss_entrance import BossEntrance, boss_of
from warehouse.ui.play.story.zone_opening import ZoneOpening
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene


def introduction(app: App, session: Session) -> Scene | None:
    """Return the cutscene before the first try at a level, if it opens a zone or has its boss."""
    mode = session.mode
    if not (isinstance(mode, PackMode) and session.is_first_try):
        return None
    if mode.opens:
        return ZoneOpening(app, mode.opens)
    boss = boss_of(session.game.level)
    return BossEntrance(app, mode.closes, boss) if mode.closes and boss else None
