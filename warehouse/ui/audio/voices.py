"""Which effect is a monster's voice."""

import re
from functools import cache

from warehouse.rules import Monster
from warehouse.ui.audio import clips


def voice_of(monster: Monster, mood: str) -> str:
    """Name the effect of a monster's class, or else of its nearest ancestor that has one.

    Every kind has a "call", a "warning" and a "death". A boss has an "entrance", an "attack",
    a "daze" and a "wound" too, and for those any other kind gives its call.
    """
    kinds = [kind.__name__ for kind in type(monster).__mro__]
    names = (_find_effect(kind, each) for each in (mood, "call") for kind in kinds)
    return next(filter(None, names), "monster_call")


@cache
def _find_effect(class_name: str, mood: str) -> str | None:
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower() + f"_{mood}"
    return name if (clips.EFFECTS / f"{name}.ogg").is_file() else None
