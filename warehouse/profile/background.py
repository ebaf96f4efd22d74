"""Saving while the game goes on."""

from collections.abc import Callable
from threading import Thread

THREAD_NAME = "autosave"


class BackgroundWriter:
    """Does one write at a time in a thread, so that a slow disk holds up no frame."""

    def __init__(self) -> None:
        self._thread: Thread | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self, write: Callable[[], object]) -> None:
        self.wait()
        self._thread = Thread(target=write, name=THREAD_NAME)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()
