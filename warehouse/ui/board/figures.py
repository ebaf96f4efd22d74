"""Drawing the actors themselves."""

from functools import lru_cache
from math import sin

import pygame
from pygame import Surface, Vector2

from warehouse.rules import Monster, Piece, Player
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

_SHADOW = "".join(
    f'<rect x="{6 - n * 2}" y="{9 - n * 2}" width="{76 + n * 4}" height="{76 + n * 4}" '
    f'rx="{6 + n * 2}" fill="{theme.INK}" opacity="0.09"/>'
    for n in range(4)
)


def is_hiding(monster: Monster) -> bool:
    """Say whether a monster passes for a box, so that nothing drawn may give it away."""
    return monster.appearance == "hiding"


def icon_for(piece: Piece) -> str:
    """Return the icon of a piece as it looks now."""
    if isinstance(piece, Player):
        return art.SEAT_ICONS[piece.seat]
    return _variant(art.icon_of(type(piece)), str(piece.appearance))


@lru_cache(maxsize=256)
def _variant(icon: str, appearance: str) -> str:
    variant = f"{icon}_{appearance}"
    return variant if appearance and (art.ICONS / f"{variant}.svg").is_file() else icon


@cached
def block(icon: str, unit: int, degrees: int = 0) -> Surface:
    """Render a thing that fills its cell, with its shadow below and to the right."""
    picture = art.shape(_SHADOW, round(unit * 1.22)).copy()
    picture.blit(art.turned(icon, unit, -degrees), (0, 0))
    return art.quick(picture)


def draw_monster(
    surface: Surface, monster: Monster, at: Vector2, unit: int, beat: float, stride: float
) -> None:
    """Draw a monster that breathes to `beat`, hops with its `stride`, and trembles in a trap."""
    if is_hiding(monster):
        surface.blit(block(icon_for(monster), unit), at - Vector2(unit / 2))
        return
    stretch = 0.035 * sin(beat * (1.6 if monster.stuck_to else 0.5)) + 0.1 * stride
    size = (round(unit * (1.04 - stretch)), round(unit * (1.04 + stretch)))
    tremble = 0.04 * sin(beat * 7) if monster.trapped_for else 0
    art.stamp(surface, _oval_shadow(unit), at + Vector2(0, 0.38 * unit))
    art.stamp(
        surface,
        _stretched(icon_for(monster), unit, size),
        at + Vector2(tremble, -stretch / 2 - 0.1 * stride) * unit,
    )


def draw_player(surface: Surface, player: Player, at: Vector2, unit: int, degrees: int) -> None:
    art.stamp(
        surface, art.glow(theme.INK, round(unit * 1.15), 0.35), at + Vector2(0.04, 0.08) * unit
    )
    art.stamp(surface, art.turned(icon_for(player), round(unit * 1.1), degrees), at)


@cached
def _stretched(icon: str, unit: int, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(art.icon(icon, unit * 2), size)


@cached
def _oval_shadow(unit: int) -> Surface:
    return pygame.transform.smoothscale(
        art.glow(theme.INK, unit, 0.35), (unit, max(1, unit * 2 // 5))
    )
