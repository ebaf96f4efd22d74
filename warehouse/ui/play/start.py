"""Starting a game, and coming back to one."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.moves import Turn
from warehouse.modes import Run, Session, practice_run
from warehouse.modes.bookmark import Bookmark, UnreadableError, least_valuable, saved_games_of
from warehouse.profile import SavedGame
from warehouse.ui.play.catch_up import CatchUp
from warehouse.ui.play.live import LivePlay
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.play.turns import TurnPlay
from warehouse.ui.play.ways_on import WaysOn
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.dialog import Dialog, Option

MOST_GAMES_A_MODE = 3


def start(app: App, run: Run, opening: Iterable[Turn] = ()) -> Scene:
    """Play a run from after the `opening` moves. If its mode has a saved game, offer that first."""
    saved = _latest_game_of(app, run)

    def start_afresh() -> None:
        play(app, Session(app.profile, run, opening, in_place_of=saved))

    if not saved:
        start_afresh()
    elif _stopped_before(saved, run):
        resume(app, saved)
    else:
        options: list[Option] = [
            ("Continue it", partial(resume, app, saved)),
            ("Start afresh in its place", start_afresh),
            ("Back", None),
        ]
        app.push(Dialog(app, "You have a saved game", f"{saved.title}. {saved.detail}.", options))
    return app.scene


def start_without_asking(app: App, run: Run, record_to: Path | None) -> None:
    """Play a run, and keep its mode's saved games beside it, unless there are too many."""
    games = saved_games_of(app.profile, run.mode)
    spare = least_valuable(games) if len(games) >= MOST_GAMES_A_MODE else None
    if spare:
        app.toasts.show(f"This game takes the place of a saved one: {spare.detail}.")
    elif games:
        app.toasts.show(f"An earlier game is kept under More, Saved games: {games[0].detail}.")
    play(app, Session(app.profile, run, record_to=record_to, in_place_of=spare))


def resume(app: App, listed: SavedGame) -> None:
    """Open a saved game as it is now, for another copy of the game may have played it since."""
    games = {saved.id: saved for saved in app.profile.saved_games()}
    if listed.id in games:
        _open(app, games[listed.id])
    else:
        app.push(Dialog(app, "Cannot continue", "That game was ended in another window."))


def _open(app: App, saved: SavedGame) -> None:
    try:
        bookmark = Bookmark.read(saved)
    except UnreadableError as error:
        discard = ("Discard it", partial(app.profile.discard_game, saved))
        app.push(Dialog(app, "Cannot continue", str(error), [("Keep it", None), discard]))
        return
    if bookmark.is_level_changed:
        app.toasts.show("This level has changed since the game was saved, so it begins again.")
    session = Session(app.profile, bookmark.run, in_place_of=saved)
    steps = session.resume(bookmark)
    app.push(CatchUp(app, steps, bookmark.about_how_long, partial(_play_paused, app, session)))


def play_from(app: App, watched: Playthrough) -> None:
    """Take over a replay where it stands, or from its start if it is over."""
    run = practice_run(watched.level)
    session = Session(app.profile, run, in_place_of=_latest_game_of(app, run))
    turns = [] if watched.is_over else watched.turns
    steps = session.attempt.open_with(turns)
    app.push(CatchUp(app, steps, len(turns), partial(play, app, session)))


def play(app: App, session: Session) -> PlayScene:
    """Open a session's game, in real time or by turns."""
    scene = _scene_for(app, session)
    app.push(scene)
    WaysOn(app, session, _scene_for).open()
    return scene


def _play_paused(app: App, session: Session) -> None:
    scene = play(app, session)
    if session.game.has_begun:
        scene.pause()


def _latest_game_of(app: App, run: Run) -> SavedGame | None:
    games = saved_games_of(app.profile, run.mode)
    return games[0] if games else None


def _stopped_before(saved: SavedGame, run: Run) -> bool:
    """Say whether the saved game waits at the start of the very level that the run begins with."""
    with suppress(UnreadableError):
        bookmark = Bookmark.read(saved)
        return bookmark.run.mode == run.mode and not (bookmark.lines or bookmark.begun)
    return False


def _scene_for(app: App, session: Session) -> PlayScene:
    is_turn_based = session.game.level.turn_based or app.settings.turn_based
    scene_class = TurnPlay if is_turn_based else LivePlay
    return scene_class(app, session, _scene_for)
