"""The games that play behind the title's menu."""

from itertools import cycle

from pygame import Rect

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import Pack
from warehouse.profile import Settings
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas

CLIP_SECONDS, END_SECONDS = 12, 2
FIRST, STRIDE = 3, 7  # Seven levels on is always another zone, and comes to all thirty in time.
CAPTION = 64
QUIET_SECONDS = 3


class Trailer:
    """Shows a few seconds of one stored win after another, from all over a pack."""

    def __init__(self, pack: Pack, settings: Settings) -> None:
        ids = pack.level_ids
        self._ids = cycle(ids[(FIRST + STRIDE * clip) % len(ids)] for clip in range(len(ids)))
        self._pack, self._settings = pack, settings
        self._has_begun = False
        self._held_for = 0.0
        self._next_clip()

    def hold(self) -> None:
        """Keep this clip for now. A new zone is slow to paint, which would delay the menu."""
        self._held_for = QUIET_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.playback.update(seconds)
        self._held_for -= seconds
        is_spent = self._age > CLIP_SECONDS or self.playback.ended_for > END_SECONDS
        if is_spent and self._held_for <= 0:
            self._next_clip()

    def draw(self, canvas: Canvas, place: Rect) -> None:
        """Draw the clip. The very first frame is blank, so that the menu comes up at once."""
        view = self.playback.view
        if not (self._has_begun or self._settings.reduced_motion):
            self._has_begun = True
            canvas.panel(place, view.zone.panel, 0)
            return
        board = Rect(place.topleft, (place.width, place.height - CAPTION)).inflate(-36, -20)
        view.draw(canvas, board, scenery=place)
        caption = f"{self._pack.title}: {view.zone.name}"
        at = (place.centerx, place.bottom - CAPTION / 2 - 4)
        canvas.text(caption, at, theme.HEADING.tinted(view.zone.accent), "center")

    def _next_clip(self) -> None:
        self.playback: Playback = Playback(built_in(next(self._ids)), self._settings)
        self._age = 0.0
