"""The form for one wave."""

from functools import partial
from itertools import islice
from typing import Any

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.levels.draft import Draft
from warehouse.levels.format.headers import READERS
from warehouse.levels.format.wave_header import MOST_IN_A_WAVE, read_wave_tick
from warehouse.levels.level import WavePlan
from warehouse.levels.moves import MOST_TICKS
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.brushes import Brush, find_brush, monster_brushes
from warehouse.ui.editor.fields import TICKS, NumberField, WideChoice
from warehouse.ui.editor.palette import BrushButton, by_group, in_rows, lay_out
from warehouse.ui.editor.wave_words import door_name
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import any_pad
from warehouse.ui.play import wording
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import BODY, Page

USUAL_GAP = 300  # Ticks from one timed wave to the next, until the author says otherwise.
TICK_STEP, COLUMNS, LARGEST = 10, 11, 56
_WIDTH = 610
_CHOICES = Rect(BODY.left, BODY.top, _WIDTH + 22, 214)
_LINE_UP = Rect(BODY.left, _CHOICES.bottom + 6, _WIDTH, 96)
MAP = Rect(BODY.left + 640, BODY.top, BODY.width - 640, BODY.height)
"""Where the pages about waves show the board."""
_WHEN = "A wave with no tick waits until every earlier wave has come, and the floor is clear."
_TICK = f"The tick on which it comes, after two seconds' warning. {TICKS}"
_DOOR = "Pick one door, here or on the map, or let the doors take turns."
_DELAY = f"The ticks between its monsters' steps. {TICKS}"


class WaveForm(Page):
    """Who comes in one wave, when and where. With no monsters, it is left out."""

    def __init__(self, app: App, draft: Draft, index: int) -> None:
        """Edit the wave at `index`, or just past the last, a new one."""
        super().__init__(app)
        waves = draft.level.waves
        self.title = f"Wave {index + 1}"
        self._draft = draft
        self._earlier, self._later = waves[:index], waves[index + 1 :]
        self._plan = waves[index] if index < len(waves) else WavePlan("")
        self._doors = draft.level.doors
        self.board: DraftBoard = DraftBoard(self._plan.door or self._doors[0])
        self._brushes = monster_brushes()
        self._fill_menu(focus=0)

    @property
    def is_still(self) -> bool:
        return self.board.is_finished

    @property
    def takes_text(self) -> bool:
        return True

    def press(self, key: str) -> None:
        """Letters, which steer in other menus, are monsters here."""
        if any_pad(key) in ("backspace", "delete", "pad_x"):
            self._change("symbols", self._plan.symbols[:-1])
        elif len(key) > 1:
            super().press(key)

    def repeat(self, key: str) -> None:
        if len(key) > 1:
            (self.press if key == "backspace" else super().repeat)(key)

    def type(self, text: str) -> None:
        for symbol in text:
            if brush := find_brush(self._brushes, symbol):
                self._add(brush)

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
        count = f"{len(symbols)} of {MOST_IN_A_WAVE} at most" if symbols else "None yet"
        label = theme.LABEL.sized(14)
        canvas.text(f"IN THIS WAVE: {count.upper()}", _LINE_UP.move(12, 12).topleft, label)
        if not symbols:
            advice = "Choose monsters above, or type their symbols."
            canvas.text(advice, _LINE_UP.center, theme.NOTE, "center", _LINE_UP.width - 20)
        if door:
            self.board.scroller.reveal(door)
        self.board.draw(canvas, MAP, self._draft.level, [door] if door else [])

    def _fill_menu(self, focus: int) -> None:
        rows = in_rows(by_group(self._brushes.values()), COLUMNS)
        choices = lay_out(rows, _CHOICES, LARGEST, self._add)
        self.set_menu([*choices, *self._fields(), self.back_button(), *self._line_up()], focus)

    def _fields(self) -> list[Button]:
        app, (_, tick, door, delay) = self.app, self._plan
        first = Rect(BODY.left, _LINE_UP.bottom + 14, _WIDTH, 42)
        one, two, three, four = islice(grid(first, gap=9), 4)
        set_tick, set_door, set_delay = (
            partial(self._change, part) for part in ("tick", "door", "delay")
        )
        latest = max((wave.tick or 0 for wave in self._earlier), default=0)
        ticks = (None, tick or min(latest + USUAL_GAP, MOST_TICKS))
        return [
            WideChoice(one, "Comes", ticks, tick, set_tick, _show_time, _WHEN),
            NumberField(app, two, "Tick", tick, read_wave_tick, set_tick, _TICK, "None", TICK_STEP),
            WideChoice(three, "Door", (None, *self._doors), door, set_door, door_name, _DOOR),
            NumberField(app, four, "Delay", delay, READERS["delay"], set_delay, _DELAY, "Usual"),
        ]

    def _line_up(self) -> list[Button]:
        """Return a button for each monster in the wave, which takes it out."""
        symbols, room = self._plan.symbols, _LINE_UP.inflate(-20, 0)
        columns = COLUMNS if len(symbols) <= COLUMNS else MOST_IN_A_WAVE // 2
        side = room.width // columns
        places = grid(Rect(room.left, room.top + 30, side - 2, side - 2), columns, gap=2)
        buttons: list[Button] = []
        for index, symbol in enumerate(symbols):
            button = BrushButton(next(places), self._brushes[symbol], self._add)
            button.action = partial(self._change, "symbols", symbols[:index] + symbols[index + 1 :])
            button.note = "Choose it to take it out. Backspace, or X on a gamepad, takes the last."
            buttons.append(button)
        return buttons

    def _add(self, brush: Brush) -> None:
        if len(self._plan.symbols) < MOST_IN_A_WAVE:
            self._change("symbols", self._plan.symbols + brush.symbol)
        else:
            self.app.toasts.show(f"A wave holds at most {MOST_IN_A_WAVE} monsters.")

    def _change(self, part: str, value: Any) -> None:
        self._plan = self._plan._replace(**{part: value})
        own = [self._plan] if self._plan.symbols else []
        self._draft.set_header("waves", (*self._earlier, *own, *self._later))
        self._fill_menu(self.menu.buttons.index(self.menu.focused))


def _show_time(tick: int | None) -> str:
    return f"On a tick, at {wording.clock(tick)}" if tick else "When the floor is clear"
