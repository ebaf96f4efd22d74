"""The table of the editor's commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from warehouse.levels.editing.selection import CLOCKWISE, FLIP, MIRROR, Area
from warehouse.ui.editor.clipboard import Clipboard
from warehouse.ui.editor.commands import Command, CommandMenu
from warehouse.ui.editor.draft_file import DraftFile
from warehouse.ui.editor.find_win import AutopilotDialog, PlayTest, watch_win
from warehouse.ui.editor.header_form import HeaderForm
from warehouse.ui.editor.key_sheet import KeySheet
from warehouse.ui.editor.live_check import LiveCheck, WarningList
from warehouse.ui.editor.waves import open_waves
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import App

_ALIASES = {"pad_start": "escape", "ctrl+shift+Z": "ctrl+Y", "backspace": "delete"}
_COPY = "Copies the selection. With none, it copies the whole level as text, to share."
_PASTE = "Pastes what you copied, or the text of a whole level from anywhere."
_CUT = "Takes the selection away, to be pasted elsewhere."
_ROTATE = "Turns the selection clockwise, with its belts and headings. Ctrl+A selects all."
_MIRROR, _FLIP = "Swaps the selection's left and right.", "Swaps the selection's top and bottom."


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
            Command("Copy the level as text", "ctrl+shift+C", "copy", self.clipboard.copy_level),
            other._replace(is_ready=lambda: file.destination.number),
            Command("New level", "ctrl+N", "eraser", partial(reopen, None)),
            Command("Exit", "ctrl+Q", "leave", partial(file.confirm_leaving, self._app.pop)),
        ]

    def _select_all(self) -> None:
        area, level = self._area, self._draft.level
        area.take(area.selector)
        area.selector.select(Area(0, 0, level.width, level.height))
