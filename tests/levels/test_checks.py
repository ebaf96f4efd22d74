"""Warnings about levels, and the `check` command."""

from pathlib import Path

import pytest

from warehouse import Cell, Floor
from warehouse.cli import commands
from warehouse.levels import read_level
from warehouse.levels.box_budget import BoxBudget
from warehouse.levels.format.checks import Inspection, check
from warehouse.levels.format.reader import read
from warehouse.levels.problem import Problem

WINNABLE = "heading: NW\n\nM.$@\n$$..\n"


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        (f"{WINNABLE}moves: W .*9", []),
        ("\n\n.$@", [("there are no monsters, so the level cannot be won", 3)]),
        ("M.$@\n$...\n....", [("there are too few boxes to trap the monsters", 1)]),
        ("..$@\n; a comment\n$$..\nC$..", [("the chaser at 0,2 starts trapped", 4)]),
        (
            f"{WINNABLE}moves: W .",
            [("the stored moves do not win: on tick 2 the stage is still in play", 5)],
        ),
        (
            "lives: 1\nmoves: W .*9\nM@$$$\n.....",
            [("the stored moves do not win: on tick 1 the stage is lost", 2)],
        ),
    ],
)
def test_each_warning_has_its_line(text, warnings):
    assert check(read(text)) == [Problem(*each) for each in warnings]


@pytest.mark.parametrize(
    ("rows", "is_short"),
    [
        ("M....\n..$$.\n....@", True),
        ("M....\n.$$$.\n....@", False),
        ("M....#.\n..$..#.\n@......", False),  # One box closes the end of the blind alley.
        ("M.....\n......\n..#$..\n......\n.....@", True),
        ("@....\n.....", False),
    ],
)
def test_walls_make_a_trap_cheaper(rows, is_short):
    stage = read_level(rows).build()
    assert BoxBudget(stage).is_short(stage) is is_short


def test_a_programmers_floor_may_kill_so_no_boxes_are_too_few():
    class Spikes(Floor):
        pass

    stage = read_level("M....\n....@").build()
    stage.lay(Spikes(), Cell(2, 0))
    assert not BoxBudget(stage).is_short(stage)


def test_an_inspection_can_be_done_in_slices():
    inspection = Inspection(read_level(f"{WINNABLE}moves: W .*50"))
    inspection.work(0)
    assert not inspection.is_done
    while not inspection.is_done:
        inspection.work(0)
    assert (inspection.won_in, inspection.warnings) == (10, [])


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"good": WINNABLE, "odd": ".$@\nAuthor: Me", "bad": "M.$@\n.?"}.items():
        Path(name).write_text(text)


def test_the_command_passes_files_with_only_warnings(files, capsys):
    assert commands.check(["good", "odd"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "good: ok",
        "odd, line 1: warning: there are no monsters, so the level cannot be won",
        "odd, line 2: warning: the unknown header 'Author' is ignored",
    ]


def test_the_command_goes_on_after_an_error_and_then_fails(files, capsys):
    assert commands.check(["bad", ".", "good"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "bad, line 2: error: unknown symbol '?' in column 2 of the map",
        ".: error: this is a folder, not a level file",
        "good: ok",
    ]


@pytest.mark.parametrize(
    ("cast", "is_short"),
    [
        ("M$$", True),
        ("MM$$", True),
        ("MF$$", False),
        ("SS", True),
        ("X$$", True),
        ("XX$$", False),
        ("XT", False),
    ],
)
def test_a_monster_that_dies_some_other_way_can_stand_in_for_a_box(cast, is_short):
    stage = read_level(f"@.....\n.{cast}\n......").build()
    assert BoxBudget(stage).is_short(stage) is is_short
