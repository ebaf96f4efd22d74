"""The Workshop: the player's own levels and packs, to play, edit, share and add to."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from pathlib import Path

from pygame import Rect, Vector2

from warehouse.files import write_safely
from warehouse.levels import Level, LevelError, write_level
from warehouse.levels.editing.destination import read_path, stamp_of, suggest_name
from warehouse.levels.editing.pasting import level_text
from warehouse.levels.format.decoding import read_text
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes.own import OwnLevels
from warehouse.ui import sdl
from warehouse.ui.editor import open_editor
from warehouse.ui.editor.commands import CLIPBOARD, share
from warehouse.ui.editor.scene import load_editor
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.picker import GAP, Card, CardPage
from warehouse.ui.play.start import open_own, play_own
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend, loading
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, grid, split
from warehouse.ui.widgets.page import BODY, CORNER
from warehouse.ui.widgets.stars import STARS

EDIT_KEYS, SHARE_KEYS = ("e", "pad_x"), ("c", "ctrl+C", "pad_rb")
GRIDS = ((4, 2), (6, 3))  # A smaller card would have no room for its buttons.
ABOUT_NEW = "Make a level of your own. To play a file, drop it on the window."
ABOUT_PASTE = "Copy the text of a friend's level or pack, and keep it here. Ctrl+V does this too."


class FileCard(Card):
    """One of the player's files, with buttons on it to edit and to share it."""

    FOOT_HEIGHT = 76

    def __init__(self, app: App, path: Path, action: Action) -> None:
        super().__init__(app, path.stem, action, "")
        self.path = path
        self.number: int | None = None
        self._pack_ids: list[str] = []

    @property
    def pack_stars(self) -> list[int]:
        """The stars of each level of the pack that is won."""
        return [win.stars for win in map(self.wins.best.get, self._pack_ids) if win and win.stars]

    @cached_property
    def level(self) -> Level | None:
        try:
            return self._read()
        except LevelError:
            self.note = "This cannot be read. Choose it to see why."
            return None

    @property
    def is_unwon(self) -> bool:
        """Only a pack's playable levels count. A whole file would have to be read first."""
        return bool(self.number and self.level_id and not self.best)

    def press(self, key: str) -> None:
        if key in EDIT_KEYS:
            open_editor(self.app, self.path, self.number)
        elif key in SHARE_KEYS:
            loading.load(self.app, self.path.name, self._text, 0, partial(share, self.app))
        super().press(key)

    def click(self, at: Vector2) -> None:
        pressed = next((key for key, _, _, place in self._buttons() if place.collidepoint(at)), "")
        (partial(self.press, pressed) if pressed else self.action)()

    def draw_details(self, canvas: Canvas, box: Rect, level: Level) -> None:
        if not self._pack_ids:
            super().draw_details(canvas, box, level)
            return
        stars, count = self.pack_stars, len(self._pack_ids)
        won = f"A pack. Won: {len(stars)} of {count}. Stars: {sum(stars)} of {STARS * count}."
        self.draw_words(canvas, box, self.label, won)

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        super().draw_face(canvas, style)
        if self._pack_ids:
            band = Rect(self.rect.left, self.frame.bottom - 24, self.rect.width, 24)
            canvas.panel(band, theme.SELECTION, 0)
            text = f"Pack  {len(self.pack_stars)}/{len(self._pack_ids)}"
            canvas.text(text, band.center, theme.STRONG.sized(17), "center", band.width - 8)
        for key, label, icon, place in self._buttons():
            canvas.panel(place, theme.SLATE, 7)
            if style.colour == theme.INK:  # It has the focus.
                legend.keycap(canvas, key, (place.left + 3, place.centery))
            else:
                canvas.icon(icon, (place.left + 17, place.centery), 22)
            at = (place.left + 34, place.centery)
            canvas.text(label, at, theme.BUTTON.sized(17), room=place.width - 37)

    def _buttons(self) -> list[tuple[str, str, str, Rect]]:
        """List the key, the label, the icon and the place of each."""
        row = Rect(self.frame.left, self.rect.bottom - 38, self.frame.width, 32)
        left, right = split(row, 2, gap=5)
        return [(EDIT_KEYS[0], "Edit", "pencil", left), (SHARE_KEYS[0], "Share", "copy", right)]

    def _read(self) -> Level:
        own = OwnLevels(LevelFile.open(self.path)).check()
        if own.file.is_pack:
            self._pack_ids = list(own.level_ids.values())
            return own.mode_at(min(own.level_ids)).level
        self.level_id = (mode := own.mode_at(1)).result_id
        return mode.level

    def _text(self) -> str:
        return read_text(self.path)


class PackLevelCard(FileCard):
    """One level of a pack that has been opened."""

    def __init__(self, app: App, own: OwnLevels, number: int) -> None:
        super().__init__(app, own.path, partial(play_own, app, own, number))
        self.label, self.level_id, self.number = str(number), own.level_ids.get(number, ""), number
        self._own = own

    def _read(self) -> Level:
        return self._own.mode_at(self.number or 1).level

    def _text(self) -> str:
        return write_level(self._own.file.read(self.number).level)


class WorkshopScene(CardPage):
    """The player's own files, under the ways to add another."""

    title, grids = "Workshop", GRIDS
    when_empty = "pencil", "No levels yet. Make one, or paste one that a friend has shared."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._known: dict[Hashable, FileCard] = {}  # So that no file is read twice.

    def enter(self) -> None:
        """List the files as they are now. One that is new or changed gets the focus."""
        before, paths = set(self._known.values()), self.app.profile.own_levels()
        self.cards = [self._card_of(path) for path in sorted(paths, key=natural_order)]
        new = (index for index, card in enumerate(self.cards) if card not in before)
        self._focus = next(new, self._focus)
        super().enter()

    def other_buttons(self, shown: Sequence[Button]) -> list[Button]:
        """Put a sign up, too, if the page's files will be slow to read."""
        cards = [button for button in shown if isinstance(button, FileCard)]
        unread = (card.path for card in cards if "level" not in vars(card))
        loading.show_sign(self.app, "Opening...", sum(map(loading.size_of, unread)))
        right = BODY.right if len(shown) == len(self.cards) else CORNER.left - GAP
        places = grid(Rect(right - 2 * 230 - GAP, CORNER.top, 230, CORNER.height), 2, GAP)
        return [
            Button(next(places), "New level", partial(open_editor, self.app), "pencil", ABOUT_NEW),
            Button(next(places), "Paste a level", self._paste, "paste", ABOUT_PASTE),
        ]

    def press(self, key: str) -> None:
        if key == "ctrl+V":
            self._paste()
        super().press(key)

    def _card_of(self, path: Path) -> FileCard:
        choose = partial(open_own, self.app, path, self._play_or_show)
        return self._known.setdefault((path, stamp_of(path)), FileCard(self.app, path, choose))

    def _play_or_show(self, own: OwnLevels) -> None:
        if own.file.is_pack:
            PackScene(self.app).show(own)
        else:
            play_own(self.app, own)

    def _paste(self) -> None:
        """Keep the level or pack on the clipboard. With nowhere to keep it, open the editor."""
        pasted, folder = sdl.clipboard_text(), self.app.profile.levels_folder

        def read() -> tuple[str, str]:
            file = OwnLevels(LevelFile(text := level_text(pasted))).check().file
            return text, "My pack" if file.is_pack else suggest_name(file.read(1).level.title)

        if folder:
            loading.load(self.app, CLIPBOARD, read, len(pasted), lambda it: self._keep(folder, *it))
        else:
            load_editor(self.app, None, None)
            self.app.scene.paste(pasted)

    def _keep(self, folder: Path, text: str, name: str) -> None:
        def write(typed: str) -> str:
            if (path := read_path(typed, folder, None)).parent != folder or stamp_of(path):
                raise ValueError("That name is taken, or is a path. Give another.")
            try:
                folder.mkdir(parents=True, exist_ok=True)
                write_safely(path, (text.strip("\n") + "\n").encode())
            except OSError as error:
                raise ValueError(f"It cannot be kept: {error.strerror}.") from error
            return f"Kept as {path.name}"

        note = "Give it a name, to keep it among your levels."
        self.app.push(Prompt(self.app, "Paste a level", note, name, write, self.app.toasts.show))


class PackScene(CardPage):
    """The levels of a player's pack."""

    grids = GRIDS

    def show(self, own: OwnLevels) -> None:
        self.title, self._path, self._stamp = own.path.stem, own.path, stamp_of(own.path)
        self.cards = [PackLevelCard(self.app, own, n) for n in range(1, len(own.file) + 1)]
        self.app.push(self)

    def update(self, seconds: float) -> None:
        """Read the pack afresh once it has been edited."""
        if stamp_of(self._path) != self._stamp:
            self.cover()  # This remembers the focus.
            self.app.pop()
            open_own(self.app, self._path, self.show)


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort files as people do: with no regard to case or accents, and with 2 before 10."""
    letters = unicodedata.normalize("NFKD", path.stem.casefold())
    parts = re.split(r"(\d+)", "".join(c for c in letters if not unicodedata.combining(c)))
    return [int(part) if part.isdecimal() else part for part in parts], path.name
