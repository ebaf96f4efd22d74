"""Names for keys and gamepad buttons.

A key is named for its place on a US keyboard, whatever the layout, so that the QWE/ASD/ZXC block
stays a block. Players are shown the letter that their own layout prints there.
"""

import re

import pygame

_ALIASES = ("BREAK", "PRINT", "NUMLOCKCLEAR", "SCROLLOCK", "EURO")
_NAMES: dict[int, str] = {
    getattr(pygame, constant): constant.removeprefix("KSCAN_").lower()
    for constant in dir(pygame)
    if re.fullmatch(r"KSCAN_(?!KP\d|[LR](META|SUPER))\w+", constant)
    and constant[6:] not in _ALIASES
}
SCANCODES = {name: scancode for scancode, name in _NAMES.items()}
_BUTTON_LABELS = {
    "pad_a": "A", "pad_b": "B", "pad_x": "X", "pad_y": "Y", "pad_select": "Back",
    "pad_start": "Start", "pad_lb": "LB", "pad_rb": "RB", "pad_lt": "LT", "pad_rt": "RT",
    "pad_ls": "L Stick", "pad_rs": "R Stick",
}  # fmt: skip
BUTTONS = {*_BUTTON_LABELS, "pad_up", "pad_down", "pad_left", "pad_right"}
MENU_KEYS = {
    "up", "down", "left", "right", "return", "pad_up", "pad_down", "pad_left", "pad_right", "pad_a",
}  # fmt: skip
"""What works a menu whatever job it has been given, so that nobody is locked out."""

_LABELS = {
    "escape": "Esc", "return": "Enter", "lshift": "Shift", "rshift": "R Shift", "lctrl": "Ctrl",
    "rctrl": "R Ctrl", "lalt": "Alt", "ralt": "R Alt", "slash": "/", "minus": "-", "equals": "=",
    "comma": ",", "period": ".", "leftbracket": "[", "rightbracket": "]",
    "pageup": "Page Up", "pagedown": "Page Down", "": "No key", **_BUTTON_LABELS,
}  # fmt: skip
_MENU_MEANINGS = {
    "up": ("up", "w", "kp_8", "pad_up"),
    "down": ("down", "s", "kp_2", "pad_down"),
    "left": ("left", "a", "kp_4", "pad_left"),
    "right": ("right", "d", "kp_6", "pad_right"),
    "choose": ("return", "kp_enter", "space", "pad_a"),
    "back": ("escape", "pad_b", "pad_start"),
}
_MEANINGS = {key: meaning for meaning, keys in _MENU_MEANINGS.items() for key in keys}
_CONTROL_KEYS = {
    pygame.K_ESCAPE: "escape", pygame.K_RETURN: "return", pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "delete", pygame.K_MODE: "ralt",
}  # fmt: skip
_NON_PRINTING = 1 << 30  # The key code of any other such key is this plus its usual scancode.
_printed: dict[str, str] = {}


def name_of(scancode: int, key_code: int = 0) -> str:
    """Name a key. One that prints nothing is what the system says: Caps Lock may be Ctrl."""
    if not _NAMES.get(scancode, "").startswith("kp_"):
        if key_code in _CONTROL_KEYS:
            return _CONTROL_KEYS[key_code]
        if key_code - _NON_PRINTING in _NAMES:
            scancode = key_code - _NON_PRINTING
    return _NAMES.get(scancode, f"key_{scancode}")


def any_pad(key: str) -> str:
    """Drop the gamepad's number from a button's name: pad2_a becomes pad_a."""
    return re.sub(r"^pad\d+", "pad", key)


def is_pad(key: str) -> bool:
    return any_pad(key).startswith("pad_")


def is_function_key(key: str) -> bool:
    return bool(re.fullmatch(r"f\d+", key))


def meaning_of(key: str) -> str:
    """Return what a key does in a menu: up, down, left, right, choose, back or nothing."""
    return _MEANINGS.get(any_pad(key), "")


def label_of(key: str) -> str:
    plain = key.replace("kp_", "num ").replace("_", " ").title()
    return _printed.get(key) or _LABELS.get(any_pad(key), plain)


def learn_layout() -> None:
    """Ask SDL which key prints each Latin, Greek and Cyrillic character. Needs a window."""
    # pygame indexes this wrapper by key code, and looks the scancode up on the way.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    printed = {name_of(scancode_of[code]): chr(code) for code in range(0x21, 0x460)}
    _printed.clear()
    _printed.update(
        (key, char.upper())
        for key, char in printed.items()
        if char.isprintable() and not key.isdigit() and key != "unknown" and "_" not in key
    )
