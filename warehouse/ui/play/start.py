"""Starting a game: from a menu, a saved game, a replay, or a file of the player's own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.moves import Turn
from warehouse.modes import Mode, Session
from warehouse.modes.mode import PracticeMode
from warehouse.modes.own import OwnLevels
from warehouse.modes.saved_game import SaveState, UnreadableError
from warehouse.profile import SavedGame
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import loading
from warehouse.ui.widgets.dialog import Dialog, Option

BYTES_A_TICK = 10  # To play a tick again takes about as long as to read this much of a file.


def play(app: App, session: Session, opening: Iterable[Turn] = ()) -> PlayScene:
    """Open a session's game, after any `opening` moves that have only been watched."""
    if opening:
        session.replay(opening, is_own=False)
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
    loading.show_sign(app, "Finding your place...", len(state.turns) * BYTES_A_TICK)
    session.replay(state.turns, state.begun)
    scene = play(app, session)
    if session.game.has_begun:
        scene.pause()


def play_from(app: App, watched: Playthrough) -> None:
    """Take over a replay where it stands, or from its start if it is over."""
    turns = [] if watched.is_over else watched.turns
    loading.show_sign(app, "Finding your place...", len(turns) * BYTES_A_TICK)
    play(app, Session(app.profile, PracticeMode.of(watched.level)), turns)


def open_file(app: App, path: Path) -> None:
    """Play a level, or a pack from where the player has got to, or say why it cannot be read."""
    open_own(app, path, partial(play_own, app))


def open_own(app: App, path: Path, then: Callable[[OwnLevels], object]) -> None:
    """Read a file and pass it on. Two play every level together, and one plays each as written."""
    players = app.players if app.players > 1 else None

    def read() -> OwnLevels:
        return OwnLevels(LevelFile.open(path), players).check()

    loading.load(app, path.name, read, loading.size_of(path), then)


def play_own(app: App, own: OwnLevels, number: int = 0) -> None:
    """Play one of a file's levels, by default the first that is still to be won."""
    number = number or own.next_number(app.profile.results())

    def begin(mode: Mode) -> None:
        start(app, mode)
        if remark := own.file.remark(number):
            app.toasts.show(remark)

    loading.load(app, own.path.name, partial(own.mode_at, number), 0, begin)
