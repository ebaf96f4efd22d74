"""Which screen follows a try at a level."""

from collections.abc import Callable
from functools import partial

from warehouse.modes import Run, Session
from warehouse.ui.breakout import offer_bonus
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import ask_for_name
from warehouse.ui.play.story.introductions import introduce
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

    def open(self) -> None:
        """Show whatever comes before the game, which is the top scene."""
        if number := self._session.run.mode.bonus_round:
            offer_bonus(self._app, number, self._end_bonus_round)
        else:
            introduce(self._app, self._session, self.move_to)

    def _show_next(self) -> None:
        self._app.replace(self._scene_for(self._app, self._session))
        self.open()

    def _end_bonus_round(self, prizes: int) -> None:
        self._session.end_bonus_round(prizes)
        self._show_next()
