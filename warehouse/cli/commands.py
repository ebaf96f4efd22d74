"""What each command does. Those that need pygame import the UI late, so the rest start without."""

import glob
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from os.path import lexists
from pathlib import Path
from time import monotonic

from warehouse.autopilot.prover import Prover
from warehouse.breakout import autoplay as autoplay_breakout
from warehouse.cli.output import show_progress
from warehouse.files import write_safely
from warehouse.levels import Level, LevelError, catalog
from warehouse.levels.box_budget import has_nothing_to_win
from warehouse.levels.format import checks
from warehouse.levels.format.level_file import LevelFile, check_number
from warehouse.levels.format.reader import SOKOBAN
from warehouse.levels.moves import Turn, write_moves
from warehouse.levels.problem import Problem
from warehouse.modes import Mode, mode_of
from warehouse.modes.own import OwnLevels
from warehouse.modes.recorder import holds_other_work
from warehouse.rules import blame

ERROR, WARNING = "error: ", "warning: "
REPORT_EVERY = 0.25  # Seconds.


class CommandError(Exception):
    """A command cannot do what was asked. The message says why."""


def title() -> None:
    from warehouse.ui import launch

    launch.title()


def play(
    name: str, number: int | None, seed: int | None, players: int | None, record: Path | None
) -> None:
    """Play a level at once, or a pack from where you got to."""
    if record:
        _check_recordable(record, name)
    what: Mode | OwnLevels
    if catalog.is_file(name):
        own = OwnLevels(LevelFile.open(Path(name)), players, seed)
        if number or not own.file.is_pack:
            _read(own.file, number)
        what = own.mode_at(number) if number else own.check()
    else:
        what = mode_of(name, _load(name, number, seed, players).players, seed)
    from warehouse.ui import launch

    launch.play(what, record)


def demo(feature: str) -> None:
    """Watch the showcase, or one demo from it."""
    level_id = feature and "showcase/" + feature.removeprefix("showcase/")
    if level_id:
        catalog.built_in(level_id)
    from warehouse.ui import launch

    launch.demo(level_id)


def levels() -> None:
    """List the built-in levels."""
    for level_id in catalog.built_in_ids():
        print(f"{level_id:26} {catalog.built_in(level_id).title}")


def replay(name: str, number: int | None) -> None:
    """Watch the moves that a level file holds."""
    level = _load(name, number)
    if not level.moves:
        raise CommandError(f'{name} holds no moves to replay: make some with "play --record"')
    from warehouse.ui import launch

    launch.replay(level)


def simulate(
    name: str,
    number: int | None,
    seed: int | None,
    players: int | None,
    moves: tuple[Turn, ...] | None,
    as_json: bool,
    screenshot: Path | None,
) -> None:
    """Play moves on a level with no window, and print the outcome."""
    level = _load(name, number, seed, players)
    level = level if moves is None else level.with_moves(moves)
    stage = level.simulate()
    if screenshot:
        from warehouse.ui.screenshot import screenshot_of

        with _writing(screenshot):
            if screenshot.is_file() and not _is_empty_or_png(screenshot):
                raise CommandError(f"{screenshot} is not a picture: name another file")
            write_safely(screenshot, screenshot_of(level, stage))
    facts = {
        "tick": stage.tick,
        "state": stage.state,
        "lives": [player.lives for player in stage.players],
        "monsters": len(stage.monsters),
        "score": stage.score.total,
    }
    if as_json:
        print(json.dumps(facts | {"map": stage.rows()}))
    else:
        print(*stage.rows(), "", _in_words(facts), sep="\n")


def solve(name: str, number: int | None, seed: int | None, as_json: bool, time_limit: int) -> None:
    """Search for moves that win a level."""
    level = _load(name, number, seed)
    if has_nothing_to_win(level.build()):
        raise CommandError(f"{name} has no monsters, so it cannot be won")
    prover, deadline = Prover(level), monotonic() + time_limit
    while not prover.search.is_done and monotonic() < deadline:
        prover.work(REPORT_EVERY)
        show_progress(prover.search.status)
    moves = prover.search.moves
    show_progress("")
    if as_json:
        words = None if moves is None else write_moves(moves)
        print(json.dumps({"moves": words, "ticks": moves and len(moves), "seed": level.seed}))
    if moves is None:
        why = "there is nothing left to try" if prover.search.is_done else f"{time_limit} s is up"
        raise CommandError(f"found no winning moves for {name}: {why}")
    if not as_json:
        print(write_moves(moves))


def edit(file: Path | None, number: int | None) -> None:
    """Open the level editor."""
    if file and lexists(file):
        levels = LevelFile.open(file)
        if number:
            levels.read(number)
    elif number not in (None, 1):
        raise CommandError(f"there is no level {number}: name a pack that exists")
    from warehouse.ui import launch

    launch.edit(file, number)


def check(files: list[str], number: int | None = None) -> int:
    """Report the errors and warnings in level files. Only an error makes the exit code 1."""
    passes = [_check_file(name, number) for pattern in files for name in expand(pattern)]
    return 0 if all(passes) else 1


def breakout(autoplay: int | None, seed: int | None, as_json: bool) -> None:
    """Play the Loading Dock, a game of Breakout."""
    if autoplay:
        facts = autoplay_breakout(autoplay, seed or 0)
        print(json.dumps(facts) if as_json else _in_words(facts))
    elif as_json:
        raise CommandError("--json goes with --autoplay")
    else:
        from warehouse.ui import launch

        launch.breakout(seed)


def expand(name: str) -> list[str]:
    """Return the files that * and ? stand for, which the shells of Windows leave to a program."""
    pattern = name.replace("[", "[[]")  # A bracket is part of a name, as it is to Windows.
    matches = [] if lexists(name) else glob.glob(pattern)  # noqa: PTH207 (it may be absolute)
    return sorted(matches) or [name]


def _load(
    name: str, number: int | None, seed: int | None = None, players: int | None = None
) -> Level:
    """Return a level of the file `name`, or else the built-in level with that id."""
    if catalog.is_file(name):
        level = catalog.reseeded(_read(LevelFile.open(Path(name)), number), seed)
    else:
        level = catalog.built_in(name, seed)
        check_number(number, 1, name)
    return replace(level, players=players or level.players)


def _read(file: LevelFile, number: int | None) -> Level:
    """Read a level, by default the first, and print its warnings."""
    level, warnings, *_ = file.read(number or 1)
    if file.is_pack and not number:
        cause = f"this is the first of {len(file)} levels: choose another with --level"
        warnings = [Problem(cause), *warnings]
    for warning in warnings:
        print(warning.describe(file.source, WARNING), file=sys.stderr)
    return level


def _check_file(name: str, number: int | None) -> bool:
    """Print what is wrong with a file, or one level of it, and say whether it has no error."""
    try:
        if {"*", "?"} & set(name) and not lexists(name):
            raise LevelError("no file matches")
        file = LevelFile.open(Path(name))
    except LevelError as error:
        print(error.problem.describe(name, ERROR))
        return False
    numbers = [number] if number else range(1, len(file) + 1)
    findings = [finding for each in numbers for finding in _findings(file, each)]
    for label, problem in findings:
        if problem.cause != SOKOBAN:
            print(problem.describe(name, label))
    if sokoban := [finding for finding in findings if finding[1].cause == SOKOBAN]:  # Said once.
        label, first = min(sokoban, key=lambda finding: finding[0] != ERROR)
        more = f" ({len(sokoban)} levels are like this)" if len(sokoban) > 1 else ""
        print(first._replace(cause=SOKOBAN + more).describe(name, label))
    if not findings:
        count = f" ({len(numbers)} levels)" if len(numbers) > 1 else ""
        print(Problem(f"ok{count}", number=(file.is_pack and number) or 0).describe(name))
    return all(label != ERROR for label, _ in findings)


def _findings(file: LevelFile, number: int) -> list[tuple[str, Problem]]:
    """Return a level's problems, each after the label that says how bad it is."""
    try:
        return [(WARNING, warning) for warning in checks.check(file.read(number))]
    except LevelError as error:
        return [(ERROR, error.problem)]
    except Exception as error:
        if not (cause := blame(error)):
            raise
        return [(ERROR, Problem(cause, number=number if file.is_pack else 0))]


def _check_recordable(path: Path, level_file: str) -> None:
    """Refuse now what could not be saved later, or would take the place of other work."""
    if holds_other_work(path, level_file):
        raise CommandError(f"{path} holds other work than a recording: record to another file")
    with _writing(path):
        existed = lexists(path)
        path.open("ab").close()
        if not existed:
            path.unlink()


def _is_empty_or_png(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"", b"\x89PNG")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None


def _in_words(facts: Mapping[str, object]) -> str:
    return ", ".join(f"{name.replace('_', ' ')}: {value}" for name, value in facts.items())
