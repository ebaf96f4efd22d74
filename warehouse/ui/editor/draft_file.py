"""Saving a draft, and never losing one."""

from functools import partial
from pathlib import Path

from warehouse.levels import Level
from warehouse.levels.editing.destination import (
    SUFFIX,
    ClashError,
    Destination,
    read_path,
    suggest_name,
)
from warehouse.levels.editing.draft import Draft
from warehouse.ui.editor.rescue import RescueCopy
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt
from warehouse.ui.widgets.loading import show_sign, size_of

LONGEST_PATH = 4096


class DraftFile:
    """Knows a draft's file, and keeps a rescue copy of what is not saved in it.

    Each way to save takes what to do next, and does it only on success.
    """

    def __init__(
        self, app: App, draft: Draft, destination: Destination, rescue: RescueCopy
    ) -> None:
        self.rescue: RescueCopy = rescue
        self._app = app
        self._draft = draft
        self.destination: Destination = destination
        self._settled: Level | None = None  # The level as it was last copied, or thrown away.
        self._has_warned = False

    @property
    def path(self) -> Path | None:
        return self.destination.path

    @property
    def heading(self) -> tuple[str, str]:
        """A caption and a name for the work."""
        caption = f"Level {self.destination.number}" if self.destination.number else "Editor"
        name = self._draft.level.title or (self.path.stem if self.path else "New level")
        return caption if self._draft.is_saved else f"{caption}: not saved", name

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
        name = suggest_name(self._draft.level.title)
        if self.path and not self.destination.number:
            name = self.path.name.removesuffix(SUFFIX)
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
        if self._draft.is_saved:
            self._drop_rescue()
        elif self._draft.level is not self._settled:
            try:
                self.rescue.write(self._draft.level, self.destination)
                self._settled = self._draft.level
            except OSError as error:
                if not self._has_warned:
                    self._app.toasts.show(
                        f"No rescue copy can be kept: {error.strerror}. Save often."
                    )
                self._has_warned = True

    def close(self) -> None:
        """Leave a copy behind of any work that the user was not asked about."""
        self.autosave()
        self.rescue.release()

    def _discard(self, leave: Action) -> None:
        self._drop_rescue()
        leave()

    def _drop_rescue(self) -> None:
        self._settled = self._draft.level
        self.rescue.delete()

    def _save_to(self, path: Path, then: Action | None, seen: Destination | None = None) -> None:
        show_sign(self._app, "Saving...", size_of(path) + len(self._draft.level.moves))
        elsewhere: Option = ("Save it elsewhere", partial(self.save_as, then))
        try:
            self.destination = (seen or self.destination).save(self._draft.level, path)
        except ClashError as clash:
            replace = ("Replace it", partial(self._save_to, path, then, clash.seen))
            self._ask("Replace it?", str(clash), [elsewhere, replace, ("Cancel", None)])
        except (OSError, ValueError) as error:
            why = f"{path.name}: {error.strerror}" if isinstance(error, OSError) else str(error)
            message = f"{why.removesuffix('.')}. Your work is still here."
            self._ask("Cannot save", message, [elsewhere, ("Cancel", None)])
        else:
            self._draft.mark_saved()
            self._drop_rescue()
            self._app.toasts.show(f"Saved {path.name}")
            if then:
                then()

    def _ask(self, title: str, message: str, options: list[Option]) -> None:
        self._app.push(Dialog(self._app, title, message, options))
