"""Expanding * and ? in file names, which the shells of Windows leave to each program."""

import glob
from os.path import lexists


def is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not lexists(name)


def expand(name: str) -> list[str]:
    """Return the files that a name stands for, in order, or else the name itself."""
    if not is_pattern(name):
        return [name]
    pattern = name.replace("[", "[[]")  # A bracket is part of a name, as it is to Windows.
    return sorted(glob.glob(pattern)) or [name]  # noqa: PTH207 (Path.glob takes no absolute path)


def expand_to_one(name: str) -> str:
    first, *others = expand(name)
    if others:
        raise ValueError(f"{name} matches {len(others) + 1} files: name only one")
    return first
