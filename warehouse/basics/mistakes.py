"""The usual slips in a programmer's own classes, each told by the class and the cause."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable, Container
from difflib import get_close_matches
from functools import wraps
from pathlib import Path
from traceback import walk_tb
from types import FrameType
from typing import Any, TypeVar

from warehouse.basics.geometry import Direction

T = TypeVar("T")

_ANSWERS: dict[str, Any] = {
    "steer": Direction,
    "rebound": Direction,
    "drift": Direction | None,
    "choose_direction": Direction | None,
    "aim": list | None,
    "mark": list,
}


class KindError(ValueError):
    """A mistake in a programmer's own class."""

    def __init__(self, kind: type, cause: str) -> None:
        super().__init__(f"{kind.__name__}: {cause}")


def is_built_in(kind: type) -> bool:
    return kind.__module__.startswith("warehouse.")


def check_class(kind: type) -> None:
    """Warn of what looks wrong in a new class, and have its hooks' answers checked."""
    parent = kind.__base__
    inherited = [name for name in dir(parent) if name[0] != "_"]
    unused = [name for name in (*inherited, "symbol", "name") if name not in vars(kind)]
    codes = [value.__code__ for value in vars(kind).values() if inspect.isfunction(value)]
    for name, value in list(vars(kind).items()):
        if name[0] == "_":
            continue
        if inspect.isfunction(value) and inspect.isfunction(hook := getattr(parent, name, None)):
            _check_parameters(kind, name, *list(inspect.signature(hook).parameters))
            if name in _ANSWERS:
                setattr(kind, name, _checked(name, value))
        elif type(value) in (list, dict, set) and not value:
            _warn(kind, f"all of this kind would share one {name}, so set it in __init__")
        elif name not in inherited and not any(name in code.co_names for code in codes):
            meant = get_close_matches(name.lower(), unused, 1, cutoff=0.75)
            if meant and callable(value) == callable(getattr(kind, meant[0], None)):
                _warn(kind, f"the game never uses {name!r}: did you mean {meant[0]!r}?")


def check_newcomer(actor: object, on_stage: Container[Any]) -> None:
    """Refuse an actor that cannot be added to a stage."""
    if isinstance(actor, type):
        raise KindError(actor, f"add {actor.__name__}(), with the brackets, and not the class")
    kind = type(actor)
    _check_identity(kind)
    if actor in on_stage:
        raise KindError(kind, "it was added twice: to move it, call stage.place(actor, cell)")
    is_monster_or_player = hasattr(kind, "crawl") or hasattr(kind, "drive")
    if is_monster_or_player and not hasattr(actor, "heading"):
        raise KindError(kind, "its __init__ must call super().__init__(...)")


def make(kind: Callable[..., T], **arguments: object) -> T:
    """Make a piece for a level, with the arguments that its family takes."""
    if isinstance(kind, type) and not is_built_in(kind):
        _check_identity(kind)
        _check_parameters(kind, "__init__", "self", *arguments)
    return kind(*arguments.values())


def _check_parameters(kind: type, method: str, *wanted: str) -> None:
    try:
        inspect.signature(getattr(kind, method)).bind(*wanted)
    except TypeError:
        raise KindError(kind, f"the game needs it to have {method}({', '.join(wanted)})") from None


def _check_identity(kind: type) -> None:
    """Refuse a class whose objects are told apart by what they hold, and not by which they are."""
    if kind.__hash__ is None:
        raise KindError(kind, "it cannot be a plain @dataclass or have __eq__: write an __init__")


def blame(error: BaseException) -> str | None:
    """Say which line or which class of a programmer's led to an error, or None if none did."""
    cause = str(error) if isinstance(error, KindError) else f"{type(error).__name__}: {error}"
    frames = list(walk_tb(error.__traceback__))[::-1]
    for frame, line in frames:
        if _runs_own_piece(frame) and not frame.f_globals["__name__"].startswith("warehouse."):
            code = frame.f_code
            return f"{code.co_qualname}, {Path(code.co_filename).name} line {line}: {cause}"
    if isinstance(error, KindError):
        return cause
    for frame, _ in frames:  # The game's own code may have tripped on what the class left it.
        if _runs_own_piece(frame):
            name = type(frame.f_locals["self"]).__name__
            return f"{name}, in the {frame.f_code.co_name} that it inherits: {cause}"
    return None


def _runs_own_piece(frame: FrameType) -> bool:
    kind = type(frame.f_locals.get("self"))
    return hasattr(kind, "never_changes") and not is_built_in(kind)


def _checked(name: str, hook: Callable[..., T]) -> Callable[..., T]:
    code = hook.__code__
    place = f"{name} ({Path(code.co_filename).name} line {code.co_firstlineno})"

    @wraps(hook)
    def checked(self: object, *arguments: object, **named: object) -> T:
        if not isinstance(answer := hook(self, *arguments, **named), _ANSWERS[name]):
            way = answer if answer in list(Direction.__members__) else "N"
            like = "[cell]" if name in ("aim", "mark") else f"Direction.{way}"
            raise KindError(type(self), f"{place} returned {answer!r}: try something like {like}")
        return answer

    return checked


def _warn(kind: type, cause: str) -> None:
    warnings.warn(f"{kind.__name__}: {cause}", stacklevel=5)  # At the class's own line.
