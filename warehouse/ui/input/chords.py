"""Names for keys that are pressed with Ctrl, Cmd, Alt or Shift, such as ctrl+shift+Z."""

from collections.abc import Collection

from warehouse.ui.input.keys import any_pad, is_pad, label_of

MODIFIERS = {
    "lctrl": "ctrl", "rctrl": "ctrl", "lgui": "cmd", "rgui": "cmd",
    "lalt": "alt", "ralt": "alt", "lshift": "shift", "rshift": "shift",
}  # fmt: skip
_ORDER = ("ctrl", "cmd", "alt", "shift")


def modifiers(held: Collection[str]) -> list[str]:
    """Name the modifiers among some keys. Cmd counts as Ctrl, unless both are down."""
    down = {MODIFIERS.get(key) for key in held}
    if "cmd" in down and "ctrl" not in down:
        down ^= {"cmd", "ctrl"}
    return [name for name in _ORDER if name in down]


def chord_of(key: str, held: Collection[str]) -> str:
    """Name a key press in full. A letter is the one on the key, if that is a Latin one."""
    if is_chord(key):
        return key
    label = label_of(key)
    if len(label) != 1 or not label.isascii() or is_chord(label) or is_pad(key):
        label = key.upper() if len(key) == 1 else any_pad(key)
    return "+".join([*modifiers(held), label])


def is_chord(key: str) -> bool:
    return "+" in key
