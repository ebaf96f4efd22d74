"""The `warehouse-wars` command."""

from collections.abc import Sequence

from warehouse.cli.commands import CommandError
from warehouse.cli.output import complain, guarded_output
from warehouse.cli.parser import build_parser
from warehouse.levels import LevelError
from warehouse.ui import NoDisplayError

FAILED = 1
INTERRUPTED = 130  # What shells give for Ctrl+C.


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    with guarded_output() as answer:
        try:
            arguments = vars(build_parser().parse_args(argv))
            code = arguments.pop("command")(**arguments) or 0
        except SystemExit as stop:  # After --help, or a bad flag.
            code = int(stop.code or 0)
        except (LevelError, NoDisplayError, CommandError) as error:
            complain(str(error))
            code = FAILED
        except ModuleNotFoundError as error:
            complain(f"this needs {error.name}, which is not installed: see readme.txt")
            code = FAILED
        except KeyboardInterrupt:
            code = INTERRUPTED
        answer.flush()
        if answer.failure:
            complain(f"cannot write the output: {answer.failure}")
            return code or FAILED
        return code
