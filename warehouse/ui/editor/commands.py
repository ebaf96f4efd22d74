"""The editor's commands: their table, their buttons and their menu."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Vector2

from warehouse.levels.editing.selection import CLOCKWISE, FLIP, MIRROR, Area
from warehouse.ui.editor.board import faint
from warehouse.ui.editor.checking import (
    AutopilotDialog,
    LiveCheck,
    PlayTest,
    WarningList,
    watch_win,
)
from warehouse.ui.editor.clipboard import Clipboard
from warehouse.ui.editor.forms import HeaderForm
from warehouse.ui.editor.key_sheet import KeySheet
from warehouse.ui.editor.saving import DraftFile
from warehouse.ui.editor.waves import open_waves
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

_ALIASES = {"pad_start": "escape", "ctrl+shift+Z": "ctrl+Y", "backspace": "delete"}
_COPY = "Copies the selection. With none, it copies the whole level as text, to share."
_PASTE = "Pastes what you copied, or the text of a whole level from anywhere."
_SHARE = "Copies the whole level as plain text, for a friend to paste."
_CUT = "Takes the selection away, to be pasted elsewhere."
_ROTATE = "Turns the selection clockwise, with its belts and headings. Ctrl+A selects all."
_MIRROR, _FLIP = "Swaps the selection's left and right.", "Swaps the selection's top and bottom."
_COLUMN, _GAP = 283, 16
_FADED_ON_YELLOW = "#6b5416"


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

    def run(self) -> None:
        if self.is_ready():
            self.action()

    def draw_icon(self, canvas: Canvas, centre: Point, size: float) -> None:
        picture = art.turned if self.is_ready() else faint
        at = canvas.to_pixel(centre)
        art.stamp(canvas.surface, picture(self.icon, canvas.length(size), self.degrees), at)


class EditorActions:
    """Every command, group by group, and the way to find one by its name or its keys."""

    def __init__(
        self,
        app: App,
        area: WorkArea,
        draft_file: DraftFile,
        live_check: LiveCheck,
        reopen: Callable[[Path | None], None],
    ) -> None:
        self._app = app
        self._draft = area.draft
        self._area = area
        self.clipboard: Clipboard = Clipboard(app, area)
        self.groups: dict[str, list[Command]] = {
            "Level": self._level_commands(live_check),
            "Tools": self._tool_commands(),
            "Edit": self._edit_commands(),
            "File": self._file_commands(draft_file, reopen),
        }
        menu = Command("Menu", "escape", "leave", lambda: app.push(CommandMenu(app, self.groups)))
        self._all = [menu, *(command for group in self.groups.values() for command in group)]

    def named(self, *labels: str) -> list[Command]:
        return [command for label in labels for command in self._all if command.label == label]

    def ready_for(self, chord: str) -> Command | None:
        chord = _ALIASES.get(chord, chord)
        return next((each for each in self._all if each.chord == chord and each.is_ready()), None)

    def _level_commands(self, check: LiveCheck) -> list[Command]:
        app, draft = self._app, self._draft

        def list_warnings() -> None:
            app.push(WarningList(app, check.warnings))

        return [
            Command("Test play", "f5", "flag", lambda: play(app, PlayTest(app.profile, draft))),
            Command("Autopilot", "f6", "bulb", lambda: app.push(AutopilotDialog(app, draft))),
            Command(
                "Watch", "f7", "film", partial(watch_win, app, draft), lambda: draft.level.moves
            ),
            Command("Set up", "f2", "gear", lambda: app.push(HeaderForm(app, draft))),
            Command("Waves", "f3", "swarming_monster", partial(open_waves, app, self._area)),
            Command("Warnings", "f8", "alert", list_warnings, lambda: check.warnings),
            Command("Keys", "f1", "book", lambda: app.push(KeySheet(app))),
        ]

    def _tool_commands(self) -> list[Command]:
        take = self._area.take
        return [
            *(
                Command(
                    tool.name, f"ctrl+{n}", tool.name.lower(), partial(take, tool), note=tool.note
                )
                for n, tool in enumerate(self._area.tools, 1)
            ),
            Command("Select all", "ctrl+A", "select", self._select_all),
        ]

    def _edit_commands(self) -> list[Command]:
        """None is on H, M or W: with Cmd, macOS hides, minimises and closes the window."""
        draft, selector, clipboard = self._draft, self._area.selector, self.clipboard
        on_selection = partial(Command, is_ready=lambda: selector.selection)
        rotate, mirror, flip = (partial(selector.turn, way) for way in (CLOCKWISE, MIRROR, FLIP))
        return [
            Command("Undo", "ctrl+Z", "rewind", draft.undo, lambda: draft.can_undo),
            Command("Redo", "ctrl+Y", "rewind", draft.redo, lambda: draft.can_redo, degrees=180),
            on_selection("Cut", "ctrl+X", "cut", clipboard.cut, note=_CUT),
            Command("Copy", "ctrl+C", "copy", clipboard.copy, note=_COPY),
            Command("Paste", "ctrl+V", "paste", clipboard.paste, note=_PASTE),
            on_selection("Delete", "delete", "eraser", selector.delete),
            on_selection("Rotate", "ctrl+R", "rotate", rotate, note=_ROTATE),
            on_selection("Mirror", "ctrl+shift+F", "mirror", mirror, note=_MIRROR),
            on_selection("Flip", "ctrl+F", "mirror", flip, note=_FLIP, degrees=90),
        ]

    def _file_commands(
        self, file: DraftFile, reopen: Callable[[Path | None], None]
    ) -> list[Command]:
        other = Command("Other level of the pack", "ctrl+O", "map", lambda: reopen(file.path))
        return [
            Command("Save", "ctrl+S", "box", file.save),
            Command("Save as", "ctrl+shift+S", "pencil", file.save_as),
            Command("Share", "ctrl+shift+C", "copy", self.clipboard.copy_level, note=_SHARE),
            other._replace(is_ready=lambda: file.destination.number),
            Command("New level", "ctrl+N", "eraser", partial(reopen, None)),
            Command("Exit", "ctrl+Q", "leave", partial(file.confirm_leaving, self._app.pop)),
        ]

    def _select_all(self) -> None:
        area, level = self._area, self._draft.level
        area.take(area.selector)
        area.selector.select(Area(0, 0, level.width, level.height))


class CommandButton(Button):
    """A command's icon, its name and its keys. It is faint while there is nothing for it to do."""

    def __init__(self, rect: Rect, command: Command, action: Action) -> None:
        super().__init__(rect, command.label, action, note=command.note)
        self.command = command

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), is_focused = self.rect.midleft, style.colour == theme.INK
        name = style.sized(18)
        keys = theme.LABEL.sized(14).tinted(theme.INK if is_focused else theme.MUTED)
        if not self.command.is_ready():
            faded = _FADED_ON_YELLOW if is_focused else theme.DISABLED
            name, keys = name.tinted(faded), keys.tinted(faded)
        self.command.draw_icon(canvas, (left + 20, y), 28)
        canvas.text(self.label, (left + 38, y - 10), name, room=self.rect.width - 41)
        canvas.text(self.command.keys, (left + 38, y + 12), keys, room=self.rect.width - 41)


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
        tops = grid(Rect(BODY.left, BODY.top + 32, _COLUMN, 46), len(groups), _GAP)
        self._tops = dict(zip(groups, tops, strict=False))
        buttons = [
            CommandButton(place, command, partial(self._choose, command))
            for name, top in self._tops.items()
            for command, place in zip(groups[name], grid(top, gap=10), strict=False)
        ]
        self.set_menu([*buttons, self.back_button()])

    def draw_body(self, canvas: Canvas) -> None:
        for name, top in self._tops.items():
            canvas.text(name.upper(), (top.left + 4, top.top - 18), theme.LABEL)

    def _choose(self, command: Command) -> None:
        self.back()
        command.run()
