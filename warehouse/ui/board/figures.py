"""Drawing the actors themselves."""

from collections.abc import Iterable
from functools import cache, lru_cache

import pygame
from pygame import Surface, Vector2

from warehouse.rules import Monster, Piece, Player
from warehouse.ui.board import parts
from warehouse.ui.board.poses import Figure, Pose
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Target
from warehouse.ui.zones.plain import rimmed

_WOUNDS = (parts.reveal("angry"), parts.reveal("furious"))
_DAZE = (parts.reveal("dazed"), parts.hide("pupil"))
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
def block(icon: str, unit: int) -> Surface:
    """Render a thing that fills its cell, with its shadow below and to the right."""
    picture = art.shape(_SHADOW, round(unit * 1.22)).copy()
    picture.blit(art.icon(icon, unit), (0, 0))
    return art.packed(picture)


def draw_monsters(surface: Target, figures: Iterable[Figure], unit: int, is_rimmed: bool) -> None:
    """Draw all the shadows, then all the monsters. A crowd has few poses, so each is found once."""
    picture_of, shadow_of = cache(_posed), cache(_oval_shadow)
    shadows, bodies = [], []
    for monster, (x, y), pose, offset in figures:
        if is_hiding(monster):
            bodies.append((block(icon_for(monster), unit), (x - unit / 2, y - unit / 2)))
        else:
            shadows.append(_centred(shadow_of(round(unit * pose.size)), x, y + 0.38 * unit))
            picture = picture_of(icon_for(monster), unit, pose)
            picture = rimmed(picture) if is_rimmed else picture
            bodies.append(_centred(picture, x + offset[0] * unit, y + offset[1] * unit))
    surface.blits([*shadows, *bodies], doreturn=False)


def draw_eyes(surface: Target, figures: Iterable[Figure], unit: int) -> None:
    """Draw the monsters' eyes again, to shine in the dark."""
    for monster, (x, y), pose, offset in figures:
        if not is_hiding(monster) and not pose.is_dazed:
            eyes = _posed_eyes(icon_for(monster), unit, pose)
            surface.blit(*_centred(eyes, x + offset[0] * unit, y + offset[1] * unit))


def draw_player(surface: Target, player: Player, at: Vector2, unit: int, degrees: int) -> None:
    art.stamp(
        surface, art.glow(theme.INK, round(unit * 1.15), 0.35), at + Vector2(0.04, 0.08) * unit
    )
    art.stamp(surface, _forklift(icon_for(player), unit, degrees), at)


def _forklift(icon: str, unit: int, degrees: int) -> Surface:
    return art.turned(icon, round(unit * 1.1), degrees)


def _centred(picture: Surface, x: float, y: float) -> tuple[Surface, tuple[float, float]]:
    width, height = picture.get_size()
    return picture, (round(x - width / 2), round(y - height / 2))


@cached
def _posed(icon: str, unit: int, pose: Pose) -> Surface:
    moods = _WOUNDS[: pose.wounds] + (_DAZE if pose.is_dazed else ())
    size = round(unit * pose.size)
    return _bent(parts.edited(icon, art.oversize(size), *moods, _pupils(pose)), size, pose)


@cached
def _posed_eyes(icon: str, unit: int, pose: Pose) -> Surface:
    size = round(unit * pose.size)
    return _bent(_shining_eyes(icon, art.oversize(size), _pupils(pose)), size, pose)


@cached
def _shining_eyes(icon: str, size: int, gaze: parts.Edit) -> Surface:
    eyes = parts.eyes(icon, size, gaze)
    around = eyes.get_bounding_rect().inflate(size / 3, size / 3)
    picture = Surface(eyes.get_size(), pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(art.glow("#ffe680", 64, 0.35), around.size), around)
    picture.blit(eyes, (0, 0))
    return picture


def _pupils(pose: Pose) -> parts.Edit:
    across, down = pose.gaze
    return parts.move(
        "pupil", f"translate({1.9 * (-across if pose.is_mirrored else across)} {1.3 * down})"
    )


def _bent(large: Surface, size: int, pose: Pose) -> Surface:
    """Shrink an oversize picture to its pose."""
    if pose.is_mirrored:
        large = pygame.transform.flip(large, True, False)
    if pose.tilt:
        large = pygame.transform.rotozoom(large, pose.tilt, 1)
    side = large.get_width() * size / art.oversize(size) * (1 + pose.swell)
    shape = (round(side * (1 - pose.stretch)), round(side * (1 + pose.stretch)))
    return art.packed(pygame.transform.smoothscale(large, shape))


@cached
def _oval_shadow(unit: int) -> Surface:
    disc = art.glow(theme.INK, unit, 0.35)
    return art.packed(pygame.transform.smoothscale(disc, (unit, max(1, unit * 2 // 5))))
