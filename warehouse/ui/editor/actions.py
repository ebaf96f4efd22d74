"""All that can be done to a draft besides painting it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from warehouse.levels.draft import Draft
from warehouse.levels.level import Setup, monster_kinds
from warehouse.rules import DIRECTIONS, Cell
from warehouse.ui.editor.commands import Command, CommandMenu, KeySheet
from warehouse.ui.editor.draft_file import DraftFile
from warehouse.ui.editor.forms import HeaderForm, MonsterForm
from warehouse.ui.editor.live_check import LiveCheck, WarningList
from warehouse.ui.editor.proof import AutopilotDialog, PlayTest, watch_win
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import App

ON_TOOLBAR = 7  # How many of the first commands have a button in the sidebar.


class EditorActions:
    """Holds the editor's commands, and carries them out."""

    def __init__(
        self,
        app: App,
        draft: Draft,
        draft_file: DraftFile,
        live_check: LiveCheck,
        reopen: Callable[[Path | None], None],
    ) -> None:
        self._app = app
        self._draft = draft
        self.commands: list[Command] = [
            Command("Test play", "f5", "flag", lambda: play(app, PlayTest(app.profile, draft))),
            Command("Autopilot", "f6", "bulb", lambda: app.push(AutopilotDialog(app, draft))),
            Command("Set up", "f2", "gear", lambda: app.push(HeaderForm(app, draft))),
            Command(
                "Watch", "f7", "film", partial(watch_win, app, draft), lambda: draft.level.moves
            ),
            Command("Undo", "ctrl+Z", "rewind", draft.undo, lambda: draft.can_undo),
            Command(
                "Redo", "ctrl+Y", "rewind", draft.redo, lambda: draft.can_redo, icon_degrees=180
            ),
            Command("Save", "ctrl+S", "box", draft_file.save),
            Command("Save as", "ctrl+shift+S", "pencil", draft_file.save_as),
            Command("New level", "ctrl+N", "eraser", partial(reopen, None)),
            Command(
                "Warnings",
                "f8",
                "alert",
                lambda: app.push(WarningList(app, live_check.warnings)),
                lambda: live_check.warnings,
            ),
            Command("All the keys", "f1", "book", lambda: app.push(KeySheet(app, self._listed))),
            Command("Leave", "ctrl+Q", "leave", partial(draft_file.confirm_leaving, app.pop)),
        ]
        menu = Command("Menu", "escape", "leave", lambda: app.push(CommandMenu(app, self.commands)))
        self.toolbar: list[Command] = [*self.commands[:ON_TOOLBAR], menu]
        self._listed = [*self.commands, menu]
        self._by_chord = {command.chord: command for command in self._listed}
        self._by_chord |= {"pad_start": menu, "ctrl+shift+Z": self._by_chord["ctrl+Y"]}

    def command_for(self, chord: str) -> Command | None:
        return self._by_chord.get(chord)

    def has_monster(self, cell: Cell) -> bool:
        return self._draft.level.rows[cell.y][cell.x] in monster_kinds()

    def set_up_monster(self, cell: Cell) -> None:
        if self.has_monster(cell):
            self._app.push(MonsterForm(self._app, self._draft, cell))
        else:
            self._app.toasts.show("Put the cursor on a monster to set its heading and delay.")

    def turn_monster(self, cell: Cell) -> None:
        if self.has_monster(cell):
            heading, delay = self._draft.level.setups.get(cell, Setup())
            index = DIRECTIONS.index(heading or self._draft.level.heading) + 1
            self._draft.set_up(cell, Setup(DIRECTIONS[index % len(DIRECTIONS)], delay))

    def resize_by(self, dx: int, dy: int) -> None:
        try:
            self._draft.resize(self._draft.level.width + dx, self._draft.level.height + dy)
        except ValueError as error:
            self._app.speaker.play("refuse")
            self._app.toasts.show(f"{str(error).capitalize()}.")
