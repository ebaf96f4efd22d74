"""What each command does. Those that need pygame import the UI late, so the rest start without."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from warehouse.autopilot.prover import Prover
from warehouse.breakout import autoplay as autoplay_breakout
from warehouse.cli import wildcards
from warehouse.cli.level_files import check_file, load, read_aloud
from warehouse.cli.output import show_progress
from warehouse.files import write_safely
from warehouse.levels import LevelError, catalog
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.moves import Turn, write_moves
from warehouse.modes import Run, run_of
from warehouse.modes.own import OwnLevels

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
        _check_recordable(record)
    if catalog.is_file(name):
        _play_file(OwnLevels(LevelFile.open(Path(name)), players, seed), number, record)
        return
    level = load(name, number, seed, players)
    from warehouse.ui import launch

    launch.play_run(run_of(name, level.players, seed), record)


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
    level = load(name, number)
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
    level = load(name, number, seed, players)
    level = level if moves is None else level.with_moves(moves)
    stage = level.simulate()
    if screenshot:
        from warehouse.ui.screenshot import screenshot_of

        with _writing(screenshot):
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
    level = load(name, number, seed)
    if not (level.waves or level.build().monsters):
        raise CommandError(f"{name} has no monsters, so it cannot be won")
    prover, deadline = Prover(level), monotonic() + time_limit
    while not prover.is_done and monotonic() < deadline:
        prover.work(REPORT_EVERY)
        show_progress(prover.status)
    moves = prover.moves
    show_progress("")
    if as_json:
        words = None if moves is None else write_moves(moves)
        print(json.dumps({"moves": words, "ticks": moves and len(moves), "seed": level.seed}))
    if moves is None:
        why = "there is nothing left to try" if prover.is_done else f"{time_limit} s is up"
        raise CommandError(f"found no winning moves for {name}: {why}")
    if not as_json:
        print(write_moves(moves))


def edit(file: Path | None, number: int | None) -> None:
    """Open the level editor."""
    if file and os.path.lexists(file):
        levels = LevelFile.open(file)
        if number:
            levels.read(number)
    elif number not in (None, 1):
        raise CommandError(f"there is no level {number}: name a pack that exists")
    from warehouse.ui import launch

    launch.edit(file, number)


def check(files: list[str], number: int | None = None) -> int:
    """Report the errors and warnings in level files. Only an error makes the exit code 1."""
    passes = [check_file(name, number) for pattern in files for name in wildcards.expand(pattern)]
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


def _play_file(own: OwnLevels, number: int | None, record: Path | None) -> None:
    if number or not own.file.is_pack:
        read_aloud(own.file, number)
    else:
        own.check()
    from warehouse.ui import launch

    if number:
        launch.play_run(Run(own.mode_at(number)), record)
    else:
        launch.play_own(own, record)


def _check_recordable(path: Path) -> None:
    """Refuse now what could not be saved later, or would take the place of a whole pack."""
    with suppress(LevelError, OSError):
        if path.is_file() and (file := LevelFile.open(path)).is_pack:
            raise CommandError(f"{path} is a pack of {len(file)} levels: record to another file")
    with _writing(path):
        existed = os.path.lexists(path)
        path.open("ab").close()
        if not existed:
            path.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None


def _in_words(facts: Mapping[str, object]) -> str:
    return ", ".join(f"{name.replace('_', ' ')}: {value}" for name, value in facts.items())
