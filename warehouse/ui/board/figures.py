"""Drawing the actors themselves."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from warehouse.rules import Monster, Piece, Player
from warehouse.ui.board import parts
from warehouse.ui.board.poses import Pose
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

OVERSIZE = 2  # Monsters are drawn this much too large, so that they stay sharp when bent.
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


def draw_monster(surface: Surface, monster: Monster, at: Vector2, unit: int, pose: Pose) -> None:
    if is_hiding(monster):
        surface.blit(block(icon_for(monster), unit), at - Vector2(unit / 2))
        return
    size = round(unit * pose.size)
    art.stamp(surface, _oval_shadow(size), at + Vector2(0, 0.38 * unit))
    face = parts.edited(icon_for(monster), size * OVERSIZE, *pose.moods, pose.gaze)
    _stand(surface, face, at, unit, pose)


def draw_eyes(surface: Surface, monster: Monster, at: Vector2, unit: int, pose: Pose) -> None:
    """Draw a monster's eyes again, to shine in the dark."""
    size = round(unit * pose.size)
    _stand(surface, parts.eyes(icon_for(monster), size * OVERSIZE, pose.gaze), at, unit, pose)


def draw_player(surface: Surface, player: Player, at: Vector2, unit: int, degrees: int) -> None:
    art.stamp(
        surface, art.glow(theme.INK, round(unit * 1.15), 0.35), at + Vector2(0.04, 0.08) * unit
    )
    art.stamp(surface, art.turned(icon_for(player), round(unit * 1.1), degrees), at)


def _stand(surface: Surface, large: Surface, at: Vector2, unit: int, pose: Pose) -> None:
    picture = _bent(large, pose.stretch, pose.swell, pose.tilt, pose.is_mirrored)
    surface.blit(picture, at + pose.offset * unit - Vector2(picture.get_size()) / 2)


@cached
def _bent(large: Surface, stretch: float, swell: float, tilt: int, is_mirrored: bool) -> Surface:
    """Shrink an oversize picture to its pose."""
    if is_mirrored:
        large = pygame.transform.flip(large, True, False)
    if tilt:
        large = pygame.transform.rotozoom(large, tilt, 1)
    side = large.get_width() / OVERSIZE * (1 + swell)
    size = (round(side * (1 - stretch)), round(side * (1 + stretch)))
    picture = pygame.transform.smoothscale(large, size)
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


@cached
def _oval_shadow(unit: int) -> Surface:
    return pygame.transform.smoothscale(
        art.glow(theme.INK, unit, 0.35), (unit, max(1, unit * 2 // 5))
    )
