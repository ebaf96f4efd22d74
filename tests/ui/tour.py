"""A tour of the game's screens. It presses their buttons, and so finds new screens by itself."""

import re
from collections import Counter

from warehouse.levels.packs import HOME, all_packs
from warehouse.modes import Session, mode_of
from warehouse.modes.overtime import OvertimeMode
from warehouse.rules import State
from warehouse.ui.breakout import offer_bonus, open_dock
from warehouse.ui.editor import open_editor
from warehouse.ui.home.picker import PickerScene
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import play
from warehouse.ui.play.story.ending import Ending
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Choice
from warehouse.ui.widgets.page import MenuScene, Tab, TabbedPage

UPGRADES = ("hook", "slide", "ram", "snap", "horn", "glue")
MOST_ALIKE = 12
LEAVING = ("Back", "Cancel")


def tour(user):
    """Bring each screen, and each tab of one, to the top in turn, and yield a name for it."""
    user.app.settings.reduced_motion = True  # So that all is in its place at once.
    seen = set()
    for places in (_games, _dock, _menus):
        for _ in places(user.app):
            yield from _explore(user, seen, is_wanted=True)


def _games(app):
    """Go to games at their fullest, and to their results. Each `yield` is a place to explore."""

    def begin(run, ticks=0):
        return play(app, Session(app.profile, run), run.load_level().moves[:ticks])

    for level_id in ("siege/07", "siege/12"):  # Each has a scene before it.
        yield begin(mode_of(level_id, 2))
        yield app.pop()
    yield begin(mode_of("siege/03", 1), 200)
    yield begin(mode_of("puzzles/12", 1), 1)
    yield app.scene.pause()
    yield app.push(begin(mode_of("siege/01", 1), None).outcome())
    yield app.push(begin(mode_of("campaign/01", 2), None).outcome())
    yield begin(OvertimeMode(1, 7, depth=9, upgrades=UPGRADES, choices=1))
    yield (last := begin(OvertimeMode(2, 7, depth=9, upgrades=UPGRADES)))
    yield last.pause()
    app.pop()
    last.game.stage.state = State.LOST
    yield app.push(last.outcome())
    (last := begin(mode_of("siege/04", 2))).game.stage.state = State.LOST
    yield app.push(last.outcome())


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
    copy = app.profile.folder / "12.txt"  # The tour presses Save.
    text = (HOME / "siege" / copy.name).read_text("utf-8")
    copy.write_text(re.sub("tip: .*", "tip: A form shows only the start of a long one.", text))
    yield open_editor(app, copy)
    stack = list(app.scenes)
    for key in ("f1", "f2", "f3", "f4", "escape"):
        app.scenes[:] = stack
        yield app.scene.press(key)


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
