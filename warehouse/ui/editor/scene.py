"""The editor's screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from warehouse.levels.editing.destination import Destination
from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import BELTS, is_a, tile_at
from warehouse.levels.format.reader import Reading
from warehouse.levels.level import Setup
from warehouse.rules import Door, Monster
from warehouse.ui.editor.checking import LiveCheck
from warehouse.ui.editor.commands import EditorActions
from warehouse.ui.editor.forms import MonsterForm
from warehouse.ui.editor.opening import open_draft
from warehouse.ui.editor.palette import Palette
from warehouse.ui.editor.panel import STATUS_HEIGHT, Toolbar, show_card, show_status
from warehouse.ui.editor.saving import DraftFile, RescueCopy
from warehouse.ui.editor.waves import open_waves
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import chord_of, modifiers, without_modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import WAYS
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

WHEEL_CELLS = 3
SHIFT_CELLS = 10  # How far an arrow goes with Shift.
REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_lb", "pad_rb")


def load_editor(app: App, path: Path | None, number: int | None, replaces: bool = False) -> None:
    def edit(reading: Reading, destination: Destination) -> None:
        warnings = [warning.cause for warning in reading.warnings]
        show = app.replace if replaces else app.push
        show(EditorScene(app, Draft(reading.level), destination, warnings=warnings))

    open_draft(app, path, number, edit)


class EditorScene(SidebarScene):
    """Puts the editor's parts together. A key runs its command, or else acts at the cursor."""

    name, has_own_keys = "editor", True

    def __init__(
        self,
        app: App,
        draft: Draft,
        destination: Destination,
        rescue: RescueCopy | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        draft.tell = app.toasts.show
        rescue = rescue or RescueCopy.new(app.profile)
        self.draft: Draft = draft
        self.draft_file: DraftFile = DraftFile(app, draft, destination, rescue)
        self.area: WorkArea = WorkArea(draft)
        self.palette: Palette = self.area.palette
        self.live_check: LiveCheck = LiveCheck(draft.level, warnings)
        self.actions: EditorActions = EditorActions(
            app, self.area, self.draft_file, self.live_check, self.drop
        )
        self.toolbar: Toolbar = Toolbar(self.actions, self.area)

    @property
    def is_still(self) -> bool:
        return not self.area.is_held and self.live_check.has_checked(self.draft.level)

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

    @property
    def hints(self) -> list[legend.Entry]:
        """The keys that matter most just now."""
        area, level = self.area, self.draft.level
        actor, floor, _ = tile_at(level, area.cursor)
        if area.selector.selection:
            verb = "Put it down" if area.tool.is_down else "Move it"
            return [(["space"], verb), (["ctrl", "R"], "Rotate"), (["escape"], "Let go")]
        if area.tool.outline:
            return [(["space"], "End here"), (["escape"], "Cancel")]
        if area.tool is area.selector:
            return [(["space"], "Select from here"), (["ctrl", "A"], "Select all")]
        if is_a(actor, Monster):
            return [(["return"], "Set it up"), (["ctrl", "R"], "Turn it")]
        if is_a(floor, Door):
            return [(["return"], "Waves")]
        if floor in BELTS.values():
            return [(["ctrl", "R"], "Turn the belt")]
        return [(["space"], "Paint"), (["delete"], "Erase"), (["tab"], "Brush")]

    def enter(self) -> None:
        self.area.let_go()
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

        def switch(_: Reading, destination: Destination) -> None:
            self.confirm_leaving(
                partial(load_editor, self.app, path, destination.number or None, True)
            )

        open_draft(self.app, path, None, switch)

    def press(self, key: str) -> None:
        chord = chord_of(key, self.app.inputs.held)
        if chord == "escape" and self.area.put_away():
            return
        if command := self.actions.ready_for(chord):
            self.draft.settle()
            command.run()
        else:
            self._work(key, chord)

    def repeat(self, key: str) -> None:
        (self.press if chord_of(key, self.app.inputs.held) in REPEATING else self._steer)(key)

    def release(self, key: str) -> None:
        self.area.release(key)

    def type(self, text: str) -> None:
        self.palette.take(text)

    def paste(self, text: str) -> None:
        self.actions.clipboard.paste(text)

    def point(self, at: Vector2) -> None:
        self.area.point(self.app.window.canvas.to_pixel(at))
        if not self.area.is_held:
            self.palette.point(at)
            self.toolbar.point(at)

    def click(self, at: Vector2, button: int) -> None:
        self.point(at)
        if self.area.is_pointed_at and button != pygame.BUTTON_MIDDLE:
            self._click_board(button)
        elif brush := self.palette.pointed_at:
            self.palette.choose(brush)
        elif self.toolbar.pointed_at and button == pygame.BUTTON_LEFT:
            self.app.speaker.play("menu_choose")
            command = self.toolbar.pointed_at.command
            (partial(self.hold_key, command.chord) if command.chord in REPEATING else command.run)()
        else:
            self.area.board.scroller.grab(self.app.window.canvas.to_pixel(at))

    def unclick(self, at: Vector2, button: int) -> None:
        self.area.release(button)
        super().unclick(at, button)

    def scroll(self, steps: int) -> None:
        self.area.board.scroller.scroll(Vector2(0, -steps * WHEEL_CELLS))

    def scroll_sideways(self, steps: int) -> None:
        self.area.board.scroller.scroll(Vector2(steps * WHEEL_CELLS, 0))

    def update(self, seconds: float) -> None:
        self.area.update(seconds)
        self.live_check.update(self.draft.level)

    def draw(self, canvas: Canvas) -> None:
        palette = self.palette
        side = Sidebar(canvas, STATUS_HEIGHT + palette.height + 4)
        side.heading(*self.draft_file.heading)
        show_card(side, palette.pointed_at or palette.brush, self.toolbar.pointed_at)
        self.live_check.show(side, self.draft.level)
        self.area.draw(canvas, self.toolbar.show(side), self.live_check.flagged_cells)
        show_status(side, self.area, self.hints)
        corner = side.strip.move(18, STATUS_HEIGHT).topleft
        palette.draw(canvas, Rect(corner, (side.strip.width - 26, palette.height)))

    def _click_board(self, button: int) -> None:
        """To pencil a monster or a door on one of its own kind is to ask for its form."""
        area, level, symbol = self.area, self.draft.level, self.palette.brush.symbol
        has_form = is_a(symbol, Monster) or is_a(symbol, Door)
        is_same = level.rows[area.cursor.y][area.cursor.x] == symbol
        if button == pygame.BUTTON_RIGHT:
            area.erase(button)
        elif has_form and is_same and area.tool is area.tools[0]:
            self._set_up()
        else:
            area.paint(button)

    def _set_up(self) -> None:
        """Open the form for the monster or the door at the cursor, or else turn a belt."""
        level, cell = self.draft.level, self.area.cursor
        actor, floor, _ = tile_at(level, cell)
        if is_a(actor, Monster):
            self.app.push(MonsterForm(self.app, self.draft, cell))
        elif is_a(floor, Door):
            open_waves(self.app, self.area)
        else:
            self._turn()

    def _turn(self) -> None:
        """Turn the monster at the cursor, or else the belt there, or else a belt on the brush."""
        level, cell = self.draft.level, self.area.cursor
        actor, floor, (heading, delay) = tile_at(level, cell)
        clockwise = {belt: BELTS[way.turned(2)] for way, belt in BELTS.items()}
        if is_a(actor, Monster):
            self.draft.set_up(cell, Setup((heading or level.heading).turned(1), delay))
        elif floor in clockwise:
            self.draft.paint(clockwise[floor], cell, cell)
        else:
            self.palette.take(clockwise.get(self.palette.brush.symbol, ""))

    def _work(self, key: str, chord: str) -> None:
        area = self.area
        match chord:
            case "space" | "shift+space" | "pad_a":
                area.paint(key)
            case "delete" | "backspace" | "pad_b":
                area.erase(key)
            case "tab" | "pad_rb":
                self.palette.step(1)
            case "shift+tab" | "pad_lb":
                self.palette.step(-1)
            case "pad_x":
                area.take(area.tools[(area.tools.index(area.tool) + 1) % len(area.tools)])
            case "return" | "kp_enter" if area.tool.is_down:
                area.tool.lift()
            case "return" | "kp_enter" | "pad_y":
                self._set_up()
            case "ctrl+R":
                self._turn()
            case _ if len(chord) == 1:  # A dead key, as ^ and ~ often are, types nothing yet.
                self.palette.take(chord)
            case _:
                self._steer(key)

    def _steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        key = without_modifiers(key)
        way = WAYS.get(meaning_of(key))
        if way and len(key) > 1:
            match modifiers(self.app.inputs.held):
                case ["ctrl", "shift"]:
                    self.draft.slide(*way)
                case ["ctrl"]:
                    self._resize_by(*way)
                case ["shift"]:
                    self.area.step(way[0] * SHIFT_CELLS, way[1] * SHIFT_CELLS)
                case _:
                    self.area.step(*way)

    def _resize_by(self, dx: int, dy: int) -> None:
        try:
            self.draft.resize(self.draft.level.width + dx, self.draft.level.height + dy)
        except ValueError as error:
            self.app.speaker.play("refuse")
            self.app.toasts.show(f"{str(error).capitalize()}.")
