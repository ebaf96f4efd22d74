"""The page that lists a level's waves."""

from collections import Counter
from functools import partial
from math import ceil

from pygame import Rect

from warehouse.levels.draft import Draft
from warehouse.levels.format.wave_header import MOST_WAVES
from warehouse.levels.level import WavePlan
from warehouse.rules import KINDS
from warehouse.ui.editor.board import DraftBoard
from warehouse.ui.editor.wave_form import MAP, WaveForm
from warehouse.ui.editor.wave_words import door_name, when_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button, Choice, grid
from warehouse.ui.widgets.page import BODY, Page

ON_A_PAGE, MOST_KINDS = 7, 5
_ROW = Rect(BODY.left, BODY.top + 10, 448, 54)
_FOOT = Rect(BODY.left, BODY.bottom - 62, 300, 52)


class WaveButton(Button):
    """A wave at a glance: when and where it comes, and how many it brings of each kind."""

    def __init__(self, rect: Rect, number: int, plan: WavePlan, action: Action) -> None:
        super().__init__(rect, f"Wave {number}", action, note="Choose a wave to change it.")
        self._number = number
        self._plan = plan

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        (left, y), counts = self.rect.midleft, Counter(self._plan.symbols)
        canvas.text(str(self._number), (left + 28, y), style, "center")
        canvas.text(when_of(self._plan), (left + 56, y - 9), style.sized(20), room=120)
        small = theme.LABEL.sized(14).tinted(style.colour)
        canvas.text(door_name(self._plan.door), (left + 56, y + 12), small, room=120)
        for index, (symbol, count) in enumerate(list(counts.items())[:MOST_KINDS]):
            x = left + 202 + 48 * index
            canvas.icon(art.icon_of(KINDS[symbol]), (x, y), 42)
            if count > 1:
                canvas.badge(str(count), (x + 15, y + 13), 20)
        if len(counts) > MOST_KINDS:
            canvas.text("+", (self.rect.right - 14, y), style, "center")


class IconButton(Button):
    """A small button with only a picture, which may be turned."""

    def __init__(self, rect: Rect, label: str, action: Action, icon: str, degrees: int) -> None:
        super().__init__(rect, label, action, icon, note=f"{label}. Undo takes it back.")
        self._degrees = degrees

    def draw_face(self, canvas: Canvas, style: theme.Style) -> None:
        canvas.icon(self.icon, self.rect.center, 28, self._degrees)


class WaveList(Page):
    """Adds, removes and reorders waves. Each change can be undone, here or on the board."""

    title = "Waves"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._draft = draft
        self._board = DraftBoard(draft.level.doors[0])
        self._page = 0
        self._fill_menu()

    @property
    def is_still(self) -> bool:
        return self._board.is_finished

    def enter(self) -> None:
        self._draft.settle()
        self._fill_menu(self.menu.focused.label)

    def press(self, key: str) -> None:
        if history := {"ctrl+Z": self._draft.undo, "ctrl+Y": self._draft.redo}.get(key):
            history()
            if self._draft.level.doors:
                self.enter()
            else:
                self.back()
        else:
            super().press("escape" if key == "f3" else key)

    def scroll(self, steps: int) -> None:
        self._turn_to(self._page - steps)

    def draw_body(self, canvas: Canvas) -> None:
        self._board.draw(canvas, MAP, self._draft.level, [])
        if not self._draft.level.waves:
            advice = (
                "There are no waves yet. A wave brings monsters in at the doors, on a tick or when "
                "the floor is clear. The level is not won while one is still to come."
            )
            canvas.paragraph(advice, Rect(_ROW.topleft, (580, 140)), theme.BODY)

    def _fill_menu(self, focus: str = "") -> None:
        """Make the buttons of this page, and focus the one with a label if it is there."""
        waves = self._draft.level.waves
        pages = range(max(1, ceil(len(waves) / ON_A_PAGE)))
        self._page = page = max(0, min(self._page, pages[-1]))
        buttons = []
        shown = range(len(waves))[page * ON_A_PAGE :][:ON_A_PAGE]
        for index, place in zip(shown, grid(_ROW), strict=False):
            buttons += self._row(index, place)
        buttons.append(Button(_FOOT, "Add a wave", self._add, "swarming_monster"))
        if len(pages) > 1:
            place = _FOOT.move(_FOOT.width + 10, 0)
            names = [f"{each + 1} of {len(pages)}" for each in pages]
            buttons.append(Choice(place, "Page", pages, page, self._turn_to, names.__getitem__))
        labels = [button.label for button in buttons]
        self.set_menu([*buttons, self.back_button()], labels.index(focus) if focus in labels else 0)

    def _row(self, index: int, place: Rect) -> list[Button]:
        plan, name = self._draft.level.waves[index], f"wave {index + 1}"
        small = grid(Rect(place.right + 8, place.top, 46, place.height), columns=3, gap=8)
        up, down = (partial(self._move, index, way) for way in ("up", "down"))
        return [
            WaveButton(place, index + 1, plan, partial(self._edit, index)),
            IconButton(next(small), f"Move {name} up", up, "arrow", 0),
            IconButton(next(small), f"Move {name} down", down, "arrow", 180),
            IconButton(next(small), f"Remove {name}", partial(self._remove, index), "eraser", 0),
        ]

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._fill_menu("Page")

    def _edit(self, index: int) -> None:
        self._page = index // ON_A_PAGE
        self.app.push(WaveForm(self.app, self._draft, index))

    def _add(self) -> None:
        if (count := len(self._draft.level.waves)) < MOST_WAVES:
            self._edit(count)
        else:
            self.app.toasts.show(f"A level holds at most {MOST_WAVES} waves.")

    def _move(self, index: int, way: str) -> None:
        """Swap a wave with its neighbour. The focus goes with it."""
        waves, other = list(self._draft.level.waves), index + (1 if way == "down" else -1)
        if 0 <= other < len(waves):
            waves[index], waves[other] = waves[other], waves[index]
            self._page = other // ON_A_PAGE
            self._set(waves, f"Move wave {other + 1} {way}")

    def _remove(self, index: int) -> None:
        waves = list(self._draft.level.waves)
        del waves[index]
        self._set(waves, f"Wave {min(index + 1, len(waves))}")

    def _set(self, waves: list[WavePlan], focus: str) -> None:
        self._draft.set_header("waves", tuple(waves))
        self._draft.settle()
        self._fill_menu(focus)
