"""The forms for a level's headers, and for one monster."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from pygame import Rect, Vector2

from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.editing.draft import Draft
from warehouse.levels.format.headers import READERS, field_of, number
from warehouse.levels.level import FORKLIFTS, MOST_CELLS, Setup, monster_kinds
from warehouse.rules import DIRECTIONS, UPGRADES, Cell, Direction
from warehouse.ui.board.thumbnail import thumbnail_of
from warehouse.ui.editor.fields import (
    TICKS,
    NumberField,
    Switch,
    WideChoice,
    WordsField,
    show_value,
)
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import WAYS
from warehouse.ui.play import wording
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import PITCH, Dialog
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
        "live-traps": "Whether a trap that shuts on a moving monster scores more.",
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
_PREVIEW = Rect(BODY.left + 640, BODY.top + 14, BODY.width - 640, 500)
_PICTURE_HEIGHT = 168


class HeaderForm(TabbedPage):
    """The size of the stage and every header. A change takes effect at once, and can be undone."""

    title = "Set up"

    def __init__(self, app: App, draft: Draft) -> None:
        self._draft = draft
        super().__init__(app, [*_TABS, "Upgrades"])
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        notes, level = _TABS.get(self.tabs[self.tab].label), self._draft.level
        if not notes:
            places = grid(Rect(BODY.left, _PREVIEW.top, 298, 56), 2, 14)
            return [
                Switch(next(places), kind, word in level.upgrades, partial(self._fit, word))
                for word, kind in UPGRADES.items()
            ]
        places = grid(Rect(BODY.left, _PREVIEW.top, 610, 56), gap=14)
        fields = [self._field(next(places), header, note) for header, note in notes.items()]
        if "challenge" in notes and level.challenge and level.challenge.number:
            count, read, note = level.challenge.number, number(1, MOST_CELLS), notes["challenge"]
            fields.append(
                NumberField(self.app, next(places), "How many", count, read, self._recount, note)
            )
        return fields

    def draw_body(self, canvas: Canvas) -> None:
        level, frame = self._draft.level, canvas.pixels(_PREVIEW)
        canvas.surface.blit(picture_of(zone_of(level), *frame.size), frame)
        picture = thumbnail_of(level, *canvas.pixels(_PREVIEW.inflate(-120, -120)).size)
        art.stamp(canvas.surface, picture, frame.center)
        if not self.tabs[-1].is_open:
            advice = "Left and right change a value. Choose one to type it."
            canvas.paragraph(advice, Rect(BODY.left + 8, BODY.top + 442, 594, 60), theme.NOTE)

    def _field(self, place: Rect, header: str, note: str) -> Button:
        """Return the sort of field that suits a header's values."""
        app, label, value = (
            self.app,
            header.capitalize(),
            getattr(self._draft.level, field_of(header)),
        )
        change = partial(self._draft.set_header, field_of(header))
        match header:
            case "title" | "tip":
                return WordsField(app, place, label, value, change, note)
            case "width" | "height":
                read, resize = partial(self._read_side, header), partial(self._resize, header)
                return NumberField(app, place, label, value, read, resize, note)
            case "zone":
                names = {"": "Let the game choose"} | {key: ZONES[key].name for key in ZONES}
                return WideChoice(place, label, [*names], value, change, names.__getitem__, note)
            case "challenge":
                count = (value and value.number) or USUAL_COUNT
                kinds = [Challenge(name, count * ("{}" in WORDS[name])) for name in WORDS]
                words = attrgetter("words")
                return WideChoice(
                    place, label, kinds, value or kinds[0], self._ask_for, words, note
                )
            case _ if header in _OPTIONS:
                return Choice(place, label, _OPTIONS[header], value, change, show_value, note)
            case _ if isinstance(value, bool):
                return Choice(place, label, (False, True), value, change, show_value, note)
        blank = {"delay": "Usual", "par": "None"}.get(header, "")
        return NumberField(app, place, label, value, READERS[header], change, note, blank)

    def _read_side(self, side: str, text: str) -> int:
        level = self._draft.level
        return number(1, MOST_CELLS // (level.height if side == "width" else level.width))(text)

    def _resize(self, side: str, cells: Any) -> None:
        level = self._draft.level
        self._draft.resize(**{"width": level.width, "height": level.height, side: cells})

    def _fit(self, word: str, is_on: bool) -> None:
        others = tuple(each for each in self._draft.level.upgrades if each != word)
        self._draft.set_header("upgrades", (*others, word) if is_on else others)

    def _recount(self, count: Any) -> None:
        if challenge := self._draft.level.challenge:
            self._ask_for(challenge._replace(number=count))

    def _ask_for(self, challenge: Challenge) -> None:
        """To lose no life needs no header, and so no newer format."""
        self._draft.set_header("challenge", None if challenge.name == "unhurt" else challenge)
        focus = self.menu.buttons.index(self.menu.focused)
        self.open(self.tab)
        self.menu.focused = self.menu.buttons[focus]


class MonsterForm(Dialog):
    """One monster's own heading and delay. A nest has only a delay, which is its gremlins'."""

    def __init__(self, app: App, draft: Draft, cell: Cell) -> None:
        self._draft = draft
        self._cell = cell
        self._kind = monster_kinds()[draft.level.rows[cell.y][cell.x]]
        self._is_nest = self._kind.traits.is_rooted and self._kind.traits.breeds
        height = _PICTURE_HEIGHT + PITCH * (1 if self._is_nest else 2)
        super().__init__(app, self._kind.name, options=[("Done", None)], body_height=height)
        self.set_menu([*self._fields(), *self.menu.buttons])

    @property
    def _setup(self) -> Setup:
        return self._draft.level.setups.get(self._cell, Setup())

    def draw_body(self, canvas: Canvas) -> None:
        level, tile = self._draft.level, Rect(self.body.centerx - 60, self.body.top - 4, 120, 120)
        heading = self._setup.heading or level.heading
        pace = wording.count(self._setup.delay or level.delay or self._kind.delay, "tick")
        canvas.panel(tile, theme.CONCRETE)
        canvas.icon(art.icon_of(self._kind), tile.center, 68)
        if self._is_nest:
            text = f"It never moves. Its gremlins take {pace} a step."
        else:
            text = f"Sets out {WAYS[heading]}, and takes {pace} a step."
            tip = tile.center + Vector2(heading.value).normalize() * 46
            canvas.icon("arrow", tip, 26, Direction.N.turn_to(heading) * 45)
        canvas.text(text, (tile.centerx, tile.bottom + 26), theme.NOTE, "center", self.body.width)

    def _fields(self) -> list[Button]:
        left, top, width, _ = self.body
        places = grid(Rect(left + 40, top + _PICTURE_HEIGHT, width - 80, 46))
        heading, delay = self._setup
        turn, time = partial(self._change, "heading"), partial(self._change, "delay")
        fields: list[Button] = []
        if self._is_nest:
            label, note = "Gremlins' delay", f"The ticks between its gremlins' steps. {TICKS}"
        else:
            label, note = "Delay", f"The ticks between its steps. {TICKS}"
            ways = (None, *DIRECTIONS)
            fields.append(Choice(next(places), "Heading", ways, heading, turn, show_value))
        place, read = next(places), READERS["delay"]
        return [*fields, NumberField(self.app, place, label, delay, read, time, note, "Usual")]

    def _change(self, part: str, value: Any) -> None:
        self._draft.set_up(self._cell, self._setup._replace(**{part: value}))
