"""Asking which level of a pack to open."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from warehouse.levels import Level, LevelError
from warehouse.levels.format import headers
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading
from warehouse.ui.board.thumbnail import draw_thumbnail
from warehouse.ui.editor.forms.fields import NumberField
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.loading import load


def choose_level(
    app: App, name: str, file: LevelFile, then: Callable[[Reading], None], number: int | None = None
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
        super().__init__(app, name, options=options, body_height=336)
        self._pack = pack
        self._turn_to(1)
        place = self.menu.buttons[0].rect.move(0, -56)
        note, read = f"From 1 to {len(pack):,}.", headers.number(1, len(pack))
        label = f"Level (1-{len(pack)})"
        self._field = NumberField(app, place, label, 1, read, self._turn_to, note)
        self.set_menu([self._field, *self.menu.buttons], focus=1)

    def press(self, key: str) -> None:
        (self.repeat if meaning_of(key) in ("left", "right") else super().press)(key)

    def repeat(self, key: str) -> None:
        if meaning_of(key) in ("left", "right"):
            self._field.adjust(1 if meaning_of(key) == "right" else -1)
        else:
            super().repeat(key)

    def scroll(self, steps: int) -> None:
        self._field.adjust(-1 if steps > 0 else 1)

    def draw_body(self, canvas: Canvas) -> None:
        frame = Rect(self.body.topleft, (self.body.width, 230))
        if isinstance(self._shown, str):
            canvas.paragraph(self._shown, frame, theme.BODY, centred=True)
        else:
            draw_thumbnail(canvas, self._shown, frame)
            at = (frame.centerx, frame.bottom + 24)
            canvas.text(self._shown.title, at, theme.STRONG, "center", frame.width)

    def _turn_to(self, number: int | None) -> None:
        """Show a level, or why it cannot be read."""
        self._number = number or 1
        try:
            self._shown: Level | str = self._pack.read(number).level
        except LevelError as error:
            self._shown = error.problem.describe(self.title)
