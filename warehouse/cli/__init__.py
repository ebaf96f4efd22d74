"""The `warehouse-wars` command line: its arguments, and how trouble is told."""

import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, TypeVar

from warehouse.autopilot.search import TIME_LIMIT
from warehouse.cli import commands
from warehouse.levels import LevelError
from warehouse.levels.format.headers import READERS, number
from warehouse.levels.moves import read_moves
from warehouse.ui import NoDisplayError

T = TypeVar("T")
PROGRAM = "warehouse-wars"


class _Parser(ArgumentParser):
    """Tells of a bad flag in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A title may hold what the terminal cannot show.
            stream.reconfigure(errors="backslashreplace")
    arguments = vars(_parser().parse_args(argv))
    try:
        code = arguments.pop("command")(**arguments)
        sys.stdout.flush()
    except (LevelError, NoDisplayError, commands.CommandError) as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        return _fail(f"this needs {error.name}, which is not installed: see readme.txt")
    except BrokenPipeError:  # As in `warehouse-wars levels | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return code or 0


def _fail(message: str) -> int:
    print(f"{PROGRAM}: {message}", file=sys.stderr)
    return 1


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog=PROGRAM, description="Warehouse Wars. With no command, it opens the game."
    )
    parser.set_defaults(command=commands.title)
    choices = parser.add_subparsers(metavar="COMMAND")

    def add(command: Callable[..., int | None], *shared: str) -> ArgumentParser:
        sub = choices.add_parser(
            command.__name__, help=command.__doc__, description=command.__doc__
        )
        sub.set_defaults(command=command)
        for name in shared:
            _SHARED[name](sub)
        return sub

    sub = add(commands.play, "level", "seed", "players")
    sub.add_argument("--record", metavar="FILE", type=Path, help="save the game as a level file")
    sub = add(commands.demo)
    sub.add_argument("name", metavar="NAME", nargs="?", default="", help="such as trap or chaser")
    add(commands.levels)
    add(commands.replay, "level")
    sub = add(commands.simulate, "level", "seed", "players", "json")
    sub.add_argument(
        "--moves", metavar="WORDS", type=_checked(read_moves), help="such as 'NE E .*9'"
    )
    sub.add_argument("--screenshot", metavar="FILE.png", type=Path, help="save the final picture")
    sub = add(commands.solve, "level", "seed", "json")
    sub.add_argument(
        "--time-limit", metavar="SECONDS", type=_checked(number(1, 86_400)), default=TIME_LIMIT,
        help="give up after this long (default: %(default)s)",
    )  # fmt: skip
    sub = add(commands.edit)
    sub.add_argument("file", metavar="FILE", type=Path, nargs="?", help="made if it does not exist")
    sub = add(commands.check)
    sub.add_argument("files", metavar="FILE", nargs="+")
    sub = add(commands.breakout, "seed", "json")
    sub.add_argument(
        "--autoplay", metavar="N", type=_checked(number(1, 100_000)),
        help="have a bot play N levels, with no window",
    )  # fmt: skip
    return parser


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Keep a reader's own message, which argparse would replace with a vague one."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


_SHARED: dict[str, Callable[[ArgumentParser], object]] = {
    "level": lambda sub: sub.add_argument(
        "name", metavar="LEVEL", help="a file, or a built-in level's id"
    ),
    "seed": lambda sub: sub.add_argument(
        "--seed", metavar="N", type=_checked(READERS["seed"]), help="the source of all chance"
    ),
    "players": lambda sub: sub.add_argument(
        "--players", metavar="N", type=_checked(READERS["players"]), help="1 or 2"
    ),
    "json": lambda sub: sub.add_argument(
        "--json", dest="as_json", action="store_true", help="print one JSON object"
    ),
}
