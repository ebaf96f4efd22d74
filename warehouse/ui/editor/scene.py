"""The editor's screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from warehouse.levels.editing.destination import Destination
from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import is_a
from warehouse.levels.format.reader import Reading
from warehouse.rules import Door, Monster
from warehouse.ui.editor.checking import LiveCheck
from warehouse.ui.editor.commands import EditorActions
from warehouse.ui.editor.keys import REPEATING, EditorKeys
from warehouse.ui.editor.opening import open_draft
from warehouse.ui.editor.palette import Palette
from warehouse.ui.editor.panel import STATUS_HEIGHT, Toolbar, show_card, show_status
from warehouse.ui.editor.saving import DraftFile, RescueCopy
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

WHEEL_CELLS = 3


def load_editor(app: App, path: Path | None, number: int | None, replaces: bool = False) -> None:
    def edit(reading: Reading, destination: Destination) -> None:
        warnings = [warning.cause for warning in reading.warnings]
        show = app.replace if replaces else app.push
        show(EditorScene(app, Draft(reading.level), destination, warnings=warnings))

    open_draft(app, path, number, edit)


class EditorScene(SidebarScene):
    """Puts the editor's parts together, and hands each key and click to one of them."""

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
        self.keys: EditorKeys = EditorKeys(app, self.area, self.actions)

    @property
    def is_still(self) -> bool:
        return not self.area.is_held and self.live_check.has_checked(self.draft.level)

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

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
        self.keys.press(key)

    def repeat(self, key: str) -> None:
        self.keys.repeat(key)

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
        show_status(side, self.area, self.keys.hints)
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
            self.keys.set_up()
        else:
            area.paint(button)
