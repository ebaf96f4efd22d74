"""The editor's screen."""

from collections.abc import Sequence
from functools import partial
from os.path import lexists
from pathlib import Path

import pygame
from pygame import Vector2

from warehouse.levels import Level, LevelError
from warehouse.levels.draft import Draft, blank_level
from warehouse.levels.format.reader import read_file
from warehouse.rules import FLOOR
from warehouse.ui.editor.actions import EditorActions
from warehouse.ui.editor.draft_file import DraftFile
from warehouse.ui.editor.paint_tool import PaintTool
from warehouse.ui.editor.palette import Palette
from warehouse.ui.editor.panel import STATUS_HEIGHT, LiveCheck, Toolbar, show_brush, show_status
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import chord_of, modifiers, without_modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import WAYS
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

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
    """Hands each key and click to the paint_tool, the palette or the actions."""

    def __init__(
        self, app: App, level: Level, path: Path | None, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(app)
        self.draft: Draft = Draft(level)
        self.draft_file: DraftFile = DraftFile(app, self.draft, path)
        self.paint_tool: PaintTool = PaintTool(self.draft)
        self.palette: Palette = Palette()
        self.live_check: LiveCheck = LiveCheck(level, warnings)
        self.actions: EditorActions = EditorActions(
            app, self.draft, self.draft_file, self.live_check, self.drop
        )
        self.toolbar: Toolbar = Toolbar(self.actions.toolbar)

    @property
    def is_still(self) -> bool:
        return self.live_check.is_about(self.draft.level) and not self.paint_tool.is_held

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

    def enter(self) -> None:
        self.paint_tool.let_go()
        self.toolbar.pointed_at = None

    def interrupt(self) -> None:
        self.enter()

    def confirm_leaving(self, leave: Action) -> None:
        self.draft_file.confirm_leaving(leave)

    def drop(self, path: Path | None) -> None:
        """Edit another level instead. It is read once more, as saving may have changed it."""
        if _scene_for(self.app, path):
            self.confirm_leaving(partial(self._switch_to, path))

    def press(self, key: str) -> None:
        chord = chord_of(key, self.app.inputs.held)
        if command := self.actions.command_for(chord):
            self.paint_tool.let_go()
            command.run()
            return
        match chord:
            case "space" | "shift+space" | "pad_a":
                self.paint_tool.hold(key, self.palette.brush.symbol)
            case "delete" | "backspace" | "pad_b":
                self.paint_tool.hold(key, FLOOR)
            case "tab" | "pad_shoulder":
                self.palette.step(1)
            case "shift+tab" | "pad_x":
                self.palette.step(-1)
            case "return" | "kp_enter" | "pad_y":
                self.actions.set_up_monster(self.paint_tool.cursor)
            case "ctrl+R":
                self.actions.turn_monster(self.paint_tool.cursor)
            case _:
                self._steer(key)

    def repeat(self, key: str) -> None:
        if chord_of(key, self.app.inputs.held) in REPEATING:
            self.press(key)
        else:
            self._steer(key)

    def release(self, key: str) -> None:
        self.paint_tool.release(key)

    def type(self, text: str) -> None:
        self.palette.take(text)

    def point(self, at: Vector2) -> None:
        self.paint_tool.point(self.app.window.canvas.to_pixel(at))
        if not self.paint_tool.is_held:
            self.palette.point(at)
            self.toolbar.point(at)

    def click(self, at: Vector2, button: int) -> None:
        self.point(at)
        if self.paint_tool.is_pointed_at:
            self._click_board(button)
        elif brush := self.palette.pointed_at:
            self.palette.take(brush.symbol)
        elif self.toolbar.pointed_at and button == pygame.BUTTON_LEFT:
            self.app.speaker.play("menu_choose")
            self.toolbar.pointed_at.action()
        else:
            self.paint_tool.hold_bar(button)
            super().click(at, button)

    def unclick(self, at: Vector2, button: int) -> None:
        self.paint_tool.release(button)

    def scroll(self, steps: int) -> None:
        self.paint_tool.scroll(Vector2(0, -steps * WHEEL_CELLS))

    def scroll_sideways(self, steps: int) -> None:
        self.paint_tool.scroll(Vector2(steps * WHEEL_CELLS, 0))

    def update(self, seconds: float) -> None:
        self.paint_tool.update(seconds)
        self.live_check.update(self.draft.level, seconds, self.paint_tool.is_held)

    def draw(self, canvas: Canvas) -> None:
        level, path = self.draft.level, self.draft_file.path
        side = self.side = Sidebar(canvas, STATUS_HEIGHT + self.palette.height + 6)
        caption = "Editor" if self.draft.is_saved else "Editor: not saved"
        side.heading(caption, level.title or (path.stem if path else "New level"))
        show_brush(side, self.palette.pointed_at or self.palette.brush)
        self.live_check.show(side, level)
        self.toolbar.show(side)
        side.keys(_LEGEND)
        self.paint_tool.draw(canvas, side.field, self.palette.brush, self.live_check.flagged_cells)
        here = self.palette.brushes[self.paint_tool.under_cursor]
        show_status(side, level, self.paint_tool.cursor, here)
        self.palette.draw(canvas, side.strip.inflate(-16, 0).move(0, STATUS_HEIGHT))

    def _switch_to(self, path: Path | None) -> None:
        if scene := _scene_for(self.app, path):
            self.app.replace(scene)

    def _steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        key = without_modifiers(key)
        way = WAYS.get(meaning_of(key))
        if way and len(key) > 1:
            match modifiers(self.app.inputs.held):
                case ["ctrl", "shift"]:
                    self.draft.slide(*way)
                case ["ctrl"]:
                    self.actions.stretch(*way)
                case ["shift"]:
                    self.paint_tool.step(way[0] * LEAP, way[1] * LEAP)
                case _:
                    self.paint_tool.step(*way)

    def _click_board(self, button: int) -> None:
        cell, symbol = self.paint_tool.cursor, self.palette.brush.symbol
        is_again = button == pygame.BUTTON_LEFT and self.paint_tool.under_cursor == symbol
        if is_again and self.actions.has_monster(cell):
            self.actions.set_up_monster(cell)
        else:
            symbols = {pygame.BUTTON_LEFT: symbol, pygame.BUTTON_RIGHT: FLOOR}
            self.paint_tool.hold(button, symbols.get(button, ""))
