"""One line of text, typed on a keyboard or dialled on a gamepad."""

import re
from string import ascii_uppercase, digits, whitespace

import pygame
from pygame import Rect

from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.keys import is_pad, meaning_of

_DIAL = ascii_uppercase + digits + " "
_MENU_KEYS = ("return", "kp_enter", "escape", "up", "down")
_PADDING, _CARET_WIDTH = 15, 2
_INVISIBLE = "\xa0\u200b\ufeff"
_BREAKS = re.compile("[\t-\r\x85\xa0\u2028\u2029]+")
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u200b\u202a-\u202e\ud800-\udfff\ufeff]")


class TextField:
    """Text with a caret. It starts selected, so that typing replaces it and an arrow keeps it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.longest = longest
        self.was_cut = False
        """Whether the last change had no room for all that was typed or pasted."""
        self.composition = ""
        """What an input method has offered, and has yet to have confirmed."""
        self._caret = len(text)
        self._is_selected = bool(text)

    def type(self, text: str) -> None:
        if line := _one_line(text):
            self._splice(self._caret, self._caret, line)

    def press(self, key: str) -> bool:
        """Edit with a key, and say whether it was the field's, and not a menu's, to use."""
        caret = self._caret
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(self.text)}
        if is_pad(key):
            self._dial(meaning_of(key))
            return meaning_of(key) not in ("choose", "back")
        if key == "ctrl+A":
            self._caret, self._is_selected = len(self.text), bool(self.text)
        elif key == "backspace":
            self._splice(max(0, caret - 1), caret, "")
        elif key == "delete":
            self._splice(caret, caret + 1, "")
        elif key in places:
            self._caret, self._is_selected = max(0, min(places[key], len(self.text))), False
        return key not in _MENU_KEYS

    def draw(self, canvas: Canvas, rect: Rect, style: theme.Style = theme.STRONG) -> None:
        """Show as much as fits before the caret, and then as much as fits after it."""
        before, after = self.text[: self._caret], self.text[self._caret :]
        is_selected = self._is_selected and not self.composition
        before = (before if is_selected or not self._is_selected else "") + self.composition
        inside = rect.inflate(-2 * _PADDING, -_PADDING)
        before = before[len(before) - canvas.count_fitting(before[::-1], style, inside.width) :]
        count = max(len(before), canvas.count_fitting(before + after, style, inside.width))
        width = canvas.width_of(before, style)
        caret = Rect(inside.left + width, inside.top, _CARET_WIDTH, inside.height)
        canvas.panel(rect, theme.NIGHT, 8, rim=theme.YELLOW)
        if is_selected:
            selection = Rect(inside.topleft, (width, inside.height))
            canvas.panel(selection.inflate(6, 0), theme.SELECTION, 3)
        canvas.text((before + after)[:count], inside.midleft, style)
        if self.composition:
            length = min(width, canvas.width_of(self.composition, style))
            canvas.panel(Rect(caret.left - length, inside.bottom - 2, length, 2), theme.WHITE, 0)
        canvas.panel(caret, theme.YELLOW, 0)
        pygame.key.set_text_input_rect(canvas.pixels(caret))  # Candidates are listed beside it.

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
        before, after = self.text[:start], self.text[stop:]
        room = max(0, self.longest - len(before) - len(after))
        self.text = before + text[:room] + after
        self.was_cut = len(text) > room
        self._caret = len(self.text) - len(after)


def _one_line(text: str) -> str:
    """Make any text fit for a field. What is pasted loses the space around it."""
    if text != " ":
        text = text.strip(whitespace + _INVISIBLE)
    return _CONTROLS.sub("", _BREAKS.sub(" ", text))
