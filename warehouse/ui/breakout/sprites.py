"""What bricks, power-ups and whole levels look like, at any size in pixels."""

import pygame
from pygame import Rect, Surface

from warehouse.breakout import bricks, powerups
from warehouse.breakout.bricks import Brick
from warehouse.breakout.field import COLUMNS, ROWS
from warehouse.breakout.level import Level
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.cache import cached

BRICK_LOOKS = {
    bricks.CRATE: ("crate_brick_{}", ["#f0cc86", theme.WOOD, "#45b89f", "#8a62cf"]),
    bricks.LOCKED: ("locked_brick", [theme.YELLOW]),
    bricks.STEEL: ("steel_brick", [theme.MUTED]),
    bricks.EXPLOSIVE: ("explosive_brick", [theme.RED]),
}
"""Each brick's icon, and the colour of its splinters, by tier."""
POWER_UP_LOOKS = {
    powerups.MULTI_BALL: ("multi_ball", theme.BLUE),
    powerups.BALL_STORM: ("multi_ball", theme.BLUE),
    powerups.KEY: ("key", theme.YELLOW),
    powerups.STICKY_PADDLE: ("goo", theme.GREEN),
    powerups.SLOW_BALL: ("clock", theme.WHITE),
    powerups.EXTRA_LIFE: ("heart", theme.PINK),
}
"""Each power-up's icon and colour."""


def brick_picture(brick: Brick, height: int, unlocked: bool = False) -> Surface:
    """Draw a brick as it stands now, twice as wide as it is high."""
    icon, _ = BRICK_LOOKS[brick.kind]
    icon = f"{icon}_open" if brick.needs_key and unlocked else icon.format(brick.tier)
    return _cracked_brick(icon, brick.tier + 1, brick.hits_left, height)


@cached
def _cracked_brick(icon: str, hits: int, hits_left: int, height: int) -> Surface:
    picture = art.icon(icon, 2 * height, height).copy()
    for hit in range(1, hits - hits_left + 1):
        picture.blit(art.icon(f"cracks_{hit}", 2 * height, height), (0, 0))
    if hits > 1:
        art.stamp(picture, _hits_label(hits, hits_left, 2 * height), picture.get_rect().center)
    return picture


def _hits_label(hits: int, hits_left: int, size: int) -> Surface:
    """Draw a label with a diamond for each hit, lit for those that are still needed."""
    left, width = 47 - 7 * hits, 6 + 14 * hits
    diamonds = "".join(
        f'<path d="M{left + 10 + 14 * hit} 42.5l6.3 7.5l-6.3 7.5l-6.3 -7.5z" '
        f'fill="{theme.YELLOW if hit < hits_left else "#574b40"}"/>'
        for hit in range(hits)
    )
    plate = f'<rect x="{left}" y="40" width="{width}" height="20" rx="4" fill="{theme.INK}"/>'
    return art.shape(plate + diamonds, size)


@cached
def brick_shape(colour: str, height: int, opacity: float = 1) -> Surface:
    """Draw a brick's plain outline, filled: its shadow, or its flash."""
    body = f'<rect width="100" height="50" rx="6" fill="{colour}" opacity="{opacity}"/>'
    return art.shape(body, 2 * height).subsurface((0, 0, 2 * height, height))


@cached
def token(kind: powerups.PowerUp, size: int) -> Surface:
    """Draw a power-up: its icon on a dark disc, which no ball or brick resembles."""
    icon, colour = POWER_UP_LOOKS[kind]
    picture = art.shape(
        f'<circle cx="50" cy="50" r="50" fill="{theme.INK}"/>'
        f'<circle cx="50" cy="50" r="43" fill="{theme.RAISED}" '
        f'stroke="{colour}" stroke-width="7"/>',
        size,
    ).copy()
    art.stamp(picture, art.icon(icon, round(size * 0.64)), picture.get_rect().center)
    return picture


@cached
def pallet(lengths: int, width: int, height: int, is_sticky: bool = False) -> Surface:
    """Draw a paddle of so many lengths, stretched to a width."""
    picture = Surface((width, height), pygame.SRCALPHA)
    layers = ["pallet", "pallet_goo"] if is_sticky else ["pallet"]
    for index in range(lengths):
        left, right = width * index // lengths, width * (index + 1) // lengths
        for icon in layers:
            picture.blit(art.icon(icon, right - left, height), (left, 0))
    return picture


@cached
def thumbnail(level: Level, row: int) -> Surface:
    """Draw a level's bricks on a patch of floor, `row` pixels to a row."""
    picture = Surface((COLUMNS * 2 * row, ROWS * row), pygame.SRCALPHA)
    art.fill_rounded(picture, Rect((0, 0), picture.get_size()), theme.CONCRETE, row // 2)
    for brick in level.bricks():
        picture.blit(brick_picture(brick, row), (brick.cell.column * 2 * row, brick.cell.row * row))
    return picture
