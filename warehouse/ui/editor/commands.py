"""The editor's commands: their table, their buttons, and the pages that list them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.levels import Level, write_level
from warehouse.levels.editing.pasting import level_text
from warehouse.levels.editing.selection import CLOCKWISE, FLIP, MIRROR
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading
from warehouse.ui import sdl
from warehouse.ui.editor.board import faint
from warehouse.ui.editor.checking import AutopilotDialog, LiveCheck, PlayTest, WarningList, watch
from warehouse.ui.editor.files import DraftFile
from warehouse.ui.editor.forms.chooser import choose_level
from warehouse.ui.editor.forms.header import HeaderForm
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.menus.controls_help import draw_card
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.loading import load
from warehouse.ui.widgets.menu import Button, grid, split
from warehouse.ui.widgets.page import BODY, Page

CLIPBOARD = "The clipboard"
_COPY = "Copies the selection. With none, it copies the whole level as text, to share."
_PASTE = "Pastes what you copied, or the text of a whole level from anywhere."
_SHARE = "Copies the whole level as plain text, for a friend to paste."
_CUT = "Takes the selection away, to be pasted elsewhere."
_ROTATE = "Turns the selection clockwise, with its belts and headings. Ctrl+A selects all."
_MIRROR, _FLIP = "Swaps the selection's left and right.", "Swaps the selection's top and bottom."
_FADED_ON_YELLOW = "#6b5416"
_KEYBOARD: list[legend.Entry] = [
    (["up", "left", "down", "right"], "Move the cursor. With Shift, by ten"),
    (["space"], "Paint. For a shape, once at each end"),
    (["delete"], "Erase: the top, then the floor"),
    (["#", "$", "%", "@", "M"], "Type to take a brush"),
    (["tab"], "Next brush. With Shift, the one before"),
    (["ctrl", "1-6"], "Take a tool"),
    (["return"], "Set up a monster, a door or a belt"),
    (["ctrl", "R"], "Turn the selection, a monster or a belt"),
    (["ctrl", "arrows"], "Resize the stage"),
    (["ctrl", "shift", "arrows"], "Slide the map"),
    (["escape"], "Cancel, or list every command"),
]
_MOUSE: list[legend.Entry] = [
    (["click"], "Paint, select, or drag the selection"),
    (["click"], "Paint a monster again to set it up"),
    (["right click"], "Erase, or cancel"),
    (["wheel"], "Scroll. With Shift, sideways"),
]
_GAMEPAD: list[legend.Entry] = [
    (["stick", "d-pad"], "Move the cursor"),
    (["pad_a", "pad_b"], "Paint, erase"),
    (["pad_lb", "pad_rb"], "The brush before, the next"),
    (["pad_x", "pad_y"], "Next tool, set up"),
    (["start"], "Every command"),
]
_copied: dict[str, Level] = {}
"""The part that was copied last, under the rows that stand for it on the system's clipboard."""


class Command(NamedTuple):
    """Something that a key, a button beside the board and a button in the menu all do."""

    label: str
    chord: str
    icon: str
    action: Action
    is_ready: Callable[[], object] = lambda: True
    note: str = ""
    degrees: int = 0
    """How far its icon is turned."""

    @property
    def keys(self) -> str:
        return self.chord.title().replace("Escape", "Esc")

    def draw_icon(self, canvas: Canvas, centre: Point, size: float) -> None:
        picture = art.turned if self.is_ready() else faint
        at = canvas.to_pixel(centre)
        art.stamp(canvas.surface, picture(self.icon, canvas.length(size), self.degrees), at)


def commands_of(
    app: App, area: WorkArea, file: DraftFile, check: LiveCheck, edit: Callable[[Path | None], None]
) -> dict[str, list[Command]]:
    """List every command by group. None is on H, M or W, which with Cmd are macOS's own."""
    draft, selector = area.draft, area.selector
    on_selection = partial(Command, is_ready=lambda: selector.selection)
    in_pack = partial(Command, is_ready=lambda: file.destination.number)
    rotate, mirror, flip = (partial(selector.turn, way) for way in (CLOCKWISE, MIRROR, FLIP))
    tools = [
        Command(it.name, f"ctrl+{n}", it.name.lower(), partial(area.take_tool, it), note=it.note)
        for n, it in enumerate(area.tools, 1)
    ]

    def list_warnings() -> None:
        app.push(WarningList(app, check.warnings))

    def share_level() -> None:
        share(app, write_level(draft.level))

    return {
        "Level": [
            Command("Test play", "f5", "flag", lambda: play(app, PlayTest(app.profile, draft))),
            Command("Autopilot", "f6", "bulb", lambda: app.push(AutopilotDialog(app, draft))),
            Command("Watch", "f7", "film", partial(watch, app, draft), lambda: draft.level.moves),
            Command("Set up", "f2", "gear", lambda: app.push(HeaderForm(app, draft))),
            Command("Waves", "f3", "swarming_monster", area.edit_waves),
            Command("Warnings", "f8", "alert", list_warnings, lambda: check.warnings),
            Command("Keys", "f1", "book", lambda: app.push(KeySheet(app))),
        ],
        "Tools": [*tools, Command("Select all", "ctrl+A", "select", area.select_all)],
        "Edit": [
            Command("Undo", "ctrl+Z", "rewind", draft.undo, lambda: draft.can_undo),
            Command("Redo", "ctrl+Y", "rewind", draft.redo, lambda: draft.can_redo, degrees=180),
            on_selection("Cut", "ctrl+X", "cut", partial(copy, app, area, cuts=True), note=_CUT),
            Command("Copy", "ctrl+C", "copy", partial(copy, app, area), note=_COPY),
            Command("Paste", "ctrl+V", "paste", partial(paste, app, area), note=_PASTE),
            on_selection("Delete", "delete", "eraser", selector.delete),
            on_selection("Rotate", "ctrl+R", "rotate", rotate, note=_ROTATE),
            on_selection("Mirror", "ctrl+shift+F", "mirror", mirror, note=_MIRROR),
            on_selection("Flip", "ctrl+F", "mirror", flip, note=_FLIP, degrees=90),
        ],
        "File": [
            Command("Save", "ctrl+S", "box", file.save),
            Command("Save as", "ctrl+shift+S", "pencil", file.save_as),
            Command("Share", "ctrl+shift+C", "copy", share_level, note=_SHARE),
            in_pack("Other level of the pack", "ctrl+O", "map", lambda: edit(file.path)),
            Command("New level", "ctrl+N", "eraser", partial(edit, None)),
            Command("Exit", "ctrl+Q", "leave", partial(file.confirm_leaving, app.pop)),
        ],
    }


def share(app: App, text: str) -> None:
    _copied.clear()
    news = "Copied, as text that you can paste anywhere."
    app.toasts.show(news if sdl.copy_text(text) else "The clipboard cannot be reached.")


def copy(app: App, area: WorkArea, cuts: bool = False) -> None:
    """Copy or cut the selection. To copy nothing, or everything, is to share the level."""
    selection = area.selector.selection
    if not selection or (selection.is_whole and not cuts):
        share(app, write_level(area.draft.level))
        return
    part = selection.part if cuts else selection.copy
    sdl.copy_text("\n".join([*selection.part.rows, ""]))
    _copied.clear()
    _copied[sdl.clipboard_text()] = part  # It is read back, as systems differ in their line ends.
    app.toasts.show(f"{part.width} by {part.height} cells are ready to paste.")
    if cuts:
        area.selector.delete()


def paste(app: App, area: WorkArea, pasted: str | None = None) -> None:
    """Carry the part that was copied, or else take the level in the text."""
    text = sdl.clipboard_text() if pasted is None else pasted

    def take(reading: Reading) -> None:
        area.draft.set_level(reading.level)
        app.toasts.show("Pasted a whole level. Undo brings back the one before.")
        for warning in reading.warnings[:1]:
            app.toasts.show(warning.describe(CLIPBOARD))

    if part := _copied.get(text):
        area.take_tool(area.selector)
        area.selector.carry(part, area.cursor)
    else:
        choose = partial(choose_level, app, CLIPBOARD, then=take)
        load(app, CLIPBOARD, lambda: LevelFile(level_text(text)), len(text), choose)


class CommandButton(Button):
    """A command's icon, its name and its keys. It is faint while there is nothing for it to do."""

    def __init__(self, rect: Rect, command: Command, run: Callable[[Command], object]) -> None:
        super().__init__(rect, command.label, partial(run, command), note=command.note)
        self.command = command

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), is_focused = self.rect.midleft, style.colour == theme.INK
        name = style.sized(18)
        keys = theme.LABEL.sized(14).tinted(theme.INK if is_focused else theme.MUTED)
        if not self.command.is_ready():
            faded = _FADED_ON_YELLOW if is_focused else theme.DISABLED
            name, keys = name.tinted(faded), keys.tinted(faded)
        self.command.draw_icon(canvas, (left + 20, y), 28)
        canvas.text(self.label, (left + 38, y - 8), name, room=self.rect.width - 41)
        canvas.text(self.command.keys, (left + 38, y + 11), keys, room=self.rect.width - 41)


class ToolButton(CommandButton):
    """A command's icon alone. That of the tool in hand is light, with a pointer to the board."""

    is_in_hand = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colour = theme.YELLOW if self.is_in_hand else theme.RAISED
        canvas.panel(self.rect, colour, 8, rim=theme.WHITE if focused else "")
        if self.is_in_hand:
            edge = Vector2(self.rect.midright)
            canvas.polygon([edge + way for way in ((-1, -8), (7, 0), (-1, 8))], theme.YELLOW)
        self.command.draw_icon(canvas, self.rect.center, self.rect.width * 0.76)


class CommandMenu(Page):
    """Every command and its keys, within reach of a gamepad."""

    title = "Editor"

    def __init__(self, app: App, groups: Mapping[str, Sequence[Command]]) -> None:
        super().__init__(app)
        tops = grid(Rect(BODY.left, BODY.top + 32, 283, 46), len(groups), 16)
        self._tops = dict(zip(groups, tops, strict=False))
        buttons = [
            CommandButton(place, command, self._choose)
            for name, top in self._tops.items()
            for command, place in zip(groups[name], grid(top, gap=10), strict=False)
        ]
        self.set_menu([*buttons, self.back_button()])

    def draw_body(self, canvas: Canvas) -> None:
        for name, top in self._tops.items():
            canvas.text(name.upper(), (top.left + 4, top.top - 18), theme.LABEL)

    def _choose(self, command: Command) -> None:
        self.back()
        if command.is_ready():
            command.action()


class KeySheet(Page):
    """What the keys, the mouse and a gamepad do on the board."""

    title = "The editor's keys"

    def press(self, key: str) -> None:
        super().press("escape" if key == "f1" else key)

    def draw_body(self, canvas: Canvas) -> None:
        left, right = split(BODY, 2)
        top, bottom = split(right, 1, 2)
        draw_card(canvas, left, "Keyboard", _KEYBOARD)
        draw_card(canvas, top, "Mouse", _MOUSE)
        draw_card(canvas, bottom, "Gamepad", _GAMEPAD)
