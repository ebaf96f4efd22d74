"""All that can be done to a draft besides painting it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from warehouse.levels.draft import Draft
from warehouse.levels.level import Setup
from warehouse.levels.map_edits import belts_of, is_a, layers_at
from warehouse.rules import Cell, Door, Monster
from warehouse.ui.editor.commands import Command, CommandMenu, KeySheet
from warehouse.ui.editor.draft_file import DraftFile
from warehouse.ui.editor.header_form import HeaderForm
from warehouse.ui.editor.live_check import LiveCheck, WarningList
from warehouse.ui.editor.monster_form import MonsterForm
from warehouse.ui.editor.palette import BrushPage, Palette
from warehouse.ui.editor.proof import AutopilotDialog, PlayTest, watch_win
from warehouse.ui.editor.wave_list import WaveList
from warehouse.ui.play.start import play
from warehouse.ui.shell.app import App

ON_TOOLBAR = 9  # How many of the first commands have a button in the sidebar.


class EditorActions:
    """Holds the editor's commands, and carries them out."""

    def __init__(
        self,
        app: App,
        draft: Draft,
        draft_file: DraftFile,
        live_check: LiveCheck,
        palette: Palette,
        reopen: Callable[[Path | None], None],
    ) -> None:
        self._app = app
        self._draft = draft
        self._palette = palette
        self.commands: list[Command] = [
            Command("Test play", "f5", "flag", lambda: play(app, PlayTest(app.profile, draft))),
            Command("Autopilot", "f6", "bulb", lambda: app.push(AutopilotDialog(app, draft))),
            Command("Set up", "f2", "gear", lambda: app.push(HeaderForm(app, draft))),
            Command("Waves", "f3", "swarming_monster", self._open_waves),
            Command("Undo", "ctrl+Z", "rewind", draft.undo, lambda: draft.can_undo),
            Command(
                "Redo", "ctrl+Y", "rewind", draft.redo, lambda: draft.can_redo, icon_degrees=180
            ),
            Command(
                "Watch", "f7", "film", partial(watch_win, app, draft), lambda: draft.level.moves
            ),
            Command("Save", "ctrl+S", "box", draft_file.save),
            Command("All the keys", "f1", "book", lambda: app.push(KeySheet(app, self._listed))),
            Command("Brushes", "f4", "goo", self._open_brushes),
            Command("Save as", "ctrl+shift+S", "pencil", draft_file.save_as),
            Command("New level", "ctrl+N", "eraser", partial(reopen, None)),
            Command(
                "Warnings",
                "f8",
                "alert",
                lambda: app.push(WarningList(app, live_check.warnings)),
                lambda: live_check.warnings,
            ),
            Command("Leave", "ctrl+Q", "leave", partial(draft_file.confirm_leaving, app.pop)),
        ]
        menu = Command("Menu", "escape", "leave", lambda: app.push(CommandMenu(app, self.commands)))
        self.toolbar: list[Command] = [*self.commands[:ON_TOOLBAR], menu]
        self._listed = [*self.commands, menu]
        self._by_chord = {command.chord: command for command in self._listed}
        self._by_chord |= {"pad_start": menu, "ctrl+shift+Z": self._by_chord["ctrl+Y"]}

    def command_for(self, chord: str) -> Command | None:
        return self._by_chord.get(chord)

    def set_up(self, cell: Cell) -> None:
        """Open the form for a cell's monster or door, or turn its belt. Or else offer brushes."""
        level = self._draft.level
        actor, floor = layers_at(level, cell)
        if is_a(level, actor, Monster):
            self._app.push(MonsterForm(self._app, self._draft, cell))
        elif is_a(level, floor, Door):
            self._open_waves()
        elif floor in belts_of(level).values():
            self.turn(cell)
        else:
            self._open_brushes()

    def turn(self, cell: Cell) -> None:
        """Turn a cell's monster, or else its belt, or else a belt that is on the brush."""
        level = self._draft.level
        actor, floor = layers_at(level, cell)
        belts = list(belts_of(level).values())
        clockwise = dict(zip(belts, belts[1:] + belts[:1], strict=True))
        if is_a(level, actor, Monster):
            heading, delay = level.setups.get(cell, Setup())
            self._draft.set_up(cell, Setup((heading or level.heading).turned(1), delay))
        elif floor in clockwise:
            self._draft.paint(clockwise[floor], cell, cell)
        else:
            self._palette.take(clockwise.get(self._palette.brush.symbol, ""))

    def resize_by(self, dx: int, dy: int) -> None:
        try:
            self._draft.resize(self._draft.level.width + dx, self._draft.level.height + dy)
        except ValueError as error:
            self._app.speaker.play("refuse")
            self._app.toasts.show(f"{str(error).capitalize()}.")

    def _open_brushes(self) -> None:
        self._app.push(BrushPage(self._app, self._palette))

    def _open_waves(self) -> None:
        if self._draft.level.doors:
            self._app.push(WaveList(self._app, self._draft))
        else:
            self._palette.take(Door.symbol)
            self._app.toasts.show("Waves come in at doors. Paint one first: it is on your brush.")
