"""Starting a game, and coming back to one."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from pygame import Rect

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.moves import Turn
from warehouse.modes import Mode, Session
from warehouse.modes.mode import PracticeMode
from warehouse.modes.saved_game import SaveState, UnreadableError
from warehouse.profile import SavedGame
from warehouse.time_slices import Steps, work_on
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Dialog, Option

CATCH_UP_SLICE = 0.015  # Seconds of each frame.


def play(app: App, session: Session, opening: Iterable[Turn] = ()) -> PlayScene:
    """Open a session's game, after any `opening` moves that have only been watched."""
    if opening:
        list(session.catch_up(opening, is_own=False))
    app.push(scene := PlayScene(app, session))
    scene.introduce()
    return scene


def start(app: App, mode: Mode, opening: Iterable[Turn] = ()) -> Scene:
    """Play a mode that was chosen from a menu. If it has a saved game, offer that first."""

    def start_afresh(in_place_of: SavedGame | None = None) -> None:
        play(app, Session(app.profile, mode, in_place_of=in_place_of), opening)

    saved = next((game for game in app.profile.saved_games() if game.slot == mode.slot), None)
    if not saved:
        start_afresh()
        return app.scene
    options: list[Option] = [
        ("Continue it", partial(resume, app, saved)),
        ("Keep it, and start another", start_afresh),
        ("Start afresh in its place", partial(start_afresh, saved)),
        ("Back", None),
    ]
    message = f"{saved.title}. {saved.detail}."
    with suppress(UnreadableError):
        state = SaveState.read(saved)
        if state.mode == mode and not (state.turns or state.begun):  # It waits at this very start.
            resume(app, saved)
            return app.scene
        if state.score.banked and state.mode.is_one_chance(app.profile, state.score):
            message += " This is the run that counts. Any other is practice."
            options[1:3] = [("Keep it, and practise", start_afresh)]
    app.push(Dialog(app, "You have a saved game", message, options))
    return app.scene


def resume(app: App, listed: SavedGame) -> None:
    """Open a saved game as it is now, for another copy of the game may have played it since."""
    saved = next((game for game in app.profile.saved_games() if game.id == listed.id), None)
    if not saved:
        app.push(Dialog(app, "Cannot continue", "That game was ended in another window."))
        return
    try:
        state = SaveState.read(saved)
    except UnreadableError as error:
        discard = ("Discard it", partial(app.profile.discard_game, saved))
        app.push(Dialog(app, "Cannot continue", str(error), [("Keep it", None), discard]))
        return
    if state.is_level_changed:
        app.toasts.show("This level has been remade, so it begins again. Your score is kept.")
    session = Session(app.profile, state.mode, state.score, in_place_of=saved)

    def play_paused() -> None:
        scene = play(app, session)
        if session.game.has_begun:
            scene.pause()

    steps = session.catch_up(state.turns, state.begun)
    app.push(CatchUp(app, steps, len(state.turns), play_paused))


def play_from(app: App, watched: Playthrough) -> None:
    """Take over a replay where it stands, or from its start if it is over."""
    session = Session(app.profile, PracticeMode.of(watched.level))
    turns = [] if watched.is_over else watched.turns
    steps = session.catch_up(turns, is_own=False)
    app.push(CatchUp(app, steps, len(turns), partial(play, app, session)))


class CatchUp(Dialog):
    """Plays a game's earlier moves, a few in each frame, and then goes on. It can be cancelled."""

    def __init__(self, app: App, steps: Steps, length: int, then: Action) -> None:
        super().__init__(app, "Finding your place", options=[("Cancel", None)], body_height=44)
        self._steps = self._counted(steps)
        self._taken, self._length = 0, max(1, length)
        self._then = then

    @property
    def is_still(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if work_on(self._steps, CATCH_UP_SLICE):
            self.choose(self._then)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.meter(Rect(self.body.topleft, (self.body.width, 16)), self._taken / self._length)

    def _counted(self, steps: Steps) -> Steps:
        for _ in steps:
            self._taken += 1
            yield
