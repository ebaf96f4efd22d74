"""Remake the screenshots in docs/pictures/: python -m tools.screenshots"""

import os
from collections.abc import Sequence
from tempfile import TemporaryDirectory

import pygame
from pygame import Rect

from tests.autopilot.searching import solve
from tests.real_window import ROOT
from tests.user import User
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.breakout import Bot, Game
from warehouse.breakout.level import designed_levels
from warehouse.levels.catalog import built_in
from warehouse.levels.moves import Turn
from warehouse.levels.packs import HOME, all_packs, level_ids
from warehouse.modes import Mode, Session, mode_of
from warehouse.rules import BossMonster, EventKind
from warehouse.ui.board.lessons import LESSONS
from warehouse.ui.breakout import open_dock, sprites
from warehouse.ui.breakout.view import DockView
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.map import MapScene
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import FRAME, App
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import WIDTH
from warehouse.ui.zones import ZONES

FOLDER = ROOT / "docs" / "pictures"
PLACE_IN_ZONE = 3
CARD, CAPTION = Rect(0, 0, 420, 312), 48
DOCK_SEED, DOCK_LEVEL = 1, 8


def start(app: App, mode: Mode, opening: Sequence[Turn] = ()) -> None:
    """Play at once, whatever games the pictures before this one have left to continue."""
    play(app, Session(app.profile, mode), opening)


def title(user: User) -> None:
    user.app.push(TitleScene(user.app))
    user.wait(5)


def classic(user: User) -> None:
    """The autopilot's game, just after it has closed its first trap."""
    mode = mode_of("classic", 1, seed=3)
    moves, stage = solve(mode.load_level().build(), TIME_LIMIT), mode.load_level().build()
    assert moves, "the autopilot found no win"
    while EventKind.SURROUNDED not in (event.kind for event in stage.step(*moves[stage.tick])):
        pass
    start(user.app, mode, moves[: stage.tick])
    user.tap("space")
    user.wait(0.6)


def win(user: User, level_id: str, is_assisted: bool = False) -> None:
    """Put a level's stored win in the profile."""
    session = Session(user.app.profile, mode_of(level_id, 1))
    if is_assisted:
        session.score.assist()
    session.replay(session.game.level.moves)
    session.finish()


def the_map(user: User) -> None:
    for number, level_id in enumerate(level_ids("siege")[:14], 1):
        win(user, level_id, is_assisted=number == 10)
    user.app.push(MapScene(user.app, all_packs()["siege"]))
    user.wait(0.5)


def entrance(user: User) -> None:
    start(user.app, mode_of("siege/18", 1))
    user.wait(3, 0.25)


def boss(user: User) -> None:
    """The Serpent's stored win, at its highest multiplier while the boss is wounded and alive."""
    mode = mode_of("siege/12", 1)
    stage, drama = mode.load_level().build(), {}
    for turn in mode.load_level().moves[:-20]:
        stage.step(*turn)
        bosses = [monster for monster in stage.monsters if isinstance(monster, BossMonster)]
        is_fighting = any(each.anger and not each.ticks_to_miss for each in bosses)
        drama[stage.tick] = (is_fighting, stage.streak.multiplier, len(stage.monsters))
    start(user.app, mode, mode.load_level().moves[: max(drama, key=lambda tick: drama[tick])])
    user.tap("space")
    user.wait(0.15)


def levels(user: User) -> None:
    for level_id in level_ids("campaign")[:6]:
        win(user, level_id)
    user.app.push(PickerScene(user.app, "campaign"))
    user.tap("left")
    user.wait(2)


def puzzle(user: User) -> None:
    start(user.app, mode_of("puzzles/12", 1))
    user.tap("h", "h")
    user.wait(0.2)


def editor(user: User) -> None:
    open_editor(user.app, HOME / "campaign" / "12.txt")
    user.wait(0.5)


def dock(user: User) -> None:
    """Let the bot play until much is going on at once."""
    open_dock(user.app, DOCK_SEED)
    user.choose("Play")
    game, view = user.scene.game, user.scene.view
    game.start_level(DOCK_LEVEL)
    bot = Bot(game, DOCK_SEED)
    while not is_lively(game, view):
        assert not game.is_level_over, "this seed has no lively moment: choose another"
        view.update(FRAME, bot.play(FRAME))
    for _ in range(5):
        view.update(FRAME, bot.play(FRAME))


def is_lively(game: Game, view: DockView) -> bool:
    return (
        len(game.rally.balls) == 3 and any(game.rally.falling) and len(view.effects.particles) > 40
    )


def dock_levels() -> None:
    canvas = Canvas(surface := pygame.Surface((1280, 720)))
    canvas.clear()
    places = grid(Rect(10, 10, 308, 190), columns=4, gap=9)
    for level, card in zip(designed_levels(), places, strict=False):
        canvas.panel(card)
        art.stamp(canvas.surface, sprites.thumbnail(level, 11), (card.centerx, card.top + 77))
        title = f"{level.number}. {level.name}"
        canvas.text(title, (card.centerx, card.bottom - 24), theme.BUTTON, "center")
    pygame.image.save(
        surface.subsurface((0, 0, 1280, card.bottom + 10)), FOLDER / "dock-levels.png"
    )


def zones(user: User) -> None:
    """Photograph a level of each zone of the Siege, a moment after it starts."""
    sheet = Canvas(surface := pygame.Surface((1280, 720)))
    surface.fill(theme.NIGHT)
    for index, zone in enumerate(ZONES.values()):
        levels = [name for name in level_ids("siege") if built_in(name).zone == zone.key]
        start(user.app, mode_of(levels[PLACE_IN_ZONE], 1))
        user.tap("right")
        user.wait(2)
        user.app.draw()
        canvas = user.app.window.canvas
        field = canvas.pixels(Rect(0, 0, canvas.area.width - WIDTH, canvas.area.height))
        row, column = divmod(index, 3)
        card = CARD.move(4 + (column + row / 2) * (CARD.width + 6), row * (CARD.height + CAPTION))
        shown = pygame.display.get_surface().subsurface(field)
        picture = pygame.transform.smoothscale(shown, card.size)
        surface.blit(picture, card)
        middle = (card.centerx, card.bottom + CAPTION / 2)
        sheet.text(zone.name, middle, theme.BUTTON.tinted(zone.accent), "center")
        user.app.scenes.clear()
    pygame.image.save(surface, FOLDER / "zones.png")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WAREHOUSE_WARS_HOME=home
        )
        with User() as user:
            user.resize(1280, 720)
            for lesson in LESSONS:  # Their speech bubbles would hide the board.
                user.app.profile.learn(lesson.key)
            for stage_it in (title, the_map, entrance, boss, classic, levels, puzzle, editor, dock):
                stage_it(user)
                user.save_picture(FOLDER / f"{stage_it.__name__.removeprefix('the_')}.png")
                user.app.scenes.clear()
            zones(user)
            dock_levels()
