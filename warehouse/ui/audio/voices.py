"""A monster's voice: the sound effects that are named after its class, or its nearest parent."""

from functools import cache

from warehouse.rules import Monster
from warehouse.ui.audio import clips
from warehouse.ui.graphics import art


def voice_of(monster: Monster, mood: str) -> str:
    """Name the sound effect of a monster in some mood.

    Every kind has a "call", a "warning" and a "death". A boss has an "entrance", an "attack",
    a "daze" and a "wound" too, and for those any other kind gives its call.
    """
    kind: type = type(monster)
    return _voice_of_kind(kind, mood)


@cache
def _voice_of_kind(kind: type, mood: str) -> str:
    stems = [art.file_stem(each) for each in art.lineage(kind)]
    names = (f"{stem}_{each}" for each in (mood, "call") for stem in stems)
    return next(name for name in names if (clips.EFFECTS / f"{name}.ogg").is_file())
