"""The picker's buttons, each of which shows a level."""

from concurrent.futures import Future
from typing import NamedTuple

from pygame import Rect, Surface

from warehouse.levels import Level, LevelError
from warehouse.levels.catalog import built_in
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.level_button import LevelButton
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import loading
from warehouse.ui.widgets.stars import draw_stars

SIZE = (138, 110)
_FRAME = Rect(6, 6, 126, 76)  # The picture's place in a card.
_STAR, _STARS_SIZE = 20, (68, 22)


class Preview(NamedTuple):
    """As much of a level as the picker shows, and the id that its results are kept under."""

    level: Level
    level_id: str
    pack_ids: tuple[str, ...] = ()
    """The ids of all the levels in its file, if that is a pack."""


class Card(LevelButton):
    """A level's picture, its name or number, and its stars. It is blank until it is prepared."""

    def __init__(self, app: App, label: str, action: Action, level_id: str = "") -> None:
        super().__init__(app, label, action, level_id)
        self.level: Level | None = None
        self.is_unreadable = False
        self._pack_ids: tuple[str, ...] = ()
        self._reading: Future[Preview] | None = None
        self._picture: Surface | None = None
        self._scale = 0.0

    @property
    def is_to_win(self) -> bool:
        return not self.best

    @property
    def tag(self) -> str:
        """A few letters to show over the picture."""
        return ""

    def is_prepared(self, canvas: Canvas) -> bool:
        return self.is_unreadable or self._scale == canvas.scale

    def prepare(self, canvas: Canvas) -> None:
        """Start to read the level, and make its picture if it has been read by now."""
        self._reading = self._reading or self._begin_reading()
        if not self._reading.done():
            return
        try:
            self.level, self.level_id, self._pack_ids = self._reading.result()
        except LevelError:
            self.is_unreadable, self.note = True, "This cannot be read. Choose it to see why."
        else:
            size = canvas.pixels(_FRAME.inflate(-4, -4)).size
            self._picture, self._scale = thumbnail_of(self.level, *size), canvas.scale

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        frame, style = _FRAME.move(self.rect.topleft), style.sized(20)
        canvas.panel(frame, theme.NIGHT, 7)
        if self.is_unreadable:
            canvas.icon("alert", frame.center, 44)
        elif self._picture and self.is_prepared(canvas):
            place = self._picture.get_rect(center=canvas.to_pixel(frame.center))
            canvas.surface.blit(self._picture, place)
        at = (frame.left + 3, self.rect.bottom - 14)
        label = canvas.text(self.label, at, style, room=frame.width - 4)
        if self.best:
            stars = Rect((0, 0), _STARS_SIZE)
            stars.midright = (frame.right + 2, at[1])
            if label.right > stars.left:  # The name needs the whole line.
                stars.bottomright = frame.bottomright
            canvas.panel(stars, theme.SLATE)
            draw_stars(canvas, stars.center, _STAR, self.best)

    def _begin_reading(self) -> Future[Preview]:
        return loading.begin(lambda: Preview(built_in(self.level_id), self.level_id), size=0)
