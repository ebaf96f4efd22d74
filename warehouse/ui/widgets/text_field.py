"""One line of text, typed on a keyboard or dialled on a gamepad."""

from string import ascii_uppercase, digits

from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import is_pad, meaning_of

_DIAL = ascii_uppercase + digits + " "
_MENU_KEYS = ("return", "kp_enter", "escape", "up", "down")


class TextField:
    """Text with a caret. It starts selected, so that typing replaces it and an arrow keeps it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self._longest = longest
        self._caret = len(text)
        self._is_selected = bool(text)

    def type(self, text: str) -> None:
        self._splice(self._caret, self._caret, "".join(filter(str.isprintable, text)))

    def press(self, key: str) -> bool:
        """Edit with a key, and say whether it was the field's, and not a menu's, to use."""
        caret = self._caret
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(self.text)}
        if is_pad(key):
            self._dial(meaning_of(key))
        elif key == "backspace":
            self._splice(max(0, caret - 1), caret, "")
        elif key == "delete":
            self._splice(caret, caret + 1, "")
        elif key in places:
            self._caret, self._is_selected = max(0, min(places[key], len(self.text))), False
        return meaning_of(key) not in ("choose", "back") if is_pad(key) else key not in _MENU_KEYS

    def draw(self, canvas: Canvas, rect: Rect, style: theme.Style = theme.STRONG) -> None:
        canvas.panel(rect, theme.NIGHT, 8, rim=theme.YELLOW)
        before, after, room = self.text[: self._caret], self.text[self._caret :], rect.width - 32
        while canvas.width_of(before, style) > room:
            before = before[1:]
        while after and canvas.width_of(before + after, style) > room:
            after = after[:-1]
        caret = Rect(
            rect.left + 14 + canvas.width_of(before, style), rect.top + 8, 2, rect.height - 16
        )
        if self._is_selected:
            canvas.panel(caret.union((rect.left + 11, caret.top, 1, 1)), "#2f5f94", 3)
        canvas.text(before + after, (rect.left + 14, rect.centery), style)
        canvas.panel(caret, theme.YELLOW, 0)

    def _dial(self, meaning: str) -> None:
        """Up and down change the last letter, right adds one, and left takes one away."""
        self._is_selected, end = False, len(self.text)
        if meaning == "right" or (meaning in ("up", "down") and not end):
            self._splice(end, end, _DIAL[0])
        elif meaning == "left":
            self._splice(max(0, end - 1), end, "")
        elif meaning in ("up", "down"):
            index = _DIAL.find(self.text[-1].upper()) + (1 if meaning == "up" else -1)
            self._splice(end - 1, end, _DIAL[index % len(_DIAL)])

    def _splice(self, start: int, stop: int, text: str) -> None:
        if self._is_selected:
            start, stop, self._is_selected = 0, len(self.text), False
        text = text[: max(0, self._longest - len(self.text) + stop - start)]
        self.text = self.text[:start] + text + self.text[stop:]
        self._caret = start + len(text)
