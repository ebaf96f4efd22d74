"""Reading the levels that a command names, and telling what is wrong with them."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from warehouse.cli import wildcards
from warehouse.levels import Level, LevelError, catalog
from warehouse.levels.format import checks
from warehouse.levels.format.level_file import LevelFile, check_number
from warehouse.levels.format.sokoban import SOKOBAN
from warehouse.levels.problem import Problem

ERROR, WARNING = "error: ", "warning: "
Finding = tuple[str, Problem]
"""A problem, after the label that says how bad it is."""


def load(
    name: str, number: int | None, seed: int | None = None, players: int | None = None
) -> Level:
    """Return a level of the file `name`, or else the built-in level with that id."""
    if catalog.is_file(name):
        level = catalog.reseeded(read_aloud(LevelFile.open(Path(name)), number), seed)
    else:
        level = catalog.built_in(name, seed)
        check_number(number, 1, name)
    return replace(level, players=players or level.players)


def read_aloud(file: LevelFile, number: int | None) -> Level:
    """Read a level, by default the first, and print its warnings."""
    reading = file.read(number or 1)
    warnings = reading.warnings
    if file.is_pack and not number:
        cause = f"this is the first of {len(file)} levels: choose another with --level"
        warnings = [Problem(cause), *warnings]
    for warning in warnings:
        print(warning.describe(file.source, WARNING), file=sys.stderr)
    return reading.level


def check_file(name: str, number: int | None) -> bool:
    """Print what is wrong with a file, or one level of it, and say whether it has no error."""
    try:
        if wildcards.is_pattern(name):
            raise LevelError("no file matches")
        file = LevelFile.open(Path(name))
    except LevelError as error:
        print(error.problem.describe(name, ERROR))
        return False
    numbers = [number] if number else range(1, len(file) + 1)
    findings = [finding for each in numbers for finding in _findings(file, each)]
    for label, problem in _with_sokoban_once(findings):
        print(problem.describe(name, label))
    if not findings:
        count = f" ({len(numbers)} levels)" if len(numbers) > 1 else ""
        print(Problem(f"ok{count}", number=(file.is_pack and number) or 0).describe(name))
    return all(label != ERROR for label, _ in findings)


def _findings(file: LevelFile, number: int) -> list[Finding]:
    try:
        return [(WARNING, warning) for warning in checks.check(file.read(number))]
    except LevelError as error:
        return [(ERROR, error.problem)]


def _with_sokoban_once(findings: list[Finding]) -> Iterator[Finding]:
    """A whole collection would say it hundreds of times."""
    alike = [(label, problem) for label, problem in findings if problem.cause == SOKOBAN]
    yield from (finding for finding in findings if finding[1].cause != SOKOBAN)
    if alike:
        label, first = next((each for each in alike if each[0] == ERROR), alike[0])
        more = f" ({len(alike)} levels are like this)" if len(alike) > 1 else ""
        yield label, first._replace(cause=SOKOBAN + more)
