"""Pieces can be told apart, and an icon's parts can be posed."""

from itertools import combinations
from statistics import mean

import pygame
import pytest

from warehouse.levels.level import monster_kinds
from warehouse.rules import KINDS, BossMonster, Floor
from warehouse.ui.board import parts
from warehouse.ui.graphics import art, theme

pytestmark = pytest.mark.usefixtures("user")
SIDE = 24
MONSTERS = {kind.name: art.icon_of(kind) for kind in monster_kinds().values()}
BOSSES = [art.icon_of(k) for k in monster_kinds().values() if issubclass(k, BossMonster)]
FLOORS = {kind.name: art.icon_of(kind) for kind in KINDS.values() if issubclass(kind, Floor)}


def greys(icon):
    picture = pygame.Surface((SIDE, SIDE))
    picture.fill(theme.CONCRETE)
    picture.blit(art.icon(icon, SIDE), (0, 0))
    pixels = (picture.get_at((x, y)) for x in range(SIDE) for y in range(SIDE))
    return [0.3 * pixel.r + 0.59 * pixel.g + 0.11 * pixel.b for pixel in pixels]


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def likest(icons):
    """Return the least mean difference in grey between two icons, out of 255, and their names."""
    pictures = {name: greys(icon) for name, icon in icons.items()}
    return min(
        (mean(abs(a - b) for a, b in zip(pictures[one], pictures[other], strict=True)), one, other)
        for one, other in combinations(pictures, 2)
    )


def test_monsters_are_told_apart_in_greyscale_at_24_pixels():
    assert len(MONSTERS) == 22
    assert likest(MONSTERS)[0] > 33


def test_floors_are_told_apart_from_each_other_and_from_boxes_and_walls():
    belts = {name: icon for name, icon in FLOORS.items() if name.startswith("Belt")}
    others = {name: icon for name, icon in FLOORS.items() if name not in belts}
    assert likest(others | {"Belt": "east_belt", "Box": "box", "Wall": "wall"})[0] > 25
    assert likest(belts)[0] > 8  # They differ only in their arrows.


def test_each_monster_has_its_own_outline():
    masks = [pygame.mask.from_surface(art.icon(icon, SIDE)) for icon in MONSTERS.values()]
    for one, other in combinations(masks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 40


@pytest.mark.parametrize("icon", BOSSES, ids=lambda icon: icon[-20:])
def test_a_boss_has_a_face_for_each_mood(icon):
    moods = [(), *((parts.reveal(mood),) for mood in ("angry", "furious", "dazed"))]
    assert len({pixels(parts.edited(icon, 64, *mood)) for mood in moods}) == len(moods)


def test_every_monster_has_eyes_to_show_in_the_dark():
    for name, icon in (MONSTERS | {"One that marks none": "box"}).items():
        eyes = parts.shining_eyes(icon, 64, parts.move("pupil", "translate(0 0)"))
        assert 40 < pygame.mask.from_surface(eyes).count() < 1000, name


@pytest.mark.parametrize("content", [b'<svg><g class="pupil"', b"\xff\xfe", None])
def test_an_icon_that_cannot_be_posed_has_the_usual_stand_in(tmp_path, content):
    if content:
        (tmp_path / "own.svg").write_bytes(content)
    icon = str(tmp_path / "own")
    assert pixels(parts.edited(icon, 32, parts.hide("pupil"))) == pixels(art.icon(icon, 32))
