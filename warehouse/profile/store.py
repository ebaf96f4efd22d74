"""Storage that never fails its caller."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from warehouse.profile import schema
from warehouse.profile.background import BackgroundWriter
from warehouse.profile.file import Change, ProfileFile

PATIENCE = 2.0  # seconds to wait for another copy of the game to finish writing
TROUBLES = (sqlite3.Error, OSError)


class Store:
    """Runs SQL on a copy of the profile in memory, and keeps the file in step where it can.

    A change that cannot be saved waits, and is tried again with the next one and on closing.
    Text is bound as bytes, so that any string survives: write its place as CAST(? AS TEXT).
    """

    def __init__(self, folder: Path | None) -> None:
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._unsaved: list[Change] = []
        self._writer = BackgroundWriter()
        self._is_autosaving = False
        self._memory = schema.blank()
        self._file: ProfileFile | None = None
        if folder:
            self._open(ProfileFile(folder))
        else:
            self._cannot_save("no data folder: install platformdirs or set WAREHOUSE_WARS_HOME")

    def read(self, query: str, *values: object) -> list[Any]:
        """Give the rows that a query finds."""
        self._refresh(patience=0)
        self._memory.text_factory = _decode
        return self._memory.execute(query, _encode(values)).fetchall()

    def write(self, statement: str, *values: object) -> bool:
        """Make a change, and say whether it touched any row."""
        self._writer.wait()
        patience = self._patience
        self._refresh(patience=0)
        change = (statement, _encode(values))
        touched = self._memory.execute(*change).rowcount > 0
        self._unsaved.append(change)
        if not self._is_autosaving:
            self._save(patience)
        return touched

    def autosave(self, make_changes: Callable[[], object]) -> None:
        """Have some changes made, and save them together, without waiting for the disk.

        While earlier ones are still unsaved, no more are made, so that they cannot pile up.
        """
        patience = self._patience
        if not self._unsaved:
            self._is_autosaving = True
            try:
                make_changes()
            finally:
                self._is_autosaving = False
        if self._unsaved and not self._writer.is_busy:
            self._writer.start(partial(self._save, patience))

    def tell(self, notice: str) -> None:
        """Leave a sentence for the player, unless it has been said before."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def close(self) -> None:
        """Try once more to save whatever waits, and let go of the memory."""
        self._writer.wait()
        if self._unsaved:
            self._save(PATIENCE)
        if self._unsaved:
            self._restore_if_damaged()
        self._memory.close()

    @property
    def _patience(self) -> float:
        return 0 if self._unsaved else PATIENCE  # a lasting lock stalls the game only once

    def _open(self, file: ProfileFile) -> None:
        self._file = file
        with self._telling_trouble():
            if kept := file.set_aside_if_damaged(PATIENCE):
                self.tell(f"Your profile was damaged, so it was set aside as {kept.name}.")
            self._save(PATIENCE)  # makes or upgrades the file, and finds trouble before play
            self._refresh(PATIENCE)

    def _restore_if_damaged(self) -> None:
        """A file that was damaged in play can be made again, for all of it is in memory."""
        with self._telling_trouble():
            if self._file and (kept := self._file.set_aside_if_damaged(patience=0)):
                self._file.create(self._memory)
                self._unsaved.clear()
                self.tell(f"Your profile has been restored. The damaged one is {kept.name}.")

    def _refresh(self, patience: float) -> None:
        """Take in what other copies of the game have saved, unless that would lose a change."""
        if self._file and not (self._unsaved or self._is_autosaving):
            with suppress(*TROUBLES):
                stale, self._memory = self._memory, self._file.load(patience)
                stale.close()

    def _save(self, patience: float) -> None:
        if self._file:
            with self._telling_trouble():
                self._file.write(self._unsaved, patience)
                self._unsaved.clear()

    @contextmanager
    def _telling_trouble(self) -> Iterator[None]:
        try:
            yield
        except TROUBLES as trouble:
            self._cannot_save(getattr(trouble, "strerror", None) or str(trouble))

    def _cannot_save(self, cause: str) -> None:
        self.tell(f"You can play on, but the game cannot save ({cause}).")


def _encode(values: tuple[object, ...]) -> list[object]:
    return [v.encode(errors="surrogatepass") if isinstance(v, str) else v for v in values]


def _decode(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")
