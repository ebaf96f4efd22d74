"""Saving a draft, and never losing one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from warehouse.levels import Level
from warehouse.levels.draft import Draft
from warehouse.levels.format.writer import save_level
from warehouse.ui.editor.file_names import SUFFIX, check_path, read_path, suggest_name
from warehouse.ui.editor.rescue import Origin, RescueCopy
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt
from warehouse.ui.widgets.loading import begin, stamp_of

LONGEST_PATH = 4096


class DraftFile:
    """Knows a draft's file, and keeps a rescue copy of what is not saved in it.

    Each way to save takes what to do next, and does it only on success.
    """

    def __init__(self, app: App, draft: Draft, origin: Origin, rescue: RescueCopy) -> None:
        self.rescue: RescueCopy = rescue
        self._app = app
        self._draft = draft
        self._origin = origin
        self._settled: Level | None = None  # The level as it was last copied, or thrown away.
        self._has_warned = False

    @property
    def path(self) -> Path | None:
        return self._origin.path

    def save(self, then: Action | None = None) -> None:
        if self.path:
            self._save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Action | None = None) -> None:
        own_folder = self._app.profile.levels_folder
        folder = self.path.parent if self.path else own_folder or Path.cwd()
        where = "with My levels" if folder == own_folder else f"in {folder}"
        message = f"Give a name, to keep it {where}, or a full path."
        title = self._draft.level.title
        name = self.path.name.removesuffix(SUFFIX) if self.path else suggest_name(title)
        read = partial(read_path, folder=folder, present=self.path)
        save = partial(self._save_to, then=then)
        self._app.push(Prompt(self._app, "Save as", message, name, read, save, LONGEST_PATH))

    def confirm_leaving(self, leave: Action) -> None:
        if self._draft.is_saved:
            leave()
            return
        options: list[Option] = [
            ("Save", partial(self.save, leave)),
            ("Don't save", partial(self._discard, leave)),
            ("Cancel", None),
        ]
        self._ask("Save your work?", "This level has changes that are not saved.", options)

    def autosave(self) -> None:
        """Bring the rescue copy up to date. After a failure, warn once and go on trying."""
        if self.rescue.is_being_written:
            return
        if error := self.rescue.finish():
            self._settled = None
            if not self._has_warned:
                self._has_warned = True
                self._app.toasts.show(f"No rescue copy can be kept: {error.strerror}. Save often.")
        if self._draft.is_saved:
            self._drop_rescue()
        elif self._draft.level is not self._settled:
            self._settled = self._draft.level
            self.rescue.write(self._draft.level, self._origin)

    def close(self) -> None:
        """Leave a copy behind of any work that the user was not asked about."""
        if self.rescue.finish():
            self._settled = None
        self.autosave()
        self.rescue.release()

    def _discard(self, leave: Action) -> None:
        self._drop_rescue()
        leave()

    def _drop_rescue(self) -> None:
        self._settled = self._draft.level
        self.rescue.delete()

    def _save_to(self, path: Path, then: Action | None) -> None:
        """Write, but ask first if the file holds anything but what was opened or last saved."""
        stamp = stamp_of(path)
        if stamp is None or Origin(path, stamp) == self._origin:
            self._write(path, then)
            return
        news = "was changed by another program" if path == self.path else "already exists"
        options: list[Option] = [
            ("Choose another name", partial(self.save_as, then)),
            ("Replace it", partial(self._write, path, then)),
            ("Cancel", None),
        ]
        self._ask("Replace that file?", f"{path.name} {news}.", options)

    def _write(self, path: Path, then: Action | None) -> None:
        level, finish = self._draft.level, partial(self._finish_writing, path, then)
        saving = begin(partial(_try_saving, level, path), size=len(level.moves))
        if saving.done():
            finish(saving.result())
        else:
            self._app.push(SavingDialog(self._app, path.name, saving, finish))

    def _finish_writing(self, path: Path, then: Action | None, trouble: str) -> None:
        if trouble:
            options: list[Option] = [
                ("Save it elsewhere", partial(self.save_as, then)),
                ("Cancel", None),
            ]
            self._ask("Cannot save", f"{trouble} Your work is still here.", options)
            return
        self._origin = Origin(path, stamp_of(path))
        self._draft.mark_saved()
        self._drop_rescue()
        self._app.toasts.show(f"Saved {path.name}")
        if then:
            then()

    def _ask(self, title: str, message: str, options: list[Option]) -> None:
        self._app.push(Dialog(self._app, title, message, options))


class SavingDialog(Dialog):
    """Shows while a very long list of moves is written. Closing it only waits for the end."""

    def __init__(
        self, app: App, name: str, saving: Future[str], finish: Callable[[str], None]
    ) -> None:
        self._saving = saving
        self._finish = lambda: finish(saving.result())
        super().__init__(app, "Saving...", name, [("Wait", self._finish)])

    def back(self) -> None:
        self.choose(self._finish)

    def update(self, seconds: float) -> None:
        if self._saving.done():
            self.back()

    def confirm_leaving(self, leave: Action) -> None:
        self.back()
        self.app.quit()


def _try_saving(level: Level, path: Path) -> str:
    """Save a level. Unless there is then a file, say why not."""
    try:
        check_path(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        save_level(level, path)
        return "" if path.is_file() else f"{path.name} is not a file."
    except ValueError as error:
        return str(error)
    except OSError as error:
        return f"{path.name}: {error.strerror}."
