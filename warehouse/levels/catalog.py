"""The built-in levels, and finding a level from what a player typed."""

import re
from dataclasses import replace
from difflib import get_close_matches
from os import PathLike, fspath
from os.path import lexists
from pathlib import Path

from warehouse.levels.format.level_file import LevelFile, check_number
from warehouse.levels.format.reader import read_file
from warehouse.levels.generate.endless import endless_level
from warehouse.levels.generate.generator import CLASSIC, deal
from warehouse.levels.generate.overtime import overtime_level
from warehouse.levels.level import Level
from warehouse.levels.packs import HOME, all_packs
from warehouse.levels.problem import LevelError


def built_in_ids() -> list[str]:
    packed = (level_id for pack in all_packs().values() for level_id in pack.level_ids)
    return ["classic", "overtime/1", "endless/1", *packed]


def built_in(level_id: str, seed: int | None = None) -> Level:
    """Return a built-in level. A seed deals a generated one, and reseeds any other."""
    if level_id == "classic":
        return deal(CLASSIC, seed or 0)
    if match := re.fullmatch(r"(endless|overtime)/([1-9][0-9]{0,2})", level_id):
        generate = endless_level if match[1] == "endless" else overtime_level
        return generate(seed or 0, int(match[2]))
    if level_id not in built_in_ids():
        close = get_close_matches(level_id, built_in_ids(), n=1)
        hint = f"did you mean {close[0]}?" if close else '"warehouse-wars levels" lists them'
        raise LevelError(f"no such file or built-in level: {hint}", source=level_id)
    return reseeded(read_file(HOME / f"{level_id}.txt", is_built_in=True).level, seed)


def is_file(name: str) -> bool:
    """Say whether `name` stands for something on disk. A folder does not hide a built-in level."""
    return lexists(name) and not (Path(name).is_dir() and name in built_in_ids())


def load_level(name: str | PathLike[str], number: int | None = None) -> Level:
    """Return the level in a file, or the built-in one with that id, or raise LevelError.

    A pack needs the `number` of one of its levels, counting from 1.
    """
    if is_file(name := fspath(name)):
        return LevelFile.open(Path(name)).read(number).level
    level = built_in(name)
    check_number(number, 1, name)
    return level


def reseeded(level: Level, seed: int | None) -> Level:
    return level if seed is None else replace(level, seed=seed)
