"""The editor's screen."""

from collections.abc import Sequence
from functools import partial
from os.path import lexists
from pathlib import Path

import pygame
from pygame import Vector2

from warehouse.levels import Level, LevelError
from warehouse.levels.draft import Draft, blank_level
from warehouse.levels.reader import read_file
from warehouse.rules import FLOOR
from warehouse.ui import legend
from warehouse.ui.app import App
from warehouse.ui.canvas import Canvas
from warehouse.ui.editor.commands import chord_of, modifiers
from warehouse.ui.editor.desk import Desk
from warehouse.ui.editor.easel import Easel
from warehouse.ui.editor.filing import Filing
from warehouse.ui.editor.palette import Palette
from warehouse.ui.editor.panel import STATUS_HEIGHT, Toolbar, Verdict, show_brush, show_status
from warehouse.ui.keys import meaning_of
from warehouse.ui.menu import WAYS
from warehouse.ui.scene import Action, Scene
from warehouse.ui.scenes.dialog import Dialog
from warehouse.ui.sidebar import Sidebar, SidebarScene

LEAP, WHEEL_CELLS = 10, 3
REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_shoulder", "pad_x")
_LEGEND: list[legend.Entry] = [
    (["space"], "Paint"),
    (["delete"], "Erase"),
    (["f1"], "All the keys"),
]


def open_editor(app: App, path: Path | None = None) -> None:
    """Edit a level file. With no path, or one that leads to nothing yet, make a new level."""
    if scene := _scene_for(app, path):
        app.push(scene)


def _scene_for(app: App, path: Path | None) -> Scene | None:
    """Return an editor for a path, or else tell the user why there can be none."""
    if not (path and lexists(path)):
        return EditorScene(app, blank_level(), path)
    try:
        reading = read_file(path)
    except LevelError as error:
        app.push(Dialog(app, "Cannot open that", error.problem.describe(path.name)))
        return None
    return EditorScene(app, reading.level, path, [each.cause for each in reading.warnings])


class EditorScene(SidebarScene):
    """Hands each key and click to the easel, the palette or the desk."""

    def __init__(
        self, app: App, level: Level, path: Path | None, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(app)
        self.draft: Draft = Draft(level)
        self.filing: Filing = Filing(app, self.draft, path)
        self.easel: Easel = Easel(self.draft)
        self.palette: Palette = Palette()
        self.verdict: Verdict = Verdict(level, warnings)
        self.desk: Desk = Desk(app, self.draft, self.filing, self.verdict, self.drop)
        self.toolbar: Toolbar = Toolbar(self.desk.toolbar)

    @property
    def is_still(self) -> bool:
        return self.verdict.is_about(self.draft.level) and not self.easel.is_held

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

    def enter(self) -> None:
        self.easel.let_go()
        self.toolbar.pointed_at = None

    def interrupt(self) -> None:
        self.enter()

    def confirm_leaving(self, leave: Action) -> None:
        self.filing.confirm_leaving(leave)

    def drop(self, path: Path | None) -> None:
        """Edit another level instead. It is read once more, as saving may have changed it."""
        if _scene_for(self.app, path):
            self.confirm_leaving(partial(self._switch_to, path))

    def press(self, key: str) -> None:
        chord = chord_of(key, self.app.inputs.held)
        if command := self.desk.command_for(chord):
            self.easel.let_go()
            command.run()
            return
        match chord:
            case "space" | "shift+space" | "pad_a":
                self.easel.hold(key, self.palette.brush.symbol)
            case "delete" | "backspace" | "pad_b":
                self.easel.hold(key, FLOOR)
            case "tab" | "pad_shoulder":
                self.palette.step(1)
            case "shift+tab" | "pad_x":
                self.palette.step(-1)
            case "return" | "kp_enter" | "pad_y":
                self.desk.set_up_monster(self.easel.cursor)
            case "ctrl+R":
                self.desk.turn_monster(self.easel.cursor)
            case _:
                self._steer(key)

    def repeat(self, key: str) -> None:
        if chord_of(key, self.app.inputs.held) in REPEATING:
            self.press(key)
        else:
            self._steer(key)

    def release(self, key: str) -> None:
        self.easel.release(key)

    def type(self, text: str) -> None:
        if "ctrl" not in modifiers(self.app.inputs.held):
            self.palette.take(text)

    def point(self, at: Vector2) -> None:
        self.easel.point(self.app.window.canvas.to_pixel(at))
        if not self.easel.is_held:
            self.palette.point(at)
            self.toolbar.point(at)

    def click(self, at: Vector2, button: int) -> None:
        self.point(at)
        if self.easel.is_pointed_at:
            self._click_board(button)
        elif brush := self.palette.pointed_at:
            self.palette.take(brush.symbol)
        elif self.toolbar.pointed_at and button == pygame.BUTTON_LEFT:
            self.app.speaker.play("menu_choose")
            self.toolbar.pointed_at.action()
        else:
            self.easel.hold_bar(button)
            super().click(at, button)

    def unclick(self, at: Vector2, button: int) -> None:
        self.easel.release(button)

    def scroll(self, steps: int) -> None:
        is_sideways = "shift" in modifiers(self.app.inputs.held)
        self.easel.scroll(Vector2(is_sideways, not is_sideways) * -steps * WHEEL_CELLS)

    def update(self, seconds: float) -> None:
        self.easel.update(seconds)
        self.verdict.update(self.draft.level, seconds, self.easel.is_held)

    def draw(self, canvas: Canvas) -> None:
        level, path = self.draft.level, self.filing.path
        side = self.side = Sidebar(canvas, STATUS_HEIGHT + self.palette.height + 6)
        caption = "Editor" if self.draft.is_saved else "Editor: not saved"
        side.heading(caption, level.title or (path.stem if path else "New level"))
        show_brush(side, self.palette.pointed_at or self.palette.brush)
        self.verdict.show(side, level)
        self.toolbar.show(side)
        side.keys(_LEGEND)
        self.easel.draw(canvas, side.field, self.palette.brush, self.verdict.doubted_cells)
        here = self.palette.brushes[self.easel.under_cursor]
        show_status(side, level, self.easel.cursor, here)
        self.palette.draw(canvas, side.strip.inflate(-16, 0).move(0, STATUS_HEIGHT))

    def _switch_to(self, path: Path | None) -> None:
        if scene := _scene_for(self.app, path):
            self.app.replace(scene)

    def _steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        way = WAYS.get(meaning_of(key))
        if way and len(key) > 1:
            match modifiers(self.app.inputs.held):
                case ["ctrl", "shift"]:
                    self.draft.slide(*way)
                case ["ctrl"]:
                    self.desk.stretch(*way)
                case ["shift"]:
                    self.easel.step(way[0] * LEAP, way[1] * LEAP)
                case _:
                    self.easel.step(*way)

    def _click_board(self, button: int) -> None:
        cell, symbol = self.easel.cursor, self.palette.brush.symbol
        is_again = button == pygame.BUTTON_LEFT and self.easel.under_cursor == symbol
        if is_again and self.desk.has_monster(cell):
            self.desk.set_up_monster(cell)
        else:
            symbols = {pygame.BUTTON_LEFT: symbol, pygame.BUTTON_RIGHT: FLOOR}
            self.easel.hold(button, symbols.get(button, ""))
