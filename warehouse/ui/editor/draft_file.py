"""Saving a draft, and never losing one."""

import re
from functools import partial
from os.path import expanduser
from pathlib import Path

from warehouse.levels.draft import Draft
from warehouse.levels.format.writer import save_level
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt

SUFFIX = ".txt"
_UNFIT = r'[<>:"/\\|?*]'  # What Windows bars from a name. Levels get passed around.


class DraftFile:
    """Knows a draft's file. Each way to save takes what to do next, and does it only on success."""

    def __init__(self, app: App, draft: Draft, path: Path | None) -> None:
        self.path: Path | None = path
        self._app = app
        self._draft = draft
        self._stamp = path and _stamp_of(path)

    def save(self, then: Action | None = None) -> None:
        if self.path:
            self._save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Action | None = None) -> None:
        is_own = self._folder == self._app.profile.levels_folder
        where = "with My levels" if is_own else f"in {self._folder}"
        message = f"Give a name, to keep it {where}, or a full path."
        title = re.sub(_UNFIT, "", self._draft.level.title).strip(". ")[:60]
        name = self.path.name.removesuffix(SUFFIX) if self.path else title or "My level"
        save = partial(self._save_to, then=then)
        self._app.push(Prompt(self._app, "Save as", message, name, self._read_name, save))

    def confirm_leaving(self, leave: Action) -> None:
        if self._draft.is_saved:
            leave()
            return
        options: list[Option] = [
            ("Save", partial(self.save, leave)),
            ("Don't save", leave),
            ("Cancel", None),
        ]
        self._ask("Save your work?", "This level has changes that are not saved.", options)

    @property
    def _folder(self) -> Path:
        return self.path.parent if self.path else self._app.profile.levels_folder or Path.cwd()

    def _read_name(self, name: str) -> Path:
        path = Path(expanduser(name))  # noqa: PTH111 - pathlib's raises for an unknown user.
        if path.is_absolute() and path.name:
            return path if path.suffix else path.with_suffix(SUFFIX)
        if not name or name.startswith(".") or re.search(_UNFIT, name):
            raise ValueError('Give a name with no dot at the start, and none of < > : " / \\ | ? *')
        is_whole = name.lower().endswith(SUFFIX) or (self.path and name == self.path.name)
        return self._folder / (name if is_whole else name + SUFFIX)

    def _save_to(self, path: Path, then: Action | None) -> None:
        """Write, but ask first if the file holds anything but what was opened or last saved."""
        stamp = _stamp_of(path)
        if stamp is None or (path, stamp) == (self.path, self._stamp):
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
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_level(self._draft.level, path)
        except OSError as error:
            message = f"{path.name}: {error.strerror}. Your work is still here."
            options: list[Option] = [
                ("Save it elsewhere", partial(self.save_as, then)),
                ("Cancel", None),
            ]
            self._ask("Cannot save", message, options)
            return
        self.path, self._stamp = path, _stamp_of(path)
        self._draft.mark_saved()
        self._app.toasts.show(f"Saved {path.name}")
        if then:
            then()

    def _ask(self, title: str, message: str, options: list[Option]) -> None:
        self._app.push(Dialog(self._app, title, message, options))


def _stamp_of(path: Path) -> tuple[int, int] | None:
    """Return what changes when a file is written, or None if there is no file."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
