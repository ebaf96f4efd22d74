"""The commands' arguments, and their help."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from warehouse.autopilot.search import TIME_LIMIT
from warehouse.cli import commands
from warehouse.cli.output import PROGRAM, complain
from warehouse.levels.format.headers import READERS, number
from warehouse.levels.format.splitter import MOST_LEVELS
from warehouse.levels.moves import read_moves

T = TypeVar("T")
BAD_USAGE = 2
MOST_SECONDS = 24 * 60 * 60
MOST_AUTOPLAYED = 100_000


class _Parser(ArgumentParser):
    """Tells of a bad flag in one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.color = False  # From Python 3.14, help has colour codes, which would be escaped.

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see --help)", self.prog)
        self.exit(BAD_USAGE)


def build_parser() -> ArgumentParser:
    """Return a parser that gives a `command` to call, and the arguments to call it with."""
    parser = _Parser(
        prog=PROGRAM, description="Warehouse Wars. With no command, it opens the game."
    )
    parser.set_defaults(command=commands.title, mods=[])
    parser.add_argument("--mod", **_ARGUMENTS["--mod"]).dest = "first_mods"
    choices = parser.add_subparsers(metavar="COMMAND")
    for command, names in _COMMANDS.items():
        summary = command.__doc__
        choice = choices.add_parser(command.__name__, help=summary, description=summary)
        choice.set_defaults(command=command)
        for name in names:
            choice.add_argument(name, **_ARGUMENTS[name])
    return parser


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Keep a reader's own message, which argparse would replace with a vague one."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _one_file(name: str) -> str:
    first, *others = commands.expand(name)
    if others:
        raise ValueError(f"{name} matches {len(others) + 1} files: name only one")
    return first


_LEVEL = ["name", "--level", "--mod"]
_COMMANDS: dict[Callable[..., int | None], list[str]] = {
    commands.play: [*_LEVEL, "--seed", "--players", "--record"],
    commands.demo: ["feature", "--mod"],
    commands.levels: ["--mod"],
    commands.replay: _LEVEL,
    commands.simulate: [*_LEVEL, "--seed", "--players", "--json", "--moves", "--screenshot"],
    commands.solve: [*_LEVEL, "--seed", "--json", "--time-limit"],
    commands.edit: ["file", "--level", "--mod"],
    commands.check: ["files", "--level", "--mod"],
    commands.breakout: ["--seed", "--json", "--autoplay"],
}

_ARGUMENTS: dict[str, dict[str, Any]] = {
    "name": {
        "metavar": "LEVEL",
        "type": _checked(_one_file),
        "help": "a file, or a built-in level's id",
    },
    "feature": {"metavar": "NAME", "nargs": "?", "default": "", "help": "such as trap or chaser"},
    "file": {
        "metavar": "FILE",
        "nargs": "?",
        "type": _checked(lambda name: Path(_one_file(name))),
        "help": "made if it does not exist",
    },
    "files": {"metavar": "FILE", "nargs": "+", "help": "such as mine.txt or *.txt"},
    "--level": {
        "metavar": "N",
        "dest": "number",
        "type": _checked(number(1, MOST_LEVELS)),
        "help": "which level of a pack, counting from 1",
    },
    "--mod": {
        "metavar": "FILE.py",
        "dest": "mods",
        "action": "append",
        "default": [],
        "type": Path,
        "help": "first run this Python file, for its classes (only one that you trust)",
    },
    "--seed": {
        "metavar": "N",
        "type": _checked(READERS["seed"]),
        "help": "the source of all chance",
    },
    "--players": {"metavar": "N", "type": _checked(READERS["players"]), "help": "1 or 2"},
    "--record": {"metavar": "FILE", "type": Path, "help": "save the game as a level file"},
    "--json": {"dest": "as_json", "action": "store_true", "help": "print one JSON object"},
    "--moves": {"metavar": "WORDS", "type": _checked(read_moves), "help": 'such as "NE E .*9"'},
    "--screenshot": {"metavar": "FILE.png", "type": Path, "help": "save the final picture"},
    "--time-limit": {
        "metavar": "SECONDS",
        "type": _checked(number(1, MOST_SECONDS)),
        "default": TIME_LIMIT,
        "help": "give up after this long (default: %(default)s)",
    },
    "--autoplay": {
        "metavar": "N",
        "type": _checked(number(1, MOST_AUTOPLAYED)),
        "help": "have a bot play N levels, with no window",
    },
}
