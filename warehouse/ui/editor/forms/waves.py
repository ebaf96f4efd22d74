"""The form for the waves."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.levels.editing.draft import Draft
from warehouse.levels.format import headers
from warehouse.levels.format.headers import MOST_IN_A_WAVE, MOST_WAVES, READERS
from warehouse.levels.level import WavePlan, monster_kinds
from warehouse.rules import Cell
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.forms.fields import TICKS, NumberField, WideChoice
from warehouse.ui.editor.palette import BrushButton, all_brushes, find_brush, in_rows, lay_out
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

COLUMNS = 11
_ROW = Rect(BODY.left, BODY.top, 610, 42)
_CHOICES = Rect(BODY.left, _ROW.bottom + 62, _ROW.width + 4, 150)
_LINE_UP = Rect(BODY.left, _CHOICES.bottom + 6, _ROW.width, 96)
_MAP = Rect(BODY.left + 640, BODY.top, BODY.width - 640, BODY.height)
_WAVE = "A wave brings monsters in at the doors. The level is not won while one is still to come."
_TICK = f"With no tick, it waits for every earlier wave, and for a clear floor. {TICKS}"
_DOOR = "Pick one door, here or on the map, or let the doors take turns."
_DELAY = f"The ticks between its monsters' steps. {TICKS}"


class WaveForm(Page):
    """Who comes in each wave, when and where. After the last wave comes a new one to fill in."""

    title = "Waves"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._draft = draft
        self._doors = draft.level.doors
        self.board: DraftBoard = DraftBoard(self._doors[0])
        self._brushes = {s: b for s, b in all_brushes().items() if s in monster_kinds()}
        self._turn_to(0)

    @property
    def takes_text(self) -> bool:
        return True

    def press(self, key: str) -> None:
        """Letters, which steer in other menus, are monsters here."""
        if key == "backspace":
            self._change("symbols", self._plan.symbols[:-1])
        elif len(key) > 1:
            super().press("escape" if key == "f3" else key)

    def repeat(self, key: str) -> None:
        if len(key) > 1:
            (self.press if key == "backspace" else super().repeat)(key)

    def type(self, text: str) -> None:
        for brush in filter(None, (find_brush(self._brushes, symbol) for symbol in text)):
            if len(self._plan.symbols) < MOST_IN_A_WAVE:
                self._change("symbols", self._plan.symbols + brush.symbol)
            else:
                self.app.toasts.show(f"A wave holds at most {MOST_IN_A_WAVE} monsters.")

    def click(self, at: Vector2, button: int) -> None:
        pixel = self.app.window.canvas.to_pixel(at)
        if button == BUTTON_LEFT and self.board.camera.view.collidepoint(pixel):
            if (cell := self.board.cell_at(pixel)) in self._doors:
                self._change("door", None if cell == self._plan.door else cell)
        else:
            super().click(at, button)

    def draw_body(self, canvas: Canvas) -> None:
        symbols, door = self._plan.symbols, self._plan.door
        canvas.panel(_LINE_UP, theme.SLATE)
        count = f"IN THIS WAVE: {len(symbols)} OF {MOST_IN_A_WAVE} AT MOST"
        canvas.text(count, _LINE_UP.move(12, 12).topleft, theme.LABEL.sized(14))
        if not symbols:
            advice = "Choose monsters above, or type their symbols."
            canvas.text(advice, _LINE_UP.center, theme.NOTE, "center", _LINE_UP.width - 20)
        if door:
            self.board.reveal(door)
        self.board.draw(canvas, _MAP, self._draft.level, [door] if door else [])

    def _turn_to(self, index: int) -> None:
        waves = self._draft.level.waves
        self._draft.end_gesture()
        self._earlier, self._later = waves[:index], waves[index + 1 :]
        self._plan = waves[index] if index < len(waves) else WavePlan("")
        self._fill_menu(focus=0)

    def _fill_menu(self, focus: int) -> None:
        rows = in_rows(self._brushes.values(), (len(self._brushes) + 1) // 2)
        monsters = lay_out(rows, _CHOICES, self.type)
        buttons = [*self._wave_buttons(), *monsters, *self._fields(), self.back_button()]
        self.set_menu([*buttons, *self._line_up()], focus)

    def _wave_buttons(self) -> list[Button]:
        index, count = len(self._earlier), len(self._draft.level.waves)
        names = [f"{number + 1} of {count}" for number in range(count)] + ["A new one"]
        options = range(min(count + 1, MOST_WAVES))
        places = grid(Rect(_ROW.left, _ROW.bottom + 9, _ROW.width // 2 - 5, _ROW.height), columns=2)
        return [
            WideChoice(_ROW, "Wave", options, index, self._turn_to, names.__getitem__, _WAVE),
            Button(next(places), "Move it earlier", self._move_earlier, "rewind"),
            Button(next(places), "Remove it", self._remove, "eraser"),
        ]

    def _fields(self) -> Iterator[Button]:
        def door_name(door: Cell | None) -> str:
            return f"Door {door.x},{door.y}" if door else "Each door"

        (_, tick, door, delay), doors = self._plan, (None, *self._doors)
        places = grid(_ROW.move(0, _LINE_UP.bottom + 14 - _ROW.top), gap=9)
        set_tick, set_door, set_delay = (partial(self._change, it) for it in WavePlan._fields[1:])
        field, read_tick = partial(NumberField, self.app), headers.read_wave_tick
        yield field(next(places), "Comes on tick", tick, read_tick, set_tick, _TICK, "None", 10)
        yield WideChoice(next(places), "Door", doors, door, set_door, door_name, _DOOR)
        yield field(next(places), "Delay", delay, READERS["delay"], set_delay, _DELAY, "Usual")

    def _line_up(self) -> Iterator[Button]:
        """Yield a button for each monster in the wave, which takes it out."""
        symbols, room = self._plan.symbols, _LINE_UP.inflate(-20, 0)
        columns = COLUMNS if len(symbols) <= COLUMNS else MOST_IN_A_WAVE // 2
        side = room.width // columns
        places = grid(Rect(room.left, room.top + 30, side - 2, side - 2), columns, gap=2)
        note = "Choose it to take it out. Backspace takes out the last."
        for index, symbol in enumerate(symbols):
            remove = partial(self._change, "symbols", symbols[:index] + symbols[index + 1 :])
            yield BrushButton(next(places), self._brushes[symbol], remove, note)

    def _move_earlier(self) -> None:
        if self._plan.symbols:
            self._earlier, self._later = self._earlier[:-1], self._earlier[-1:] + self._later
            self._store()

    def _remove(self) -> None:
        self._change("symbols", "")
        self._turn_to(len(self._earlier))

    def _change(self, part: str, value: Any) -> None:
        self._plan = self._plan._replace(**{part: value})
        self._store()

    def _store(self) -> None:
        """A wave with no monsters is left out."""
        own = [self._plan] if self._plan.symbols else []
        self._draft.set_header("waves", (*self._earlier, *own, *self._later))
        self._fill_menu(self.menu.buttons.index(self.menu.focused))
