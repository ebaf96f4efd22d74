"""The form for the stage's size and the level's headers."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from pygame import Rect

from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.editing.draft import Draft
from warehouse.levels.format.headers import READERS, field_of, number
from warehouse.levels.level import FORKLIFTS, MOST_CELLS
from warehouse.rules import DIRECTIONS, UPGRADES
from warehouse.ui.board.thumbnail import draw_thumbnail
from warehouse.ui.editor.forms.fields import TICKS, NumberField, ValueButton, WideChoice, show_value
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help import description
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Prompt
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, TabbedPage
from warehouse.ui.zones import ZONES, picture_of, zone_of

USUAL_COUNT = 3  # The number that a challenge starts with.
_SIDE = f"In cells. A stage holds up to {MOST_CELLS:,}, such as 256 by 256."
_TABS = {
    "Level": {
        "title": "The level's name.",
        "tip": "A line of advice, shown beside the board.",
        "width": _SIDE,
        "height": _SIDE,
        "zone": "How the level looks and sounds. It changes no rule.",
        "seed": "Decides all chance: the same seed gives the same game.",
    },
    "Players": {
        "players": "With no start of its own, the second joins the first.",
        "lives": "The lives of each player.",
        "teleports": "How often each player may jump to a safe cell.",
        "pull": "Whether players may drag a box behind them.",
        "turn-based": "Whether time waits for each move.",
        "forklift": "How the forklifts look. It changes no rule.",
    },
    "Monsters": {
        "heading": "For each monster with no heading of its own.",
        "delay": f"The ticks between a monster's steps. {TICKS}",
        "trap-time": f"The ticks that a trap takes to kill. {TICKS}",
        "bomb-time": f"The ticks until time bombs go off. {TICKS}",
        "nest-time": f"The ticks between a nest's gremlins. {TICKS}",
        "boss-patterns": "Whether bosses warn, attack from afar, and end the level when they fall.",
    },
    "Stars": {
        "live-traps": "Whether moving monsters score more, and a trapped queue dies together.",
        "par": "The ticks, or moves, within which a win earns a star.",
        "challenge": "What the player must do for the third star.",
    },
}
"""The fields of each tab, by their headers, and the note on each."""
_OPTIONS: dict[str, Sequence[object]] = {
    "players": (1, 2),
    "heading": DIRECTIONS,
    "forklift": ("", *FORKLIFTS),
}
_ZONE_PICTURE = Rect(BODY.left + 640, BODY.top + 14, BODY.width - 640, 120)
_PREVIEW = Rect(_ZONE_PICTURE.bottomleft, (_ZONE_PICTURE.width, 380))


class HeaderForm(TabbedPage):
    """The size of the stage and every header. A change takes effect at once, and can be undone."""

    title = "Set up"

    def __init__(self, app: App, draft: Draft) -> None:
        self._draft = draft
        super().__init__(app, [*_TABS, "Upgrades"])
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        notes, challenge = _TABS.get(self.tabs[self.tab].label), self._draft.level.challenge
        if not notes:
            places = grid(Rect(BODY.left, _ZONE_PICTURE.top, 298, 56), 2, 14)
            return [self._switch(next(places), word) for word in UPGRADES]
        places = grid(Rect(BODY.left, _ZONE_PICTURE.top, 610, 56), gap=14)
        fields = [self._field(next(places), header, note) for header, note in notes.items()]
        if "challenge" in notes and challenge and challenge.number:
            read, note = number(1, MOST_CELLS), notes["challenge"]
            field = "How many", challenge.number, read, self._recount, note
            fields.append(NumberField(self.app, next(places), *field))
        return fields

    def draw_body(self, canvas: Canvas) -> None:
        zone, frame = zone_of(self._draft.level), canvas.pixels(_ZONE_PICTURE)
        canvas.surface.blit(picture_of(zone, *frame.size), frame)
        canvas.panel(_PREVIEW, zone.card, 0)
        draw_thumbnail(canvas, self._draft.level, _PREVIEW.inflate(-32, -32))
        if not self.tabs[-1].is_open:
            advice = "Left and right change a value. Choose a number to type it."
            canvas.paragraph(advice, Rect(BODY.left + 8, BODY.top + 442, 594, 60), theme.NOTE)

    def _field(self, place: Rect, header: str, note: str) -> Button:
        """Return the sort of field that suits a header's values."""
        app, draft, name = self.app, self._draft, field_of(header)
        label = header.replace("-", " ").capitalize()
        value, change = getattr(draft.level, name), partial(draft.set_header, name)
        match header:
            case "title" | "tip":
                return self._text_field(place, header, note)
            case "width" | "height":
                read, resize = partial(self._read_side, header), partial(self._resize, header)
                return NumberField(app, place, label, value, read, resize, note)
            case "zone":
                names = {"": "Let the game choose"} | {key: ZONES[key].name for key in ZONES}
                return WideChoice(place, label, [*names], value, change, names.__getitem__, note)
            case "challenge":
                count = (value and value.number) or USUAL_COUNT
                kinds = [Challenge(name, count * ("{}" in WORDS[name])) for name in WORDS]
                value, words = value or kinds[0], attrgetter("words")
                return WideChoice(place, label, kinds, value, self._set_challenge, words, note)
            case _ if header in _OPTIONS or isinstance(value, bool):
                options = _OPTIONS.get(header, (False, True))
                return Choice(place, label, options, value, change, show_value, note)
        blank = {"delay": "Usual", "par": "None"}.get(header, "")
        return NumberField(app, place, label, value, READERS[header], change, note, blank)

    def _read_side(self, side: str, text: str) -> int:
        level = self._draft.level
        return number(1, MOST_CELLS // (level.height if side == "width" else level.width))(text)

    def _resize(self, side: str, cells: Any) -> None:
        level = self._draft.level
        self._draft.resize(**{"width": level.width, "height": level.height, side: cells})

    def _text_field(self, place: Rect, name: str, note: str) -> Button:
        def text() -> str:
            return str(getattr(self._draft.level, name))

        def ask() -> None:
            change = partial(self._draft.set_header, name)
            self.app.push(Prompt(self.app, name.capitalize(), note, text(), str, change))

        return ValueButton(place, name.capitalize(), ask, text, "pencil", note)

    def _switch(self, place: Rect, word: str) -> Button:
        def value() -> str:
            return show_value(word in self._draft.level.upgrades)

        def toggle() -> None:
            old = self._draft.level.upgrades
            new = tuple(each for each in old if each != word) if word in old else (*old, word)
            self._draft.set_header("upgrades", new)

        kind = UPGRADES[word]
        return ValueButton(place, kind.name, toggle, value, art.icon_of(kind), description(kind))

    def _recount(self, count: Any) -> None:
        if challenge := self._draft.level.challenge:
            self._set_challenge(challenge._replace(number=count))

    def _set_challenge(self, challenge: Challenge) -> None:
        """The usual challenge, to lose no life, is written as no header."""
        self._draft.set_header("challenge", None if challenge.name == "unhurt" else challenge)
        focus = self.menu.buttons.index(self.menu.focused)
        self.open(self.tab)
        self.menu.focused = self.menu.buttons[focus]
