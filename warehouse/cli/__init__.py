"""The `warehouse-wars` command: runs the mods that it is given, and then one command."""

import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from warehouse.cli.commands import WARNING, CommandError
from warehouse.cli.output import complain, guarded_output
from warehouse.cli.parser import build_parser
from warehouse.levels import LevelError
from warehouse.levels.problem import Problem
from warehouse.rules import KindError, blame
from warehouse.ui import NoDisplayError

FAILED = 1
INTERRUPTED = 130  # What shells give for Ctrl+C.


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    with guarded_output() as stdout:
        code = _run(argv)
        stdout.flush()
        if stdout.failure:
            complain(f"cannot write the output: {stdout.failure}")
            return code or FAILED
        return code


def _run(argv: Sequence[str] | None) -> int:
    mods = []
    try:
        arguments = vars(build_parser().parse_args(argv))
        mods = arguments.pop("first_mods") + arguments.pop("mods")
        for number, path in enumerate(mods):
            _run_mod(path, f"mod_{number}")
        return arguments.pop("command")(**arguments) or 0
    except SystemExit as stop:  # After --help, or a bad flag.
        return stop.code if isinstance(stop.code, int) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if cause := blame(error):
            complain(cause)
        elif isinstance(error, LevelError | NoDisplayError | CommandError):
            complain(str(error))
        elif isinstance(error, ModuleNotFoundError):
            complain(f"this needs {error.name}, which is not installed: see readme.txt")
        elif mods:
            complain(f"{type(error).__name__}: {error} (a value that a mod sets may be wrong)")
        else:
            raise
        return FAILED


def _run_mod(path: Path, name: str) -> None:
    """Run a Python file as a module. Defining a class is enough to make it known to the game."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise CommandError(f"cannot read the mod {path}: {error.strerror}") from None
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file = str(path.absolute())
    sys.path.append(str(path.absolute().parent))  # It may import the files beside it.
    try:
        with warnings.catch_warnings(record=True) as caught:
            exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [each.lineno for each in extract_tb(error.__traceback__) if each.filename == file]
        cause = str(error) if isinstance(error, KindError) else f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and not lines:
            lines, cause = [error.lineno], f"{type(error).__name__}: {error.msg}"
        raise CommandError(Problem(cause, [0, *lines][-1] or 0).describe(str(path))) from None
    for each in caught:
        place = str(path) if each.filename == file else each.filename
        print(Problem(str(each.message), each.lineno).describe(place, WARNING), file=sys.stderr)
