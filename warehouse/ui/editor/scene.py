"""The editor's screen."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.levels import Level
from warehouse.levels.editing.destination import Destination
from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import nearest_inside, tile_at
from warehouse.ui.editor.board import listed, waves_by_door
from warehouse.ui.editor.checking import LiveCheck
from warehouse.ui.editor.commands import (
    Command,
    CommandButton,
    CommandMenu,
    ToolButton,
    commands_of,
    paste,
)
from warehouse.ui.editor.files import DraftFile, RescueCopy, open_draft
from warehouse.ui.editor.palette import ROW_HEIGHT, BrushButton, in_rows, lay_out
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.chords import chord_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.sidebar import Sidebar, SidebarScene

WHEEL_CELLS, MOST_WAVES_NAMED, MOST_BRUSHES_IN_A_ROW = 3, 4, 28
STATUS_HEIGHT, TOOL_PITCH, GROUP_GAP = 34, 45, 10
_REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_lb", "pad_rb")
_ALIASES = {"pad_start": "escape", "ctrl+shift+Z": "ctrl+Y", "backspace": "delete"}
_BELOW_TOOLS = ("Cut", "Copy", "Paste", "Rotate", "Mirror", "Flip")
_IN_SIDEBAR = (
    *("Test play", "Autopilot", "Set up", "Waves", "Undo", "Redo"),
    *("Share", "Paste", "Watch", "Save", "Keys", "Menu"),
)


def load_editor(app: App, path: Path | None, number: int | None, replaces: bool = False) -> None:
    def edit(level: Level, destination: Destination, warnings: Sequence[str]) -> None:
        (app.replace if replaces else app.push)(EditorScene(app, level, destination, warnings))

    open_draft(app, path, number, edit)


class EditorScene(SidebarScene):
    """The work area and the buttons round it. A key runs its command, or acts at the cursor."""

    name, has_own_keys = "editor", True

    def __init__(
        self,
        app: App,
        level: Level,
        destination: Destination,
        warnings: Sequence[str] = (),
        rescue: RescueCopy | None = None,
    ) -> None:
        super().__init__(app)
        self.draft: Draft = Draft(level, app.toasts.show, is_saved=not rescue)
        self.draft_file: DraftFile = DraftFile(app, self.draft, destination, rescue)
        self.area: WorkArea = WorkArea(app, self.draft)
        self.live_check: LiveCheck = LiveCheck(level, warnings)
        groups = commands_of(app, self.area, self.draft_file, self.live_check, self.drop)
        menu = Command("Menu", "escape", "leave", lambda: app.push(CommandMenu(app, groups)))
        self.commands = {each.label: each for each in chain([menu], *groups.values())}
        self.buttons: list[Button] = []
        """The brushes and the commonest commands. Each frame lays them out to fit the window."""
        self._pointer: Vector2 | None = None

    @property
    def is_still(self) -> bool:
        return not self.area.held_by and self.live_check.has_checked(self.draft.level)

    @property
    def takes_text(self) -> bool:
        return True  # Only typed text tells where a layout keeps # $ % @ and &.

    def enter(self) -> None:
        self.area.cancel()
        self._pointer = None

    interrupt = enter

    def autosave(self) -> None:
        self.draft_file.autosave()

    def close(self) -> None:
        self.draft_file.close()

    def confirm_leaving(self, leave: Action) -> None:
        self.draft_file.confirm_leaving(leave)

    def drop(self, path: Path | None) -> None:
        """Edit another level instead. It is read once more, as saving may have changed it."""

        def switch(_: Level, destination: Destination, warnings: Sequence[str]) -> None:
            number = destination.number or None
            self.confirm_leaving(partial(load_editor, self.app, path, number, replaces=True))

        open_draft(self.app, path, None, switch)

    def press(self, key: str) -> None:
        chord = chord_of(key, self.app.inputs.held)
        usual = _ALIASES.get(chord, chord)
        command = next((each for each in self.commands.values() if each.chord == usual), None)
        if chord == "escape" and self.area.tool.outline:
            self.area.deselect()
        elif command and command.is_ready():
            self.draft.end_gesture()
            command.action()
        else:
            self._pointer = None  # So that the card tells of a brush that a key takes.
            self.area.press(key, chord)

    def repeat(self, key: str) -> None:
        (self.press if chord_of(key, self.app.inputs.held) in _REPEATING else self.area.steer)(key)

    def release(self, key: str) -> None:
        self.area.release(key)

    def type(self, text: str) -> None:
        self.area.take_brush(text)

    def paste(self, text: str) -> None:
        paste(self.app, self.area, text)

    def point(self, at: Vector2) -> None:
        self.area.point(self.app.window.canvas.to_pixel(at))
        self._pointer = None if self.area.held_by else at

    def click(self, at: Vector2, button: int) -> None:
        self.point(at)
        if button == BUTTON_LEFT and (pointed := self._pointed_at()):
            self.app.speaker.play("menu_choose")
            pointed.action()
        else:
            self.area.click(button)

    def unclick(self, at: Vector2, button: int) -> None:
        self.area.release(button)
        super().unclick(at, button)

    def scroll(self, steps: int) -> None:
        self.area.board.centre.y -= steps * WHEEL_CELLS

    def scroll_sideways(self, steps: int) -> None:
        self.area.board.centre.x += steps * WHEEL_CELLS

    def update(self, seconds: float) -> None:
        self.area.update(seconds)
        self.live_check.update(self.draft.level)

    def draw(self, canvas: Canvas) -> None:
        rows = in_rows(self.area.brushes.values(), MOST_BRUSHES_IN_A_ROW)
        side = Sidebar(canvas, STATUS_HEIGHT + len(rows) * ROW_HEIGHT + 4)
        side.heading(*self.draft_file.heading)
        self._draw_card(canvas, side.card(168))
        self.live_check.draw(canvas, side.card(148), self.draft.level)
        tools, (left, top, width, _) = self._tool_buttons(side.field), side.strip
        palette = Rect(left + 18, top + STATUS_HEIGHT, width - 26, len(rows) * ROW_HEIGHT)
        self.buttons = [*tools, *lay_out(rows, palette, self.area.take_brush, self.area.brush)]
        places = grid(Rect(side.left, side.y + 2, side.width // 2 - 3, 41), 2, 5)
        for label in _IN_SIDEBAR:
            self.buttons.append(CommandButton(next(places), self.commands[label], self._run))
        board = side.field.clip(side.field.move(tools[0].rect.width + 9, 0))
        self.area.draw(canvas, board, self.live_check.flagged_cells)
        self._draw_status(canvas, Rect(left + 18, top + 2, width - 36, STATUS_HEIGHT))
        pointed = self._pointed_at()
        for button in self.buttons:
            button.draw(canvas, button is pointed)

    def _pointed_at(self) -> Button | None:
        at = self._pointer
        return next((b for b in self.buttons if at and b.rect.inflate(3, 3).collidepoint(at)), None)

    def _run(self, command: Command) -> None:
        if command.chord in _REPEATING:
            self.hold_key(command.chord)
        elif command.is_ready():
            command.action()

    def _tool_buttons(self, field: Rect) -> list[ToolButton]:
        labels = [*(tool.name for tool in self.area.tools), *_BELOW_TOOLS]
        size = min(TOOL_PITCH, (field.height - GROUP_GAP) // len(labels)) - 3
        places, buttons = grid(Rect(field.left + 2, field.top + 2, size, size), gap=3), []
        for label in labels:
            place = next(places).move(0, GROUP_GAP * (label in _BELOW_TOOLS))
            buttons.append(button := ToolButton(place, self.commands[label], self._run))
            button.is_in_hand = label == self.area.tool.name
        return buttons

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        """Describe the button under the pointer, if there is more to say of it, or the brush."""
        pointed, tile = self._pointed_at(), Rect(card.left, card.top + 5, 44, 44)
        brush = pointed.brush if isinstance(pointed, BrushButton) else self.area.brush
        icon, name, words, degrees = brush.icon, brush.name, brush.description, 0
        if isinstance(pointed, CommandButton) and pointed.note:
            icon, name, degrees = pointed.command.icon, pointed.label, pointed.command.degrees
            words = f"{pointed.command.keys}. {pointed.note}"
        canvas.panel(tile, theme.CONCRETE, 8)
        canvas.icon(icon, tile.center, 38, degrees)
        style = theme.BUTTON.tinted(theme.YELLOW)
        canvas.text(name, (tile.right + 12, tile.centery), style, room=card.width - 56)
        below = Rect(card.left, tile.bottom + 6, card.width, 102)
        canvas.paragraph(words, below, theme.BODY.sized(15))

    def _draw_status(self, canvas: Canvas, line: Rect) -> None:
        """Say what is at the cursor, what can be done there, and the stage's size."""
        area, level, style = self.area, self.area.tool.preview, theme.STRONG.sized(18)
        cursor = nearest_inside(level, area.cursor)
        here = " on ".join(area.brushes[each].name for each in tile_at(level, cursor)[:2] if each)
        if waves := waves_by_door(level).get(cursor):
            here += f", for wave{'s' * (len(waves) > 1)} {listed(waves, MOST_WAVES_NAMED, ', ')}"
        canvas.text(f"{cursor.x},{cursor.y}   {here or 'Floor'}", line.midleft, style, room=280)
        canvas.text(f"{level.width} by {level.height}", line.midright, style, "midright", room=110)
        legend.strip(canvas, area.hints, (line.centerx + 85, line.centery))
