"""Which levels have a scene before them."""

from collections.abc import Callable

from warehouse.modes import Run, Session
from warehouse.modes.pack import PackMode
from warehouse.ui.play.story.boss_entrance import BossEntrance, boss_of
from warehouse.ui.play.story.zone_opening import ZoneOpening
from warehouse.ui.shell.app import App


def introduce(app: App, session: Session, move_to: Callable[[Run], None]) -> None:
    """Open a zone's or a boss's scene over a level that the player has just come to."""
    mode = session.run.mode
    if session.is_first_try and isinstance(mode, PackMode):
        if mode.opens:
            app.push(ZoneOpening(app, mode.opens))
        elif mode.closes and (boss := boss_of(session.game.level)):
            app.push(BossEntrance(app, mode.closes, boss))
