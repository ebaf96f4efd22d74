"""What the screens that are made of menus have in common."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import Rect, Vector2

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.menu import RIGHT_CLICK, Button, Choice, Menu
from warehouse.ui.widgets.text_field import TextField

BODY = Rect(50, 104, 1180, 530)
"""Where a page's contents go."""
CORNER = Rect(BODY.right - 283, 36, 283, 46)
"""Room for a Choice, beside the title."""
FOOT = Rect(BODY.left, 656, BODY.width, 44)
"""The line of the Back button."""
TAB_GAP = 10


class MenuScene(Scene):
    """A screen with a menu. Escape, or a gamepad's B, goes back."""

    menu: Menu
    field: TextField | None = None
    """Text that is being typed, which has the first say on every key."""

    @property
    def takes_text(self) -> bool:
        return self.field is not None

    def set_menu(self, buttons: Iterable[Button], focus: int = 0) -> None:
        self.menu = Menu(self.app.speaker, buttons, focus)

    def back(self) -> None:
        self.app.pop()

    def press(self, key: str) -> None:
        if self.field and self.field.press(key):
            return
        if meaning_of(key) == "back":
            self.app.speaker.play("menu_back")
            self.back()
        else:
            self.menu.press(key)

    def repeat(self, key: str) -> None:
        (self.field.press if self.field else self.menu.steer)(key)

    def type(self, text: str) -> None:
        if self.field:
            self.field.type(text)

    def compose(self, text: str) -> None:
        if self.field:
            self.field.composition = text
        else:
            super().compose(text)

    def point(self, at: Vector2) -> None:
        self.menu.point(at)

    def click(self, at: Vector2, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.menu.click(at)
        elif button == pygame.BUTTON_RIGHT and self.menu.point(at):
            self.menu.focused.press(RIGHT_CLICK)


class Page(MenuScene):
    """A whole-window menu under a title, with a way back and a line about the focused button."""

    title = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.set_menu([self.back_button()])

    def back_button(self) -> Button:
        return Button(Rect(FOOT.topleft, (130, FOOT.height)), "Back", self.back)

    def draw(self, canvas: Canvas) -> None:
        canvas.clear()
        canvas.hazard(Rect(canvas.area.topleft, (canvas.area.width + 2, 10)))
        canvas.text(self.title, (BODY.left, 56), theme.TITLE, room=CORNER.left - 60)
        self.draw_body(canvas)
        self.menu.draw(canvas)
        box = FOOT.inflate(-320, 8)
        canvas.paragraph(self.menu.focused.note, box, theme.NOTE, centred=True, midway=True)

    def draw_body(self, canvas: Canvas) -> None:
        """Draw what the page holds besides its buttons."""


class ListPage(Page):
    """Buttons in fixed `places`. If there are more of them than places, a switch turns the page."""

    places: Sequence[Rect]
    when_empty = "", ""
    """An icon and a line to show in place of an empty list."""

    def other_buttons(self, shown: Sequence[Button]) -> list[Button]:
        """Return the buttons that are on every page, beside those `shown` from the list."""
        return []

    def draw_body(self, canvas: Canvas) -> None:
        if not self.listed:
            icon, words = self.when_empty
            canvas.icon(icon, BODY.move(0, -70).center, 96)
            canvas.text(words, BODY.move(0, 20).center, theme.STRONG, "center", BODY.width)

    def show_list(self, buttons: Sequence[Button], focus: int = 0) -> None:
        """Open the page that has one of the buttons, and give that one the focus."""
        self.listed = buttons
        page, place = divmod(max(0, min(focus, len(buttons) - 1)), len(self.places))
        self._turn_to(page + 1)
        self.menu.focused = self.menu.buttons[place]

    def _turn_to(self, page: int) -> None:
        most = len(self.places)
        shown, pages = self.listed[(page - 1) * most : page * most], ceil(len(self.listed) / most)
        for button, place in zip(shown, self.places, strict=False):
            button.rect = place
        buttons = [*shown, *self.other_buttons(shown), self.back_button()]
        if pages > 1:
            show = f"{{}} of {pages}".format
            buttons.append(Choice(CORNER, "Page", range(1, pages + 1), page, self._turn_to, show))
        self.set_menu(buttons, focus=-1)


class Tab(Button):
    """A button that opens a part of its page. It has a rim while that part is open."""

    is_open = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.is_open and not focused:
            canvas.panel(self.rect, theme.SLATE, rim=theme.YELLOW)
            self.draw_face(canvas, theme.BUTTON.tinted(theme.YELLOW))
        else:
            super().draw(canvas, focused)


class TabbedPage(Page):
    """A page in several parts. A part opens as soon as the arrows reach its tab."""

    def __init__(self, app: App, names: Sequence[str], tab: int = 0) -> None:
        super().__init__(app)
        places = self.tab_places(names)
        self.tabs: list[Tab] = [
            Tab(next(places), name, partial(self.open, index)) for index, name in enumerate(names)
        ]
        self.open(tab)

    def buttons(self) -> list[Button]:
        """Return the buttons of the open part."""
        return []

    def open(self, tab: int) -> None:
        self.tab = tab
        for index, each in enumerate(self.tabs):
            each.is_open = index == tab
        self.set_menu([*self.tabs, *self.buttons(), self.back_button()], focus=tab)

    def press(self, key: str) -> None:
        if key == "tab":
            self.open((self.tab + 1) % len(self.tabs))
        else:
            self._follow_focus(partial(super().press, key))

    def repeat(self, key: str) -> None:
        self._follow_focus(partial(super().repeat, key))

    def tab_places(self, names: Sequence[str]) -> Iterator[Rect]:
        """Share the room beside the title among the tabs, by the length of their names."""
        canvas = self.app.window.canvas
        widths = [canvas.width_of(name, theme.BUTTON) + 24 for name in names]
        room = BODY.width - canvas.width_of(self.title, theme.TITLE) - 14
        stretch = min(1.4, (room - TAB_GAP * len(names)) / sum(widths))
        left = BODY.right - stretch * sum(widths) - TAB_GAP * (len(names) - 1)
        for width in widths:
            yield Rect(left, 32, width * stretch, 44)
            left += width * stretch + TAB_GAP

    def _follow_focus(self, steer: Action) -> None:
        """Along the tabs, open each in turn. Coming from below, land on the open one."""
        before = self.menu.focused
        steer()
        after = self.menu.focused
        if after is not before and isinstance(after, Tab):
            if isinstance(before, Tab):
                after.action()
            self.menu.focused = self.tabs[self.tab]
