"""Output that is missing, closed or full, and text that would control a terminal."""

import errno
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.real_window import ROOT
from warehouse.levels.problem import escaped

ANSWERING = [
    "levels",
    "simulate corner.txt --json",
    "solve puzzles/01",
    "check corner.txt",
    "breakout --autoplay 1",
]
GAME = [sys.executable, "-m", "warehouse"]
CONTROLS = "\a\b\t\n\r\x1b\x7f\x85\x9b\u061c\u200f\u2028\u202e\u2066"
posix = pytest.mark.skipif(os.name != "posix", reason="needs sh")


class Failing(io.StringIO):
    def __init__(self, code, method):
        def fail(*_):
            raise OSError(code, os.strerror(code))

        super().__init__()
        setattr(self, method, fail)


def closed():
    with io.StringIO() as stream:
        return stream


BROKEN = {
    "missing": (lambda: None, "it is closed"),
    "closed": (closed, "it is closed"),
    "full": (lambda: Failing(errno.ENOSPC, "flush"), "No space left on device"),
    "pipe": (lambda: Failing(errno.EPIPE, "write"), "the pipe is closed"),
    "Windows pipe": (lambda: Failing(errno.EINVAL, "write"), "the pipe is closed"),
}


@pytest.fixture
def run_with(run):
    def run_with(command, **streams):
        with pytest.MonkeyPatch.context() as patch:
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            return run(*command.split())

    return run_with


@pytest.mark.parametrize(
    ("command", "fault"),
    [("--help", fault) for fault in BROKEN] + [(command, "full") for command in ANSWERING],
)
def test_a_lost_answer_fails_with_its_cause(run_with, command, fault):
    make, cause = BROKEN[fault]
    message = f"warehouse-wars: cannot write the output: {cause}\n"
    assert run_with(command, stdout=make()) == (1, "", message)


@pytest.mark.parametrize("fault", BROKEN)
@pytest.mark.parametrize("command", ["solve puzzles/01", "simulate bad.txt", "--wrong", "--help"])
def test_a_broken_stderr_changes_neither_answer_nor_code(run_with, command, fault):
    assert run_with(command, stderr=BROKEN[fault][0]())[:2] == run_with(command)[:2]


def test_with_no_console_the_game_opens_and_errors_keep_their_codes(run_with, monkeypatch):
    monkeypatch.setattr("warehouse.ui.launch.title", lambda: print("a notice", file=sys.stderr))
    commands = ("", "--help", "play bad.txt", "--wrong")
    assert [run_with(each, stdout=None, stderr=None)[0] for each in commands] == [0, 1, 1, 2]


def test_a_real_closed_pipe_gets_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        run = subprocess.run([*GAME, "--help"], cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE)
    [line] = run.stderr.splitlines()
    assert (run.returncode, b"cannot write the output" in line) == (1, True)


@posix
@pytest.mark.parametrize(
    ("command", "code", "answers", "complaints"),
    [
        ("levels >&-", 1, 0, 1),
        ("levels >/dev/full", 1, 0, 1),
        ("--help >/dev/full 2>&1", 1, 0, 0),
        ("solve puzzles/01 2>&-", 0, 1, 0),
    ],
)
def test_real_redirections(command, code, answers, complaints):
    if "/dev/full" in command and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    shell = ["sh", "-c", f'"$@" {command}', "sh", *GAME]
    run = subprocess.run(shell, cwd=ROOT, capture_output=True)
    lines = run.stdout.count(b"\n"), run.stderr.count(b"\n")
    assert (run.returncode, *lines) == (code, answers, complaints)


@posix
def test_no_file_takes_the_place_of_a_closed_stderr():
    program = "import os, warehouse.cli as c; c.main(['--wrong']); print(os.open('.', os.O_RDONLY))"
    shell = ["sh", "-c", '"$@" 2>&-', "sh", sys.executable, "-c", program]
    assert int(subprocess.check_output(shell, cwd=ROOT)) > 2


def test_letters_that_the_terminal_lacks_are_spelt_out(run_with):
    shutil.copy("corner.txt", "\u017b\xf3.txt")
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    run_with("check \u017b\xf3.txt", stdout=stream)
    assert stream.buffer.getvalue().strip() == b"\\u017b\xf3.txt: ok"


def test_only_controls_are_escaped():
    assert escaped("a\x1b[2J\n\x9b\u202e\udc9b") == r"a\x1b[2J\n\x9b\u202e\udc9b"
    plain = "C:\\\u017b\xf3\u0142\u0107 \u5009\u5eab\xa0\u0645\u06cc\u200c\u0631"
    assert escaped(plain) == plain


def assert_harmless(out, err):
    lines = (out + err).split("\n")[:-1]
    assert len(lines) == 1
    assert lines[0].isprintable()


@pytest.mark.parametrize(
    "command",
    ["check", "play", "replay", "simulate", "solve", "demo", "levels", "play classic --seed"],
)
def test_no_control_in_an_argument_reaches_the_terminal(run, command):
    assert_harmless(*run(*command.split(), f"a{CONTROLS}b")[1:])


@pytest.mark.parametrize(
    ("command", "file"),
    [("check", "corner"), ("check", "bad"), ("edit", "bad"), ("replay", "empty")],
)
def test_no_control_in_the_name_of_a_real_file_reaches_the_terminal(run, command, file):
    allowed = [c for c in CONTROLS if c >= " " or sys.platform != "win32"]
    name = shutil.copy(f"{file}.txt", f"a{''.join(allowed)}b")
    assert_harmless(*run(command, name)[1:])


@pytest.mark.parametrize("line", ["x{}y: 1", "lives{}: x", "lives: {}", "at {}: N", "moves: {}"])
@pytest.mark.parametrize("command", ["check", "simulate"])
def test_no_control_in_a_header_reaches_the_terminal(run, command, line):
    Path("odd.txt").write_text(line.format("\x9b\x7f\u202e") + "\n\nM.$@\n$$..\n", "utf-8")
    _, out, err = run(command, "odd.txt")
    assert "odd.txt, line 1" in out + err
    assert (out + err).replace("\n", "").isprintable()


def test_whatever_a_screen_prints_is_escaped_too(run, monkeypatch):
    monkeypatch.setattr("warehouse.ui.launch.title", lambda: print("\x1b[2J", file=sys.stderr))
    assert run() == (0, "", "\\x1b[2J\n")
