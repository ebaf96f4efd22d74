"""The form for a level's headers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.editing.draft import Draft
from warehouse.levels.format.headers import READERS, field_of, number
from warehouse.levels.level import MOST_CELLS
from warehouse.rules import DIRECTIONS, UPGRADES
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
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, TabbedPage
from warehouse.ui.zones import ZONES, zone_of
from warehouse.ui.zones.pictures import Portrait
from warehouse.ui.zones.stills import StillMaker

USUAL_COUNT = 3  # The number that a challenge starts with.
_PATTERNS = "Whether bosses warn, attack from afar, and end the level when they fall."
_LIVE_TRAPS = "Whether a trap that shuts on a moving monster scores more."
_PREVIEW = Rect(BODY.left + 640, BODY.top + 14, BODY.width - 640, 500)
_THUMBNAIL = _PREVIEW.inflate(-120, -120)


class HeaderForm(TabbedPage):
    """The size of the stage and every header. A change takes effect at once, and can be undone."""

    title = "Set up"

    def __init__(self, app: App, draft: Draft) -> None:
        self._draft = draft
        super().__init__(app, ["Level", "Players", "Monsters", "Stars", "Upgrades"])
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        self._places = grid(Rect(BODY.left, BODY.top + 14, 610, 56), gap=14)
        tabs = (self._level_fields, self._player_fields, self._monster_fields)
        return (*tabs, self._star_fields, self._upgrade_fields)[self.tab]()

    def draw_body(self, canvas: Canvas) -> None:
        level, frame = self._draft.level, canvas.pixels(_PREVIEW)
        stills = StillMaker(canvas.scale, is_hurried=True)
        backdrop = Portrait(zone_of(level), *frame.size)
        canvas.surface.blit(stills.get(backdrop, Rect((0, 0), frame.size)), frame)
        picture = thumbnail_of(level, *canvas.pixels(_THUMBNAIL).size)
        art.stamp(canvas.surface, picture, canvas.to_pixel(_PREVIEW.center))
        below = Rect(BODY.left + 8, BODY.top + 442, 594, 60)
        advice = "Left and right change a value. Choose one to type it."
        if not self.tabs[-1].is_open:
            canvas.paragraph(advice, below, theme.NOTE)

    def _level_fields(self) -> list[Button]:
        label, zone, change = self._bind("zone")
        note = "How the level looks and sounds. It changes no rule."
        return [
            self._words("title", "The level's name."),
            self._words("tip", "A line of advice, shown beside the board."),
            self._side("width", other="height"),
            self._side("height", other="width"),
            WideChoice(next(self._places), label, ("", *ZONES), zone, change, _zone_name, note),
        ]

    def _player_fields(self) -> list[Button]:
        return [
            self._choice(
                "players", (1, 2), "With no start of its own, the second joins the first."
            ),
            self._number("lives", "The lives of each player."),
            self._number("teleports", "How often each player may jump to a safe cell."),
            self._choice("pull", (False, True), "Whether players may drag a box behind them."),
            self._choice("turn-based", (False, True), "Whether time waits for each move."),
            self._number("seed", "Decides all chance: the same seed gives the same game."),
        ]

    def _monster_fields(self) -> list[Button]:
        return [
            self._choice("heading", DIRECTIONS, "For each monster with no heading of its own."),
            self._number("delay", f"The ticks between a monster's steps. {TICKS}", "Usual"),
            self._number("trap-time", f"The ticks that a trap takes to kill. {TICKS}"),
            self._number("bomb-time", f"The ticks until time bombs go off. {TICKS}"),
            self._number("nest-time", f"The ticks between a nest's gremlins. {TICKS}"),
            self._choice("boss-patterns", (False, True), _PATTERNS),
        ]

    def _upgrade_fields(self) -> list[Button]:
        def switch(word: str, is_on: bool) -> None:
            others = tuple(each for each in self._draft.level.upgrades if each != word)
            self._draft.set_header("upgrades", (*others, word) if is_on else others)

        places, fitted = grid(Rect(BODY.left, BODY.top + 14, 298, 56), 2, 14), self._draft.level
        return [
            Switch(next(places), kind, word in fitted.upgrades, partial(switch, word))
            for word, kind in UPGRADES.items()
        ]

    def _star_fields(self) -> list[Button]:
        live = self._choice("live-traps", (False, True), _LIVE_TRAPS)
        par = self._number("par", "The ticks, or moves, within which a win earns a star.", "None")
        own, change = self._draft.level.challenge, self._set_challenge
        count = own.number if own and own.number else USUAL_COUNT
        options = [Challenge(name, count if "{}" in words else 0) for name, words in WORDS.items()]
        place, note = next(self._places), "What the player must do for the third star."
        shown = own or options[0]
        fields = [
            live,
            par,
            WideChoice(place, "Challenge", options, shown, change, _words_of, note),
        ]
        if shown.number:
            place, read = next(self._places), number(1, MOST_CELLS)

            def recount(count: Any) -> None:
                change(shown._replace(number=count))

            fields.append(NumberField(self.app, place, "How many", count, read, recount, note))
        return fields

    def _set_challenge(self, challenge: Challenge) -> None:
        """To lose no life needs no header, and so no newer format."""
        self._draft.set_header("challenge", None if challenge.name == "unhurt" else challenge)
        focus = self.menu.buttons.index(self.menu.focused)
        self.open(self.tab)
        self.menu.focused = self.menu.buttons[focus]

    def _words(self, header: str, note: str) -> Button:
        label, value, change = self._bind(header)
        return WordsField(self.app, next(self._places), label, value, change, note)

    def _number(self, header: str, note: str, blank: str = "") -> Button:
        label, value, change = self._bind(header)
        place, read = next(self._places), READERS[header]
        return NumberField(self.app, place, label, value, read, change, note, blank)

    def _choice(self, header: str, options: Sequence[object], note: str) -> Button:
        label, value, change = self._bind(header)
        return Choice(next(self._places), label, options, value, change, show_value, note)

    def _bind(self, header: str) -> tuple[str, Any, partial[None]]:
        """Return a header's label, its value, and the way to change it."""
        field = field_of(header)
        change = partial(self._draft.set_header, field)
        return header.capitalize(), getattr(self._draft.level, field), change

    def _side(self, side: str, other: str) -> Button:
        def size() -> dict[str, int]:
            return {"width": self._draft.level.width, "height": self._draft.level.height}

        def read(text: str) -> int:
            return number(1, MOST_CELLS // size()[other])(text)

        def change(cells: Any) -> None:
            self._draft.resize(**(size() | {side: cells}))

        note = f"In cells. A stage holds up to {MOST_CELLS:,}, such as 256 by 256."
        place, label = next(self._places), side.capitalize()
        return NumberField(self.app, place, label, size()[side], read, change, note)


def _zone_name(key: str) -> str:
    return ZONES[key].name if key else "Let the game choose"


def _words_of(challenge: Challenge) -> str:
    return challenge.words
