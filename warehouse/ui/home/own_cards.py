"""The picker's cards for the player's own files, and for the levels of a pack among them."""

import re
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from warehouse.levels import Level
from warehouse.levels.format.decoding import MOST_BYTES, decode, read_text
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes.own import OwnLevels
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.cards import Card, Preview
from warehouse.ui.play.files import play_own
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend, loading
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.stars import STARS

EDIT_KEYS = ("e", "pad_x")
_MOVES = re.compile(rb"\n(?:moves:.*\n)+")


class NewCard(Button):
    """An icon over a label, in the shape of a card."""

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        x, y = self.rect.center
        canvas.icon(self.icon, (x, y - 14), 56)
        canvas.text(self.label, (x, y + 36), style.sized(20), "center")


class OwnCard(Card):
    """A level that the player may edit."""

    path: Path
    number: int | None = None

    def press(self, key: str) -> None:
        if key in EDIT_KEYS:
            open_editor(self.app, self.path, self.number)
        super().press(key)

    def keys(self) -> list[legend.Entry]:
        return [*super().keys(), (EDIT_KEYS[:1], "Edit")]


class FileCard(OwnCard):
    """One of the player's own files. A pack shows how many of its levels are won."""

    def __init__(self, app: App, path: Path, action: Action) -> None:
        super().__init__(app, path.stem, action)
        self.path = path

    @property
    def tag(self) -> str:
        return f"{len(self._pack_stars())}/{len(self._pack_ids)}" if self._pack_ids else ""

    def draw_details(self, canvas: Canvas, box: Rect, level: Level) -> None:
        if not self._pack_ids:
            super().draw_details(canvas, box, level)
            return
        stars, count = self._pack_stars(), len(self._pack_ids)
        won = f"A pack. Won: {len(stars)} of {count}. Stars: {sum(stars)} of {STARS * count}."
        self.draw_words(canvas, box, self.label, won)
        self.draw_keys(canvas, box)

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        super().draw_face(canvas, style)
        if self.tag:
            band = Rect(self.rect.left, self.rect.top + 58, self.rect.width, 24)
            canvas.panel(band, theme.SELECTION, 0)
            text, strong = f"Pack  {self.tag}", theme.STRONG.sized(17)
            canvas.text(text, band.center, strong, "center", band.width - 8)

    def _pack_stars(self) -> list[int]:
        """List the stars of each level that is won."""
        return [win.stars for win in map(self.results.get, self._pack_ids) if win and win.stars]

    def _begin_reading(self) -> Future[Preview]:
        return loading.begin(self._read, loading.effort_of(self.path))

    def _read(self) -> Preview:
        own = OwnLevels(LevelFile(_text_to_show(self.path), str(self.path)))
        if not own.file.is_pack:
            return _preview_of(own, 1)
        first = _preview_of(own, min(own.check().level_ids))
        return Preview(first.level, "", tuple(own.level_ids.values()))


class PackLevelCard(OwnCard):
    """A level of a pack that has been opened."""

    number: int

    def __init__(self, app: App, own: OwnLevels, number: int) -> None:
        play = partial(play_own, app, own, number)
        super().__init__(app, str(number), play, own.level_ids.get(number, ""))
        self.path, self.number, self._own = own.path, number, own

    @property
    def is_to_win(self) -> bool:
        return self.number in self._own.level_ids and super().is_to_win

    def _begin_reading(self) -> Future[Preview]:
        read = partial(_preview_of, self._own, self.number)
        return loading.begin(read, self._own.file.size_of(self.number))


def _preview_of(own: OwnLevels, number: int) -> Preview:
    mode = own.mode_at(number)
    return Preview(replace(mode.level, setups={}, moves=(), notes=()), mode.result_id)


def _text_to_show(path: Path) -> str:
    """Read a file. Of a large one, leave out the moves: they are most of it, and are not shown."""
    if loading.QUICK_BYTES < loading.size_of(path) <= MOST_BYTES:
        with suppress(OSError):
            return decode(_MOVES.sub(b"\nmoves:\n", path.read_bytes()))
    return read_text(path)
