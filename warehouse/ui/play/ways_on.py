"""Which screen follows a try at a level."""

from collections.abc import Callable
from functools import partial

from warehouse.levels.packs import all_packs
from warehouse.modes import Run, Session
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.pack import PackMode
from warehouse.ui.breakout import offer_bonus
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import ask_for_name
from warehouse.ui.play.story.boss_entrance import BossEntrance, boss_of
from warehouse.ui.play.story.zone_opening import ZoneOpening
from warehouse.ui.play.upgrades.choice import UpgradeChoice
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Option

SceneMaker = Callable[[App, Session], Scene]


class WaysOn:
    """Moves a session on, and puts its next game in place of the top scene."""

    def __init__(self, app: App, session: Session, scene_for: SceneMaker) -> None:
        self._app = app
        self._session = session
        self._scene_for = scene_for

    @property
    def leave_option(self) -> Option:
        return leave_option(self._app, self.leave, self._session.is_kept)

    def open(self) -> None:
        """Show what comes before the game on top: a bonus round, upgrades, a zone or a boss."""
        app, session = self._app, self._session
        mode, boss = session.run.mode, boss_of(session.game.level)
        match mode:
            case _ if mode.bonus_round:
                offer_bonus(app, mode.bonus_round, self._end_bonus_round)
            case OvertimeMode() if mode.choices:
                app.push(UpgradeChoice(app, mode, session.run.score, self.move_to))
            case OvertimeMode() if session.is_first_try and boss:
                chapters = {chapter.zone: chapter for chapter in all_packs()["siege"].chapters}
                app.push(BossEntrance(app, chapters[mode.twist.zone_at(mode.depth)], boss))
            case PackMode() if session.is_first_try and mode.opens:
                app.push(ZoneOpening(app, mode.opens))
            case PackMode() if session.is_first_try and mode.closes and boss:
                app.push(BossEntrance(app, mode.closes, boss))

    def leave(self) -> None:
        self._end_run(then=self._app.pop)

    def restart(self) -> None:
        self._go_on(self._session.restart)

    def undo_restart(self) -> None:
        self._session.undo_restart()
        self._show_next()

    def advance(self) -> None:
        self._go_on(self._session.advance)

    def move_to(self, run: Run) -> None:
        self._go_on(partial(self._session.move_to, run))

    def skip(self) -> None:
        self._go_on(self._session.skip)

    def _go_on(self, move_on: Action) -> None:
        """Move the session on and show its next game. A score that ends here is named first."""

        def go() -> None:
            move_on()
            self._show_next()

        if self._session.run.mode.keeps_score(self._session.game.stage):
            go()
        else:
            self._end_run(then=go)

    def _end_run(self, then: Action) -> None:
        self._session.save()
        entry = self._session.attempt.entry
        if not (self._session.is_kept or entry.needs_name) and (place := entry.place) is not None:
            self._app.toasts.show(f"That score is number {place + 1} in the top ten.")
        ask_for_name(self._app, entry, then)

    def _show_next(self) -> None:
        self._app.replace(self._scene_for(self._app, self._session))
        self.open()

    def _end_bonus_round(self, prizes: int) -> None:
        self._session.end_bonus_round(prizes)
        self._show_next()
