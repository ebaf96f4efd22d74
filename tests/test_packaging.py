"""What setup.cfg asks to have installed."""

import re
from configparser import ConfigParser

import pytest
from packaging.requirements import Requirement

from tests.real_window import ROOT


def pygames(python, system, machine):
    config = ConfigParser()
    config.read(ROOT / "setup.cfg")
    requirements = map(Requirement, config["options"]["install_requires"].strip().splitlines())
    computer = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    return [r.name for r in requirements if "pygame" in r.name and r.marker.evaluate(computer)]


@pytest.mark.parametrize(
    ("system", "machine", "before_3_14"),
    [
        ("win32", "AMD64", "pygame"),
        ("win32", "x86", "pygame"),
        ("win32", "ARM64", "pygame-ce"),
        ("darwin", "arm64", "pygame"),
        ("darwin", "x86_64", "pygame"),
        ("linux", "x86_64", "pygame"),
        ("linux", "aarch64", "pygame"),
    ],
)
def test_each_computer_gets_the_one_pygame_that_has_a_wheel_for_it(system, machine, before_3_14):
    for python in ("3.11", "3.12", "3.13"):
        assert pygames(python, system, machine) == [before_3_14]
    for python in ("3.14", "3.15", "3.20"):
        assert pygames(python, system, machine) == ["pygame-ce"]


def test_the_game_imports_nothing_that_only_developers_have():
    importing = re.compile(r"^ *(from|import) (numpy|soundfile|tests|tools)\b", re.MULTILINE)
    files = (ROOT / "warehouse").rglob("*.py")
    assert [file for file in files if importing.search(file.read_text("utf-8"))] == []


def test_no_test_imports_a_benchmark():
    importing = re.compile(r"^ *(from|import) tools(\.| import )bench\b", re.MULTILINE)
    files = (ROOT / "tests").rglob("*.py")
    assert [file for file in files if importing.search(file.read_text("utf-8"))] == []
