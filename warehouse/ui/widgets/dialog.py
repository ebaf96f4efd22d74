"""Small windows over another screen: questions, messages and text to type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.menu import Button, grid
from warehouse.ui.widgets.page import MenuScene
from warehouse.ui.widgets.text_field import TextField

T = TypeVar("T")
Option = tuple[str, Action | None]
"""A button's label, and what it does once the dialog has closed."""

WIDTH, BUTTON_HEIGHT, PITCH = 520, 46, 56
_FRAME_HEIGHT = 124  # All but the body and the buttons.
_TALLEST_MESSAGE, _GAP = 260, 18


class Dialog(MenuScene):
    """A title, a message and a column of buttons. Going back closes it and does nothing more."""

    is_overlay = True
    colour = theme.YELLOW

    def __init__(
        self,
        app: App,
        title: str,
        message: str = "",
        options: Sequence[Option] = (("OK", None),),
        body_height: int = 0,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.message = message
        self._options = options
        if message and not body_height:
            needed = app.window.canvas.height_of(message, theme.BODY, WIDTH - 60)
            body_height = min(needed, _TALLEST_MESSAGE) + _GAP
        self.frame = Rect(0, 0, WIDTH, _FRAME_HEIGHT + body_height + PITCH * len(options))
        self.frame.center = PAGE.center
        self.body = Rect(self.frame.left + 30, self.frame.top + 100, WIDTH - 60, body_height)
        places = grid(Rect(self.frame.left + 70, self.body.bottom, WIDTH - 140, BUTTON_HEIGHT))
        self.set_menu(
            Button(next(places), label, partial(self.choose, act)) for label, act in options
        )

    def stay_open_for(self, *labels: str) -> None:
        """Have these options act without closing the dialog first."""
        for button, (label, action) in zip(self.menu.buttons, self._options, strict=True):
            if action and label in labels:
                button.action = action

    def choose(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.frame, theme.SLATE, 18, rim=theme.RAISED)
        canvas.hazard(Rect(self.frame.left + 18, self.frame.top, WIDTH - 36, 10))
        at = (self.frame.centerx, self.frame.top + 56)
        canvas.text(self.title, at, theme.TITLE.tinted(self.colour), "center", self.body.width)
        self.draw_body(canvas)
        self.menu.draw(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self.message, self.body, theme.BODY, centred=True)


class Prompt(Dialog, Generic[T]):
    """Asks for a line of text. `read` makes a value of it, or raises ValueError to say why not."""

    field: TextField

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        text: str,
        read: Callable[[str], T],
        then: Callable[[T], object],
        longest: int = 200,
    ) -> None:
        super().__init__(
            app, title, message, [("OK", self._accept), ("Cancel", None)], body_height=124
        )
        self.field = TextField(text, longest)
        self.stay_open_for("OK")
        self._read = read
        self._then = then
        self._style = theme.NOTE

    def draw_body(self, canvas: Canvas) -> None:
        self.field.draw(canvas, Rect(self.body.topleft, (self.body.width, 48)))
        below = Rect(self.body.left, self.body.top + 60, self.body.width, 52)
        canvas.paragraph(self.message, below, self._style, centred=True)

    def type(self, text: str) -> None:
        super().type(text)
        if self.field.was_cut:
            self._refuse(f"There is room for only {self.field.longest:,} characters.")

    def _refuse(self, why: str) -> None:
        self.message, self._style = why, theme.NOTE.tinted(theme.YELLOW)
        self.app.speaker.play("refuse")

    def _accept(self) -> None:
        try:
            value = self._read(self.field.text.strip())
        except ValueError as error:
            self._refuse(str(error))
        else:
            self.choose(partial(self._then, value))
