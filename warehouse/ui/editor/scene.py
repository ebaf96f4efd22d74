"""The editor's screen."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import lexists
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from warehouse.levels.draft import Draft, blank_level
from warehouse.levels.format.reader import Reading
from warehouse.levels.map_edits import is_a
from warehouse.rules import FLOOR, Door, Monster
from warehouse.ui.editor.actions import EditorActions
from warehouse.ui.editor.commands import Command
from warehouse.ui.editor.draft_file import DraftFile
from warehouse.ui.editor.live_check import LiveCheck
from warehouse.ui.editor.paint_tool import PaintTool
from warehouse.ui.editor.palette import Palette
from warehouse.ui.editor.panel import STATUS_HEIGHT, Toolbar, show_brush, show_status
from warehouse.ui.editor.rescue import Origin, RescueCopy
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import chord_of, modifiers, without_modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.loading import open_level, stamp_of
from warehouse.ui.widgets.menu import WAYS
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

SHIFT_CELLS, WHEEL_CELLS = 10, 3  # How far an arrow with Shift goes, and a notch of the wheel.
REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_shoulder", "pad_x")
_LEGEND: list[legend.Entry] = [
    (["space"], "Paint"),
    (["delete"], "Erase"),
]


def load_editor(app: App, path: Path | None, show: Callable[[Scene], object]) -> None:
    """Make an editor for a level file, and `show` it, or else say why there can be none.

    With no path, or one that leads to nothing yet, the level is new.
    """
    origin = Origin(path, stamp_of(path) if path else None)

    def edit(reading: Reading) -> None:
        warnings = [warning.cause for warning in reading.warnings]
        show(EditorScene(app, Draft(reading.level), origin, warnings=warnings))

    if path and lexists(path):
        open_level(app, path, edit)
    else:
        show(EditorScene(app, Draft(blank_level()), origin))


class EditorScene(SidebarScene):
    """Hands each key and click to the paint tool, the palette or a command."""

    def __init__(
        self,
        app: App,
        draft: Draft,
        origin: Origin,
        rescue: RescueCopy | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        rescue = rescue or RescueCopy.new(app.profile)
        self.draft: Draft = draft
        self.draft_file: DraftFile = DraftFile(app, draft, origin, rescue)
        self.paint_tool: PaintTool = PaintTool(self.draft)
        self.palette: Palette = Palette()
        self.live_check: LiveCheck = LiveCheck(draft.level, warnings)
        self.actions: EditorActions = EditorActions(
            app, self.draft, self.draft_file, self.live_check, self.palette, self.drop
        )
        draft.tell = app.toasts.show
        self.toolbar: Toolbar = Toolbar(self.actions.toolbar)

    @property
    def is_still(self) -> bool:
        is_resting = self.paint_tool.board.is_finished and not self.paint_tool.is_held
        return is_resting and self.live_check.has_checked(self.draft.level)

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

    def enter(self) -> None:
        self.paint_tool.let_go()
        self.toolbar.pointed_at = None

    def interrupt(self) -> None:
        self.enter()

    def autosave(self) -> None:
        self.draft_file.autosave()

    def close(self) -> None:
        self.draft_file.close()

    def confirm_leaving(self, leave: Action) -> None:
        self.draft_file.confirm_leaving(leave)

    def drop(self, path: Path | None) -> None:
        """Edit another level instead. It is read once more, as saving may have changed it."""
        switch = partial(load_editor, self.app, path, self.app.replace)
        if path and lexists(path):
            open_level(self.app, path, lambda _: self.confirm_leaving(switch))
        else:
            self.confirm_leaving(switch)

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
                self.actions.set_up(self.paint_tool.cursor)
            case "ctrl+R":
                self.actions.turn(self.paint_tool.cursor)
            case _ if len(chord) == 1:  # A dead key, as ^ and ~ often are, types nothing yet.
                self.palette.take(chord)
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
            self.palette.choose(brush)
        elif self.toolbar.pointed_at and button == pygame.BUTTON_LEFT:
            self._click_command(self.toolbar.pointed_at.command)
        else:
            self.paint_tool.hold_bar(button)
            super().click(at, button)

    def unclick(self, at: Vector2, button: int) -> None:
        self.paint_tool.release(button)
        super().unclick(at, button)

    def scroll(self, steps: int) -> None:
        self.paint_tool.scroll(Vector2(0, -steps * WHEEL_CELLS))

    def scroll_sideways(self, steps: int) -> None:
        self.paint_tool.scroll(Vector2(steps * WHEEL_CELLS, 0))

    def update(self, seconds: float) -> None:
        self.paint_tool.update(seconds)
        self.live_check.update(self.draft.level, seconds, self.paint_tool.is_held)

    def draw(self, canvas: Canvas) -> None:
        level, path = self.draft.level, self.draft_file.path
        side = self.side = Sidebar(canvas, STATUS_HEIGHT + self.palette.height + 4)
        caption = "Editor" if self.draft.is_saved else "Editor: not saved"
        side.heading(caption, level.title or (path.stem if path else "New level"))
        show_brush(side, self.palette.pointed_at or self.palette.brush)
        self.live_check.show(side, level)
        self.toolbar.show(side)
        side.keys(_LEGEND)
        self.paint_tool.draw(canvas, side.field, self.palette.brush, self.live_check.flagged_cells)
        cursor = self.paint_tool.cursor
        waves = self.paint_tool.board.waves_by_door.get(cursor, [])
        show_status(side, level, cursor, self.palette.brushes, waves)
        corner = side.strip.move(18, STATUS_HEIGHT).topleft
        self.palette.draw(canvas, Rect(corner, (side.strip.width - 26, self.palette.height)))

    def _steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        key = without_modifiers(key)
        way = WAYS.get(meaning_of(key))
        if way and len(key) > 1:
            match modifiers(self.app.inputs.held):
                case ["ctrl", "shift"]:
                    self.draft.slide(*way)
                case ["ctrl"]:
                    self.actions.resize_by(*way)
                case ["shift"]:
                    self.paint_tool.step(way[0] * SHIFT_CELLS, way[1] * SHIFT_CELLS)
                case _:
                    self.paint_tool.step(*way)

    def _click_command(self, command: Command) -> None:
        self.app.speaker.play("menu_choose")
        if command.chord in REPEATING:
            self.hold_key(command.chord)
        else:
            command.run()

    def _click_board(self, button: int) -> None:
        symbol, level = self.palette.brush.symbol, self.draft.level
        is_again = button == pygame.BUTTON_LEFT and self.paint_tool.under_cursor == symbol
        if is_again and (is_a(level, symbol, Monster) or is_a(level, symbol, Door)):
            self.actions.set_up(self.paint_tool.cursor)
        else:
            symbols = {pygame.BUTTON_LEFT: symbol, pygame.BUTTON_RIGHT: FLOOR}
            self.paint_tool.hold(button, symbols.get(button, ""))
