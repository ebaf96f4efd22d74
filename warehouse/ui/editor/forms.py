"""The forms for a level's headers, and for one monster's heading and delay."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect, Vector2

from warehouse.levels.draft import Draft
from warehouse.levels.format.headers import READERS, field_of, number, write_value
from warehouse.levels.level import MOST_CELLS, Setup, monster_kinds
from warehouse.rules import DIRECTIONS, Cell, Direction
from warehouse.ui.board.thumbnail import thumbnail
from warehouse.ui.editor.fields import NumberField, WordsField
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import WAYS
from warehouse.ui.play import hud
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, TabbedPage

TICKS = "Ten ticks are a second."
_PREVIEW = Rect(BODY.left + 640, BODY.top + 14, BODY.width - 640, 500)


class HeaderForm(TabbedPage):
    """The size of the stage and every header. A change takes effect at once, and can be undone."""

    title = "Set up"

    def __init__(self, app: App, draft: Draft) -> None:
        self._draft = draft
        super().__init__(app, ["Level", "Players", "Monsters"])
        self.menu.focused = self.menu.buttons[len(self.tabs)]

    def buttons(self) -> list[Button]:
        self._places = grid(Rect(BODY.left, BODY.top + 14, 610, 56), gap=14)
        return (self._level_fields, self._player_fields, self._monster_fields)[self.tab]()

    def draw_body(self, canvas: Canvas) -> None:
        canvas.panel(_PREVIEW, theme.SLATE)
        picture = thumbnail(self._draft.level.rows, *canvas.pixels(_PREVIEW.inflate(-32, -32)).size)
        art.stamp(canvas.surface, picture, canvas.to_pixel(_PREVIEW.center))
        below = Rect(BODY.left + 8, BODY.top + 372, 594, 130)
        advice = "Left and right change a value. Choose one to type it."
        canvas.paragraph(advice, below, theme.NOTE)

    def _level_fields(self) -> list[Button]:
        return [
            self._words("title", "The level's name."),
            self._words("tip", "A line of advice, shown beside the board."),
            self._side("width", other="height"),
            self._side("height", other="width"),
            self._number("par", "The ticks, or moves, within which a win earns a star.", "None"),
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
        ]

    def _monster_fields(self) -> list[Button]:
        return [
            self._choice("heading", DIRECTIONS, "For each monster with no heading of its own."),
            self._number("delay", f"The ticks between a monster's steps. {TICKS}", "Usual"),
            self._number("trap-time", f"The ticks that a trap takes to kill. {TICKS}"),
            self._number("bomb-time", f"The ticks until time bombs go off. {TICKS}"),
            self._number("seed", "Decides all chance: the same seed gives the same game."),
        ]

    def _words(self, header: str, note: str) -> Button:
        label, value, change = self._bind(header)
        return WordsField(self.app, next(self._places), label, value, change, note)

    def _number(self, header: str, note: str, blank: str = "") -> Button:
        label, value, change = self._bind(header)
        place, read = next(self._places), READERS[header]
        return NumberField(self.app, place, label, value, read, change, note, blank)

    def _choice(self, header: str, options: Sequence[object], note: str) -> Button:
        label, value, change = self._bind(header)
        return Choice(next(self._places), label, options, value, change, _show, note)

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


class MonsterForm(Dialog):
    """One monster's own heading and delay."""

    def __init__(self, app: App, draft: Draft, cell: Cell) -> None:
        self._draft = draft
        self._cell = cell
        self._kind = monster_kinds()[draft.level.rows[cell.y][cell.x]]
        super().__init__(app, self._kind.name, options=[("Done", None)], body_height=280)
        places = grid(Rect(self.body.left + 40, self.body.top + 168, self.body.width - 80, 46))
        heading, delay = self._setup
        turn, time = partial(self._change, "heading"), partial(self._change, "delay")
        note = f"The ticks between its steps. {TICKS}"
        fields: list[Button] = [
            Choice(next(places), "Heading", (None, *DIRECTIONS), heading, turn, _show),
            NumberField(app, next(places), "Delay", delay, READERS["delay"], time, note, "Usual"),
        ]
        self.set_menu([*fields, *self.menu.buttons])

    @property
    def _setup(self) -> Setup:
        return self._draft.level.setups.get(self._cell, Setup())

    def draw_body(self, canvas: Canvas) -> None:
        level, tile = self._draft.level, Rect(self.body.centerx - 60, self.body.top - 4, 120, 120)
        heading = self._setup.heading or level.heading
        delay = self._setup.delay or level.delay or self._kind.delay
        canvas.panel(tile, theme.CONCRETE)
        canvas.icon(art.icon_of(self._kind), tile.center, 68)
        tip = tile.center + Vector2(heading.value).normalize() * 46
        canvas.icon("arrow", tip, 26, Direction.N.turn_to(heading) * 45)
        text = f"Sets out {WAYS[heading]}, and takes {hud.count(delay, 'tick')} a step."
        canvas.text(text, (tile.centerx, tile.bottom + 26), theme.NOTE, "center", self.body.width)

    def _change(self, part: str, value: Any) -> None:
        self._draft.set_up(self._cell, self._setup._replace(**{part: value}))


def _show(value: object) -> str:
    text = "usual" if value is None else write_value(value)
    return text[0].upper() + text[1:]
