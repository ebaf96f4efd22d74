"""A row of the profile that follows a game as it goes."""

from abc import ABC, abstractmethod
from contextlib import closing
from functools import partial
from typing import Generic, TypeVar

from warehouse.modes.background import BackgroundWriter
from warehouse.profile import Profile

Row = TypeVar("Row")


class KeptRow(ABC, Generic[Row]):
    """Writes only when the row changes, so an idle copy of the game undoes no other's work."""

    def __init__(self, profile: Profile) -> None:
        self.row: Row | None = None
        """What was last written, or is taken to have been."""
        self._profile = profile
        self._is_in_doubt = False  # Whether a write in the background may have failed.
        self._writer = BackgroundWriter()

    def write(self, row: Row | None) -> None:
        """Have the profile hold this row, or none."""
        self._writer.wait()
        if row and (row != self.row or self._is_in_doubt):
            self._put(self._profile, row)
        elif self.row and not row:
            self._remove(self.row)
        self.row, self._is_in_doubt = row, False

    def write_in_background(self, row: Row | None) -> None:
        """Do as `write` does, without waiting for the disk. A later `write` tells of trouble."""
        if not row:
            self.write(None)
        elif not self._writer.is_busy and (row != self.row or self._is_in_doubt):
            self.row, self._is_in_doubt = row, True
            self._writer.start(partial(self._put_apart, row))

    def _put_apart(self, row: Row) -> None:
        """Write as another copy of the game would, for a Profile belongs to one thread."""
        with closing(Profile(self._profile.folder)) as profile:
            self._put(profile, row)
        self._is_in_doubt = bool(profile.notices)

    @abstractmethod
    def _put(self, profile: Profile, row: Row) -> None: ...

    @abstractmethod
    def _remove(self, row: Row) -> None: ...
