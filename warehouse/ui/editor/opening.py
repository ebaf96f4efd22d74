"""From a file to the level that is to be edited."""

from collections.abc import Callable
from functools import partial
from os.path import lexists
from pathlib import Path

from pygame import Rect

from warehouse.levels import Level, LevelError
from warehouse.levels.editing.destination import Destination, stamp_of
from warehouse.levels.editing.draft import blank_level
from warehouse.levels.format.headers import number as number_reader
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.editor.fields import NumberField
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.loading import load, size_of
from warehouse.ui.widgets.menu import WAYS

Receiver = Callable[[Reading, Destination], object]
_PICTURE_HEIGHT = 230


def open_draft(app: App, path: Path | None, number: int | None, then: Receiver) -> None:
    """Read a level and pass it on, or else say why not.

    With no path, or one that leads to nothing yet, the level is new.
    """
    if not (path and lexists(path)):
        then(Reading(blank_level(), [], [], 0), Destination(path))
        return
    whole = Destination(path, stamp_of(path))

    def take(file: LevelFile) -> None:
        def pass_on(reading: Reading) -> None:
            then(reading, whole.in_pack(file, reading.number) if file.is_pack else whole)

        choose_level(app, path.name, file, pass_on, number)

    load(app, path.name, partial(LevelFile.open, path), size_of(path), take)


def choose_level(
    app: App,
    name: str,
    file: LevelFile,
    then: Callable[[Reading], object],
    number: int | None = None,
) -> None:
    """Pass on a level of a file. Of a pack, ask which if there is no `number`."""
    if file.is_pack and number is None:
        app.push(LevelChooser(app, name, file, partial(choose_level, app, name, file, then)))
    else:
        load(app, name, partial(file.read, number), 0, then)


class LevelChooser(Dialog):
    """Leafs through a pack. Left and right turn the page, whichever button has the focus."""

    def __init__(self, app: App, name: str, pack: LevelFile, then: Callable[[int], object]) -> None:
        options = [("Open this level", lambda: then(self._number)), ("Cancel", None)]
        super().__init__(app, name, options=options, body_height=_PICTURE_HEIGHT + 106)
        self._pack = pack
        self._turn_to(1)
        place = self.menu.buttons[0].rect.move(0, -56)
        note, read = f"From 1 to {len(pack):,}.", number_reader(1, len(pack))
        label = f"Level (1-{len(pack)})"
        self._field = NumberField(app, place, label, 1, read, self._turn_to, note)
        self.set_menu([self._field, *self.menu.buttons], focus=1)

    def press(self, key: str) -> None:
        if not self._leaf(key):
            super().press(key)

    def repeat(self, key: str) -> None:
        if not self._leaf(key):
            super().repeat(key)

    def scroll(self, steps: int) -> None:
        self._field.adjust(-1 if steps > 0 else 1)

    def draw_body(self, canvas: Canvas) -> None:
        frame = Rect(self.body.topleft, (self.body.width, _PICTURE_HEIGHT))
        if isinstance(self._shown, str):
            canvas.paragraph(self._shown, frame, theme.BODY, centred=True)
        else:
            picture = thumbnail_of(self._shown, *canvas.pixels(frame).size)
            art.stamp(canvas.surface, picture, canvas.to_pixel(frame.center))
            at = (frame.centerx, frame.bottom + 24)
            canvas.text(self._shown.title, at, theme.STRONG, "center", frame.width)

    def _leaf(self, key: str) -> bool:
        across, _ = WAYS.get(meaning_of(key), (0, 0))
        return bool(across) and self._field.adjust(across)

    def _turn_to(self, number: int | None) -> None:
        """Show a level, or why it cannot be read."""
        self._number = number or 1
        try:
            self._shown: Level | str = self._pack.read(number).level
        except LevelError as error:
            self._shown = error.problem.describe(self.title)
