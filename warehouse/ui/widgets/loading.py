"""Reading and writing levels from a screen. A huge file stops the window, behind a sign."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from warehouse.levels import LevelError
from warehouse.levels.editing.destination import stamp_of
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog

T = TypeVar("T")
HUGE_BYTES = 50_000
"""More text than this takes long enough to notice."""


def load(
    app: App, name: str, read: Callable[[], T], size: int, then: Callable[[T], object]
) -> None:
    """Pass on what is read from a text of `size` bytes, or else show why it cannot be read."""
    show_sign(app, "Opening...", size)
    try:
        reading = read()
    except LevelError as error:
        app.push(Dialog(app, "Cannot open that", error.problem.describe(name)))
    else:
        then(reading)


def show_sign(app: App, words: str, size: int) -> None:
    """Before work on a huge text, draw a sign. It stays on the screen until the next frame."""

    def draw(canvas: Canvas) -> None:
        canvas.clear()
        canvas.text(words, PAGE.center, theme.TITLE.tinted(theme.YELLOW), "center")

    if size > HUGE_BYTES:
        app.window.draw(draw)


def size_of(path: Path) -> int:
    _, size = stamp_of(path) or (0, 0)
    return size
