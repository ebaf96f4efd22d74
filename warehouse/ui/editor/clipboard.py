"""Copying and pasting: parts of a level, and whole levels as their plain text."""

from functools import partial
from typing import ClassVar

from warehouse.levels import Level, write_level
from warehouse.levels.editing.pasting import level_text
from warehouse.levels.editing.selection import Selection
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading
from warehouse.ui import sdl
from warehouse.ui.editor.opening import choose_level
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.loading import load

CLIPBOARD = "The clipboard"


def share(app: App, text: str) -> None:
    news = "It is on the clipboard, as text that you can paste anywhere."
    app.toasts.show(news if sdl.copy_text(text) else "The clipboard cannot be reached.")


class Clipboard:
    """A part is kept here whole. The system's clipboard holds its rows, while it counts."""

    _parts: ClassVar[dict[str, Level]] = {}  # The last, by its text. It outlasts any one editor.

    def __init__(self, app: App, area: WorkArea) -> None:
        self._app = app
        self._draft = area.draft
        self._area = area

    def copy(self) -> None:
        if (selection := self._area.selector.selection) and not selection.is_whole:
            self._keep(selection, selection.copy)
        else:
            self.copy_level()

    def cut(self) -> None:
        if selection := self._area.selector.selection:
            self._keep(selection, selection.part)
            self._area.selector.delete()

    def copy_level(self) -> None:
        Clipboard._parts = {}
        share(self._app, write_level(self._draft.level))

    def paste(self, text: str | None = None) -> None:
        """Carry the part that was copied, or else take the level in the text."""
        text = sdl.clipboard_text() if text is None else text
        if part := self._parts.get(text):
            self._area.take(self._area.selector)
            self._area.selector.carry(part, self._area.cursor)
        else:
            choose = partial(choose_level, self._app, CLIPBOARD, then=self._take)
            load(self._app, CLIPBOARD, lambda: LevelFile(level_text(text)), len(text), choose)

    def _keep(self, selection: Selection, part: Level) -> None:
        sdl.copy_text("\n".join([*selection.part.rows, ""]))
        Clipboard._parts = {sdl.clipboard_text(): part}  # Systems differ in their line ends.
        self._app.toasts.show(f"{part.width} by {part.height} cells are ready to paste.")

    def _take(self, reading: Reading) -> None:
        self._draft.start_over(reading.level)
        self._app.toasts.show("Pasted a whole level. Undo brings back the one before.")
        for warning in reading.warnings[:1]:
            self._app.toasts.show(warning.describe(CLIPBOARD))
