"""The form for one monster."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import Rect, Vector2

from warehouse.levels.editing.draft import Draft
from warehouse.levels.format.headers import READERS
from warehouse.levels.level import Setup, monster_kinds
from warehouse.rules import DIRECTIONS, Cell, Direction
from warehouse.ui.editor.forms.fields import TICKS, NumberField, show_value
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import WAYS
from warehouse.ui.play import wording
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import PITCH, Dialog
from warehouse.ui.widgets.menu import Button, Choice, grid

_PICTURE_HEIGHT = 168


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

    def _fields(self) -> Iterator[Button]:
        (left, top, width, _), (heading, delay) = self.body, self._setup
        places = grid(Rect(left + 40, top + _PICTURE_HEIGHT, width - 80, 46))
        label, note = "Gremlins' delay", f"The ticks between its gremlins' steps. {TICKS}"
        if not self._is_nest:
            label, note = "Delay", f"The ticks between its steps. {TICKS}"
            turn = partial(self._change, "heading")
            yield Choice(next(places), "Heading", (None, *DIRECTIONS), heading, turn, show_value)
        read, time = READERS["delay"], partial(self._change, "delay")
        yield NumberField(self.app, next(places), label, delay, read, time, note, "Usual")

    def _change(self, part: str, value: Any) -> None:
        self._draft.set_up(self._cell, self._setup._replace(**{part: value}))
