"""Opening and saving a draft. A rescue copy of unsaved work outlives a crash."""

import json
import os
import sqlite3
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import Self
from uuid import uuid4

from warehouse.levels import Level
from warehouse.levels.editing.destination import (
    SUFFIX,
    ClashError,
    Destination,
    read_path,
    stamp_of,
    suggest_name,
)
from warehouse.levels.editing.draft import Draft, blank_level
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading, read_file
from warehouse.levels.format.writer import save_level
from warehouse.profile import Profile
from warehouse.ui.editor.forms.chooser import choose_level
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt
from warehouse.ui.widgets.loading import load, show_sign, size_of

_MARK = "; A rescue copy of "
_SHARED = "warehouse-wars-rescue-"
_OWNER_ONLY = 0o700
LONGEST_PATH = 4096
_USER = 0 if sys.platform == "win32" else os.getuid()  # Windows gives 0 as every file's owner.


def open_draft(
    app: App,
    path: Path | None,
    number: int | None,
    then: Callable[[Level, Destination, Sequence[str]], object],
) -> None:
    """Pass on a level and its file's warnings, or else say why not. With no file, it is new."""
    if not (path and os.path.lexists(path)):
        then(blank_level(), Destination(path), [])
        return
    whole = Destination(path, stamp_of(path))

    def take(file: LevelFile) -> None:
        def pass_on(reading: Reading) -> None:
            destination = whole.in_pack(file, reading.number) if file.is_pack else whole
            then(reading.level, destination, [warning.cause for warning in reading.warnings])

        choose_level(app, path.name, file, pass_on, number)

    load(app, path.name, partial(LevelFile.open, path), size_of(path), take)


class RescueCopy:
    """A level file whose first line is a comment that says which file it belongs to.

    Its editor holds a lock for as long as it runs, so a copy that can be locked was left behind.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: sqlite3.Connection | None = None

    @classmethod
    def all_of(cls, profile: Profile) -> list[Self]:
        """List the copies, newest first. Any of them may be a running editor's."""
        folder = _folder_for(profile)
        with suppress(OSError):
            _check_owner(folder)
            paths = sorted(folder.glob("*.txt"), key=lambda path: stamp_of(path) or (0, 0))
            return [cls(path) for path in reversed(paths)]
        return []

    def claim(self) -> bool:
        """Take over a copy that was left behind, and say whether this one was."""
        with suppress(OSError):
            self._hold()
            if self.path.is_file():
                return True
        self.release()
        return False

    def read(self) -> tuple[Level, Destination]:
        """Return the level and where it belongs, or raise LevelError."""
        level = read_file(self.path).level
        if level.notes and level.notes[0].startswith(_MARK):
            return replace(level, notes=level.notes[1:]), _read_destination(level.notes[0])
        return level, Destination()

    def write(self, level: Level, destination: Destination) -> None:
        path = destination.path and str(destination.path.absolute())
        place = destination.number, destination.checksum
        facts = {"file": path, "stamp": destination.stamp, "in pack": place}
        note = _MARK + json.dumps(facts | {"copies": destination.copies})
        self.path.parent.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
        _check_owner(self.path.parent)
        self._hold()
        save_level(replace(level, notes=(note, *level.notes)), self.path)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()

    def release(self) -> None:
        """Leave the copy, if there is one, to be offered at the next start."""
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _hold(self) -> None:
        """Take the lock, or raise OSError. SQLite's ends with its process, on every system."""
        if not self._lock:
            with ExitStack() as on_failure:
                try:
                    lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0)
                    on_failure.callback(lock.close)
                    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                except sqlite3.Error as error:
                    raise OSError(0, str(error)) from error
                self._lock = lock
                on_failure.pop_all()


def _read_destination(note: str) -> Destination:
    """A note that is damaged costs only the file's name."""
    try:
        facts = json.loads(note.removeprefix(_MARK))
        modified, size = facts["stamp"] or (0, 0)
        number, checksum = map(int, facts.get("in pack", (0, 0)))
        stamp = (modified, size) if facts["stamp"] else None
        path = Path(facts["file"])
        copies = tuple(map(int, facts.get("copies", ())))  # Older notes have none.
        return Destination(path, stamp, number, checksum, copies if number in copies else ())
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Destination()


def _folder_for(profile: Profile) -> Path:
    """With no data folder, copies go among the temporary files, which users may share."""
    if profile.folder:
        return profile.folder / "rescue"
    return Path(gettempdir()) / f"{_SHARED}{_USER}"


def _check_owner(folder: Path) -> None:
    if folder.name.startswith(_SHARED) and folder.lstat().st_uid != _USER:
        raise PermissionError(0, f"{folder} belongs to another user")


class DraftFile:
    """Knows a draft's file, and keeps a rescue copy of what is not saved in it.

    Each way to save takes what to do next, and does it only on success.
    """

    def __init__(
        self, app: App, draft: Draft, destination: Destination, rescue: RescueCopy | None
    ) -> None:
        self._rescue = rescue or RescueCopy(_folder_for(app.profile) / f"{uuid4().hex}.txt")
        self._app = app
        self._draft = draft
        self.destination: Destination = destination
        self._rescued: Level | None = None  # The level as it was last copied, or thrown away.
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
        where = "in the Workshop" if folder == own_folder else f"in {folder}"
        message = f"Give a name, to keep it {where}, or a full path."
        name = suggest_name(self._draft.level.title)
        if self.path and not self.destination.number:
            name = self.path.name.removesuffix(SUFFIX)
        read = partial(read_path, folder=folder, present=self.path)
        save = partial(self._save_to, then=then)
        self._app.push(Prompt(self._app, "Save as", message, name, read, save, LONGEST_PATH))

    def confirm_leaving(self, leave: Action) -> None:
        def discard() -> None:
            self._drop_rescue()
            leave()

        if self._draft.is_saved:
            leave()
        else:
            options = ("Save", partial(self.save, leave)), ("Don't save", discard)
            self._ask("Save your work?", "This level has changes that are not saved.", *options)

    def autosave(self) -> None:
        """Bring the rescue copy up to date. After a failure, warn once and go on trying."""
        if self._draft.is_saved:
            self._drop_rescue()
        elif self._draft.level is not self._rescued:
            try:
                self._rescue.write(self._draft.level, self.destination)
                self._rescued = self._draft.level
            except OSError as error:
                if not self._has_warned:
                    news = f"No rescue copy can be kept: {error.strerror}. Save often."
                    self._app.toasts.show(news)
                self._has_warned = True

    def close(self) -> None:
        """Leave a copy behind of any work that the user was not asked about."""
        self.autosave()
        self._rescue.release()

    def _drop_rescue(self) -> None:
        self._rescued = self._draft.level
        self._rescue.delete()

    def _save_to(self, path: Path, then: Action | None, seen: Destination | None = None) -> None:
        show_sign(self._app, "Saving...", size_of(path) + len(self._draft.level.moves))
        elsewhere: Option = ("Save it elsewhere", partial(self.save_as, then))
        try:
            self.destination = (seen or self.destination).save(self._draft.level, path)
        except ClashError as clash:
            replace = ("Replace it", partial(self._save_to, path, then, clash.seen))
            self._ask("Replace it?", str(clash), elsewhere, replace)
        except (OSError, ValueError) as error:
            why = f"{path.name}: {error.strerror}" if isinstance(error, OSError) else str(error)
            message = f"{why.removesuffix('.')}. Your work is still here."
            self._ask("Cannot save", message, elsewhere)
        else:
            self._draft.mark_saved()
            self._drop_rescue()
            self._app.toasts.show(f"Saved {path.name}")
            if then:
                then()

    def _ask(self, title: str, message: str, *options: Option) -> None:
        self._app.push(Dialog(self._app, title, message, [*options, ("Cancel", None)]))
