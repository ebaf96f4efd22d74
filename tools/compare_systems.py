"""Show that two systems draw the game alike.

python -m tools.compare_systems draw FOLDER          on each of them, and then
python -m tools.compare_systems compare FOLDER FOLDER
"""

import os
import random
import re
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from tests.ui.tour import tour
from tests.user import User
from warehouse.levels.catalog import built_in
from warehouse.ui.graphics import art
from warehouse.ui.screenshot import screenshot_of

SIZES = (16, 37, 64, 150)
LEVELS = ("showcase/icons", "siege/12", "campaign/30", "puzzles/12")
DAY = date(2031, 2, 7)
BACKGROUND = "#7f6fcf"  # So that what is transparent is compared too.
SHADE_TOLERANCE = 24  # Out of 255, in each of red, green and blue.
# The share of pixels that may be further apart. The systems round a few letters differently.
MOST_UNLIKE = 0.005


def sprites() -> Iterator[tuple[str, pygame.Surface]]:
    for size in SIZES:
        for path in art.ICONS.glob("*.svg"):
            yield f"icon-{path.stem}-{size}", art.icon(path.stem, size)
        yield f"stretched-{size}", art.icon("box", size * 2, size)
        yield f"turned-{size}", art.turned("player", size, 45)
        yield f"disc-{size}", art.disc("#ffcc00", size, 0.8)
        yield f"glow-{size}", art.glow("#ffcc00", size, 0.8)
        yield f"arc-{size}", art.arc("#ffcc00", size, 0.7)
        panel = pygame.Surface((size * 2, size))
        art.fill_rounded(panel, panel.get_rect(), "#ffcc00", size // 3)
        yield f"panel-{size}", panel


def draw(folder: Path) -> None:
    folder.mkdir(parents=True)
    with TemporaryDirectory() as home:
        os.environ["WAREHOUSE_WARS_HOME"] = home
        # Midnight may come between the two systems' pictures, and with it another daily run.
        with User() as user, patch("warehouse.ui.home.overtime.date") as calendar:
            calendar.today.return_value = DAY
            draw_sprites(folder)
            draw_screens(user, folder)
    for level_id in LEVELS:
        level = built_in(level_id)
        picture = screenshot_of(level, level.build())
        (folder / f"level-{level_id.replace('/', '-')}.png").write_bytes(picture)


def draw_sprites(folder: Path) -> None:
    for name, sprite in sprites():
        picture = pygame.Surface(sprite.get_size())
        picture.fill(BACKGROUND)
        picture.blit(sprite, (0, 0))
        pygame.image.save(picture, folder / f"{name}.png")


def draw_screens(user: User, folder: Path) -> None:
    random.seed(1)  # The game deals its fresh seeds from here.
    user.resize(1280, 720)
    for number, name in enumerate(tour(user)):
        user.app.toasts.waiting.clear()
        words = re.findall(r"\w+", name)
        user.save_picture(folder / f"screen-{number:02}-{'-'.join(words)}.png")


def share_unlike(first_path: Path, second_path: Path) -> float:
    """Return the share of pixels that differ: all, if a picture is missing or of another size."""
    if not (first_path.exists() and second_path.exists()):
        return 1
    first, second = pygame.image.load(first_path), pygame.image.load(second_path)
    if first.get_size() != second.get_size():
        return 1
    alike = pygame.mask.from_threshold(first, (0, 0, 0), (SHADE_TOLERANCE,) * 3, second).count()
    return 1 - alike / (first.get_width() * first.get_height())


def compare(first: Path, second: Path) -> None:
    names = sorted({path.name for folder in (first, second) for path in folder.glob("*.png")})
    shares = {name: share_unlike(first / name, second / name) for name in names}
    unlike = [name for name in names if shares[name] > MOST_UNLIKE]
    for name in unlike:
        print(f"{name}: {shares[name]:.1%} of the pixels differ")
    print(f"{len(names) - len(unlike)} of {len(names)} pictures agree")
    sys.exit(1 if unlike or not names else 0)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    match sys.argv[1:]:
        case ["draw", folder]:
            draw(Path(folder))
        case ["compare", first, second]:
            compare(Path(first), Path(second))
        case _:
            sys.exit(__doc__)
