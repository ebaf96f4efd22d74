"""A tour of the game's screens. It presses their buttons, and so finds new screens by itself."""

import re
from collections import Counter

from tests.modes.playing import lose
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import HOME, all_packs
from warehouse.modes import Session, mode_of
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.overtime.forklifts import Best, Garage
from warehouse.rules import State
from warehouse.ui.breakout import offer_bonus, open_dock
from warehouse.ui.editor import open_editor
from warehouse.ui.home.overtime import OvertimeScene
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.title import TitleScene
from warehouse.ui.home.workshop import WorkshopScene
from warehouse.ui.menus.scores import NameEntry
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import play
from warehouse.ui.play.story.ending import Ending
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Choice
from warehouse.ui.widgets.page import MenuScene, Tab, TabbedPage

UPGRADES = ("hook", "slide", "ram", "snap", "horn", "glue")
BOSS_LEVELS = ("siege/06", "siege/12", "siege/18", "siege/24", "siege/30")
MOST_ALIKE = 12
LEAVING = ("Back", "Cancel")


def tour(user):
    """Bring each screen, and each tab of one, to the top in turn, and yield a name for it."""
    user.app.settings.reduced_motion = True  # So that all is in its place at once.
    user.app.push(TitleScene(user.app))
    seen = set()
    for places in (_games, _overtime, _dock, _menus, _workshop):
        for _ in places(user.app):
            yield from _explore(user, seen, is_wanted=True)


def _begin(app, mode, ticks=0):
    """Leave every screen but the title, and open a game some way into its stored win."""
    del app.scenes[1:]
    return play(app, Session(app.profile, mode), mode.load_level().moves[:ticks])


def _first_warning(level):
    """Return the tick on which a level's boss first marks an attack from afar."""
    stage = level.build()
    for turn in level.moves:
        stage.step(*turn)
        if any(m.traits.is_boss and m.is_in_volley and m.announcement for m in stage.monsters):
            return stage.tick
    raise AssertionError(f"{level.title} has no warning")


def _games(app):
    """Go to games at their fullest, and to their results. Each `yield` is a place to explore."""
    for level_id in ("siege/07", "siege/12"):  # Each has a scene before it.
        yield _begin(app, mode_of(level_id, 2))
        yield app.pop()
    yield _begin(app, mode_of("siege/03", 1), 200)
    for level_id in BOSS_LEVELS:
        yield _begin(app, mode_of(level_id, 1), _first_warning(built_in(level_id)))
    yield _begin(app, mode_of("puzzles/12", 1), 1)
    yield app.scene.pause()
    yield app.push(ReplayScene(app, built_in("siege/02")))
    for mode in (mode_of("siege/01", 1), mode_of("campaign/01", 2)):
        yield app.push((won := _begin(app, mode, None)).outcome())
    yield app.push(NameEntry(app, won.session.line, lambda: None))
    lose((lost := _begin(app, mode_of("siege/04", 2))).session)
    yield app.push(lost.outcome())


def _overtime(app):
    yield _begin(app, OvertimeMode(1, 7, depth=2, choices=1))
    yield _begin(app, OvertimeMode(1, 7, depth=9, upgrades=UPGRADES, choices=1))
    for_two = OvertimeMode(2, 7, depth=9, upgrades=UPGRADES, ratings=(1, 2, 3, 2) * 2)
    yield _begin(app, for_two)
    yield app.scene.pause()
    lose((lost := _begin(app, for_two)).session)
    yield app.push(lost.outcome())
    won = _begin(app, OvertimeMode(1, 7, depth=25, upgrades=UPGRADES, ratings=(1, 2, 3) * 8))
    app.pop()  # The boss's entrance.
    won.game.stage.state = State.WON
    won.session.finish()
    app.push(won.outcome())
    yield app.scene.update(60)
    yield app.scene.menu.focused.action()
    Garage(app.profile).note("ironclad", Best(2, 25))
    app.push(OvertimeScene(app))
    yield _button(app, "Ironclad").action()


def _dock(app):
    for open_it in (lambda: open_dock(app, 1), lambda: offer_bonus(app, 1, lambda prizes: None)):
        yield open_it()
        yield app.scene.press("return")
        app.scene.game.clear_level()
        yield app.push(app.scene.outcome())


def _menus(app):
    app.push(Ending(app, all_packs()["siege"]))
    yield app.scene.update(60)
    yield app.push(TitleScene(app))


def _workshop(app):
    (folder := app.profile.levels_folder).mkdir(exist_ok=True)
    text = (HOME / "siege" / "07.txt").read_text("utf-8")
    copy = folder / "Łódź by night.txt"  # The tour presses Save.
    copy.write_text(re.sub("tip: .*", "tip: A form shows the start of a long one.", text), "utf-8")
    (folder / "A pack.txt").write_text("#####\n#@$M#\n#####\n\n" * 3, "utf-8")
    yield app.push(WorkshopScene(app))
    yield open_editor(app, copy)
    stack = list(app.scenes)
    for key in ("f1", "f2", "f3", "f6", "escape"):
        app.scenes[:] = stack
        yield app.scene.press(key)


def _button(app, label):
    return next(button for button in app.scene.menu.buttons if button.label == label)


def _explore(user, seen, is_wanted=False):
    scene, stack = user.scene, list(user.app.scenes)
    name = scene.title if type(scene) in (Dialog, PickerScene) else user.screen
    if name in seen and not is_wanted:
        return
    seen.add(name)
    for tab in range(len(scene.tabs)) if isinstance(scene, TabbedPage) else [None]:
        if tab is not None:
            scene.open(tab)
        yield name if tab is None else f"{name}: {scene.tabs[tab].label}"
        for index in range(len(_ways_on(scene))):
            for button in _ways_on(scene)[index : index + 1]:  # The last may have changed them.
                button.action()
            if user.app.scenes and user.scene not in stack:
                yield from _explore(user, seen)
            user.app.scenes[:] = stack


def _ways_on(scene):
    """Return the buttons that may open a screen. Of a grid of levels, one is enough."""
    buttons = scene.menu.buttons if isinstance(scene, MenuScene) else []
    buttons = [b for b in buttons if not isinstance(b, Choice | Tab) and b.label not in LEAVING]
    kinds = Counter(map(type, buttons))
    return list({b if kinds[type(b)] <= MOST_ALIKE else type(b): b for b in buttons}.values())
