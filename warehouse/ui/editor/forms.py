"""The editor's forms: for the headers, one monster, the waves, and which level of a pack."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any

from pygame import BUTTON_LEFT, Rect, Vector2

from warehouse.levels import Level, LevelError
from warehouse.levels.challenge import WORDS, Challenge
from warehouse.levels.editing.draft import Draft
from warehouse.levels.format import headers
from warehouse.levels.format.headers import MOST_IN_A_WAVE, MOST_WAVES, READERS, field_of, number
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.reader import Reading
from warehouse.levels.level import FORKLIFTS, MOST_CELLS, Setup, WavePlan, monster_kinds
from warehouse.rules import DIRECTIONS, UPGRADES, Cell, Direction
from warehouse.ui.board.thumbnail import draw_thumbnail
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.palette import BrushButton, all_brushes, find_brush, in_rows, lay_out
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import WAYS
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.menus.help import description
from warehouse.ui.play import wording
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import PITCH, Dialog, Prompt
from warehouse.ui.widgets.loading import load
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, Page, TabbedPage
from warehouse.ui.zones import ZONES, picture_of, zone_of

TICKS = "Ten ticks are a second."
_MOST_STEPS = 10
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
_PICTURE_HEIGHT = 168
COLUMNS = 11
_ROW = Rect(BODY.left, BODY.top, 610, 42)
_CHOICES = Rect(BODY.left, _ROW.bottom + 62, _ROW.width + 4, 150)
_LINE_UP = Rect(BODY.left, _CHOICES.bottom + 6, _ROW.width, 96)
_MAP = Rect(BODY.left + 640, BODY.top, BODY.width - 640, BODY.height)
_WAVE = "A wave brings monsters in at the doors. The level is not won while one is still to come."
_TICK = f"With no tick, it waits for every earlier wave, and for a clear floor. {TICKS}"
_DOOR = "Pick one door, here or on the map, or let the doors take turns."
_DELAY = f"The ticks between its monsters' steps. {TICKS}"


class WideChoice(Choice[Any]):
    """A choice whose values take several words."""

    VALUE_WIDTH = 400


class ValueButton(Button):
    """A label, and a value that only choosing it changes. Left and right move the focus."""

    def __init__(
        self, rect: Rect, label: str, action: Action, value: Callable[[], str], icon: str, note: str
    ) -> None:
        super().__init__(rect, label, action, icon, note)
        self._value = value

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), right = self.rect.midleft, self.rect.right
        canvas.icon(self.icon, (right - 28, y), 34)
        label = canvas.text(self.label, (left + 18, y), style, room=self.rect.width - 128)
        room = right - label.right - 70
        canvas.text(
            self._value(), (right - 54, y), theme.BODY.tinted(style.colour), "midright", room
        )


class NumberField(Choice[int | None]):
    """A number that left and right step through, and that choosing lets the user type.

    `read` raises ValueError for a number that will not do. A field with a `blank`, which is the
    word to show, may also be left without a number.
    """

    def __init__(
        self,
        app: App,
        rect: Rect,
        label: str,
        value: int | None,
        read: Callable[[str], int],
        on_change: Callable[[int | None], object],
        note: str,
        blank: str = "",
        step: int = 1,
    ) -> None:
        super().__init__(rect, label, [value], value, on_change, note=note)
        self._show = lambda number: blank if number is None else str(number)
        self.action = self._ask
        self._app, self._read_number, self._blank, self._step = app, read, blank, step

    def click(self, at: Vector2) -> None:
        """The arrows step, and the rest of the field asks."""
        middle = self.rect.right - self.VALUE_WIDTH / 2 - 10
        if self.VALUE_WIDTH / 4 < abs(at.x - middle) < self.VALUE_WIDTH / 2 + 10:
            super().click(at)
        else:
            self._ask()

    def adjust(self, step: int) -> bool:
        """Take one step, or as many as lie between a blank and the least number."""
        for steps in range(1, _MOST_STEPS):
            with suppress(ValueError):
                self._take(self._read(str((self.value or 0) + step * steps * self._step)))
                break
        return True

    def _ask(self) -> None:
        text = "" if self.value is None else str(self.value)
        self._app.push(Prompt(self._app, self.label, self.note, text, self._read, self._take))

    def _read(self, text: str) -> int | None:
        return None if self._blank and text in ("", "0") else self._read_number(text)

    def _take(self, value: int | None) -> None:
        self.value = value
        self._on_change(value)


def show_value(value: object) -> str:
    text = "usual" if value in (None, "") else headers.write_value(value)
    return text[0].upper() + text[1:]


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


def choose_level(
    app: App, name: str, file: LevelFile, then: Callable[[Reading], None], number: int | None = None
) -> None:
    """Pass on a level of a file. Of a pack, ask which if there is no `number`."""
    if file.is_pack and number is None:
        app.push(LevelChooser(app, name, file, partial(choose_level, app, name, file, then)))
    else:
        load(app, name, partial(file.read, number), 0, then)


class LevelChooser(Dialog):
    """Leafs through a pack. Left and right turn the page, whichever button has the focus."""

    def __init__(self, app: App, name: str, pack: LevelFile, then: Callable[[int], object]) -> None:
        options = [("Open this level", lambda: then(self._number)), ("Cancel", None)]
        super().__init__(app, name, options=options, body_height=336)
        self._pack = pack
        self._turn_to(1)
        place = self.menu.buttons[0].rect.move(0, -56)
        note, read = f"From 1 to {len(pack):,}.", headers.number(1, len(pack))
        label = f"Level (1-{len(pack)})"
        self._field = NumberField(app, place, label, 1, read, self._turn_to, note)
        self.set_menu([self._field, *self.menu.buttons], focus=1)

    def press(self, key: str) -> None:
        (self.repeat if meaning_of(key) in ("left", "right") else super().press)(key)

    def repeat(self, key: str) -> None:
        if meaning_of(key) in ("left", "right"):
            self._field.adjust(1 if meaning_of(key) == "right" else -1)
        else:
            super().repeat(key)

    def scroll(self, steps: int) -> None:
        self._field.adjust(-1 if steps > 0 else 1)

    def draw_body(self, canvas: Canvas) -> None:
        frame = Rect(self.body.topleft, (self.body.width, 230))
        if isinstance(self._shown, str):
            canvas.paragraph(self._shown, frame, theme.BODY, centred=True)
        else:
            draw_thumbnail(canvas, self._shown, frame)
            at = (frame.centerx, frame.bottom + 24)
            canvas.text(self._shown.title, at, theme.STRONG, "center", frame.width)

    def _turn_to(self, number: int | None) -> None:
        """Show a level, or why it cannot be read."""
        self._number = number or 1
        try:
            self._shown: Level | str = self._pack.read(number).level
        except LevelError as error:
            self._shown = error.problem.describe(self.title)
