"""Choosing a level: of the game's packs, of the player's own files, or of a pack among those."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

from warehouse.levels.editing.destination import stamp_of
from warehouse.levels.packs import all_packs
from warehouse.modes.own import OwnLevels
from warehouse.ui.editor import open_editor
from warehouse.ui.home.card_page import CardPage
from warehouse.ui.home.cards import Card
from warehouse.ui.home.level_button import play_level
from warehouse.ui.home.own_cards import FileCard, NewCard, PackLevelCard
from warehouse.ui.play.files import open_own, resume
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button

ABOUT_NEW = "Make a level of your own. You can also drop a level or a pack on the window."


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort files as people do: with no regard to case or accents, and with 2 before 10."""
    letters = unicodedata.normalize("NFKD", path.stem.casefold())
    parts = re.split(r"(\d+)", "".join(c for c in letters if not unicodedata.combining(c)))
    return [int(part) if part.isdecimal() else part for part in parts], path.name


class PickerScene(CardPage):
    """The levels of one of the game's packs."""

    def __init__(self, app: App, pack_name: str) -> None:
        super().__init__(app)
        pack = all_packs()[pack_name]
        self.title = pack.title
        self._cards = [
            Card(app, str(number), partial(play_level, app, pack, level_id), level_id)
            for number, level_id in enumerate(pack.level_ids, 1)
        ]

    def cards(self) -> Sequence[Button]:
        return self._cards


class MyLevelsScene(CardPage):
    """The player's own files, after a way to make another."""

    title = "My levels"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._made: dict[Hashable, Card] = {}  # Kept, so that no file is read twice.

    def cards(self) -> Sequence[Button]:
        paths = sorted(self.app.profile.own_levels(), key=natural_order)
        new = NewCard(self.places[0], "New", partial(open_editor, self.app), "pencil", ABOUT_NEW)
        return [new, *map(self._card_of, paths)]

    def _card_of(self, path: Path) -> Card:
        choose = partial(open_own, self.app, path, self._play_or_show)
        return self._made.setdefault((path, stamp_of(path)), FileCard(self.app, path, choose))

    def _play_or_show(self, own: OwnLevels) -> None:
        if own.file.is_pack:
            self.app.push(PackScene(self.app, own))
        else:
            resume(self.app, own)


class PackScene(CardPage):
    """The levels of a player's pack."""

    def __init__(self, app: App, own: OwnLevels) -> None:
        super().__init__(app)
        self.title = own.path.stem
        self._path, self._stamp = own.path, stamp_of(own.path)
        self._read(own)

    def cards(self) -> Sequence[Button]:
        return self._cards

    def update(self, seconds: float) -> None:
        """Read the pack afresh once it has been edited."""
        super().update(seconds)
        if (stamp := stamp_of(self._path)) != self._stamp:
            self.cover()  # Which remembers the focus.
            self.app.pop()
            self._stamp = stamp
            open_own(self.app, self._path, self._reopen)

    def _read(self, own: OwnLevels) -> None:
        self._cards = [PackLevelCard(self.app, own, n) for n in range(1, len(own.file) + 1)]

    def _reopen(self, own: OwnLevels) -> None:
        self._read(own)
        self.app.push(self)
