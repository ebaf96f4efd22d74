"""The commands' arguments, and their help."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from warehouse.autopilot.search import TIME_LIMIT
from warehouse.cli import commands
from warehouse.cli.output import PROGRAM, complain
from warehouse.levels.format.headers import READERS, number
from warehouse.levels.format.outline import MOST_LEVELS
from warehouse.levels.moves import read_moves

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
    parser = _Parser(prog=PROGRAM, description="With no command, it opens Warehouse Wars.")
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


def _value(metavar: str, read: Callable[[str], Any], about: str, **more: Any) -> dict[str, Any]:
    """Describe an argument that takes a value."""

    def convert(text: str) -> object:
        try:
            return read(text)
        except ValueError as error:  # argparse would replace its message with a vague one.
            raise ArgumentTypeError(str(error)) from None

    return {"metavar": metavar, "type": convert, "help": about, **more}


def _one_file(name: str) -> str:
    first, *others = commands.expand(name)
    if others:
        raise ValueError(f"{name} matches {len(others) + 1} files: name only one")
    return first


_ABOUT_MOD = "first run this Python file, for its classes (only one that you trust)"
_ABOUT_LIMIT = "give up after this long (default: %(default)s)"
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
    "name": _value("LEVEL", _one_file, "a file, or a built-in level's id"),
    "feature": _value("NAME", str, "such as trap or chaser", nargs="?", default=""),
    "file": _value("FILE", lambda name: Path(_one_file(name)), "made if it is missing", nargs="?"),
    "files": _value("FILE", str, "such as mine.txt or *.txt", nargs="+"),
    "--level": _value("N", number(1, MOST_LEVELS), "which level of a pack, from 1", dest="number"),
    "--mod": _value("FILE.py", Path, _ABOUT_MOD, dest="mods", action="append", default=[]),
    "--seed": _value("N", READERS["seed"], "the source of all chance"),
    "--players": _value("N", READERS["players"], "1 or 2"),
    "--record": _value("FILE", Path, "save the game as a level file"),
    "--json": {"dest": "as_json", "action": "store_true", "help": "print one JSON object"},
    "--moves": _value("WORDS", read_moves, 'such as "NE E .*9"'),
    "--screenshot": _value("FILE.png", Path, "save the final picture"),
    "--time-limit": _value("SECONDS", number(1, MOST_SECONDS), _ABOUT_LIMIT, default=TIME_LIMIT),
    "--autoplay": _value("N", number(1, MOST_AUTOPLAYED), "a bot plays N levels, with no window"),
}
