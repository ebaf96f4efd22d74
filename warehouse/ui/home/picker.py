"""Choosing a level: of the game's packs, of the player's own files, or of a pack among those."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from pygame import Rect

from warehouse.levels.packs import Pack
from warehouse.modes import run_of
from warehouse.modes.own import OwnLevels
from warehouse.modes.pack import scored_packs
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.card_page import CARDS_IN_A_PAGE, GAP, CardPage
from warehouse.ui.home.cards import SIZE, Card
from warehouse.ui.home.own_cards import FileCard, PackLevelCard
from warehouse.ui.play.files import open_own, play_own, resume
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.loading import stamp_of
from warehouse.ui.widgets.menu import Button
from warehouse.ui.widgets.page import BODY

OWN_TAB = "My levels"
MOST_TABS = 4


def carded_packs() -> list[Pack]:
    """Return the packs that the picker shows. One with a story has the map instead."""
    return [pack for pack in scored_packs() if not pack.chapters]


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort files as people do: with no regard to case or accents, and with 2 before 10."""
    letters = unicodedata.normalize("NFKD", path.stem.casefold())
    parts = re.split(r"(\d+)", "".join(c for c in letters if not unicodedata.combining(c)))
    return [int(part) if part.isdecimal() else part for part in parts], path.name


class PickerScene(CardPage):
    """A tab for each pack that is played for stars, and a nameless one for the player's own."""

    title = "Levels"

    def __init__(self, app: App, pack_name: str) -> None:
        self._packs = carded_packs()
        self._made: dict[Hashable, Card] = {}  # Kept, so that no level is read twice.
        tab = [*(pack.name for pack in self._packs), ""].index(pack_name)
        super().__init__(app, [*(pack.title for pack in self._packs), OWN_TAB], tab)

    def cards(self) -> Sequence[Card]:
        is_own = self.tab == len(self._packs)
        return self._own_cards() if is_own else self._pack_cards(self._packs[self.tab])

    def first_buttons(self) -> list[Button]:
        note = "Make a level of your own. You can also drop a level or a pack on the window."
        new = Button(Rect((0, 0), SIZE), "New", partial(open_editor, self.app), note=note)
        return [new] if self.tab == len(self._packs) else []

    def _pack_cards(self, pack: Pack) -> list[Card]:
        def play(level_id: str) -> None:
            start(self.app, run_of(level_id, min(self.app.players, pack.most_players)))

        return [
            self._made.setdefault(level_id, Card(str(number), partial(play, level_id), level_id))
            for number, level_id in enumerate(pack.level_ids, 1)
        ]

    def _own_cards(self) -> list[Card]:
        choose = partial(open_own, self.app, then=partial(_play_or_show, self.app))
        return [
            self._made.setdefault((path, stamp_of(path)), FileCard(path, partial(choose, path)))
            for path in sorted(self.app.profile.own_levels(), key=natural_order)
        ]


class PackScene(CardPage):
    """The levels of a player's pack, shared out among a few tabs."""

    def __init__(self, app: App, own: OwnLevels) -> None:
        self._own, self._stamp = own, stamp_of(own.path)
        numbers = range(1, len(own.file) + 1)
        cards = [PackLevelCard(own, n, partial(play_own, app, own, n)) for n in numbers]
        self._length = CARDS_IN_A_PAGE * ceil(len(cards) / CARDS_IN_A_PAGE / MOST_TABS)
        self._groups = [cards[n - 1 :][: self._length] for n in numbers[:: self._length]]
        super().__init__(app, [f"{each[0].label} to {each[-1].label}" for each in self._groups], 0)

    def cards(self) -> Sequence[Card]:
        return self._groups[self.tab]

    def focus_a_level_to_win(self) -> None:
        if any(card.is_to_win for card in self.cards()):
            super().focus_a_level_to_win()
        else:
            self.show(self._own.next_number(self.results))

    def show(self, number: int) -> None:
        tab, index = divmod(number - 1, self._length)
        self.open(tab)
        self.focus_card(self.cards()[index])

    def update(self, seconds: float) -> None:
        """Open the pack afresh once it has been edited."""
        if stamp_of(self._own.path) == self._stamp:
            super().update(seconds)
        else:
            self.app.pop()
            open_own(self.app, self._own.path, self._reopen)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.tabs[0].rect.left - BODY.left - GAP
        canvas.text(self._own.path.stem, (BODY.left, 56), theme.TITLE, room=room)
        super().draw_body(canvas)

    def _reopen(self, own: OwnLevels) -> None:
        self.app.push(scene := PackScene(self.app, own))
        if isinstance(card := self.menu.focused, PackLevelCard):
            scene.show(min(card.number, len(own.file)))


def _play_or_show(app: App, own: OwnLevels) -> None:
    if own.file.is_pack:
        app.push(PackScene(app, own))
    else:
        resume(app, own)
