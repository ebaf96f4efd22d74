"""Format 2: its samples always play the same, it leaves format 1 alone, and it names its faults."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.real_window import ROOT
from warehouse import Cell, LevelError, read_level
from warehouse.levels import write_level
from warehouse.levels.format.checks import check
from warehouse.levels.format.reader import read, read_file
from warehouse.levels.level import WavePlan

FOLDER = Path(__file__).with_name("format-2")
SAMPLES = sorted(path.stem for path in FOLDER.glob("*.txt"))


def ending(level):
    stage = level.simulate()
    return [stage.tick, stage.state, stage.lives, stage.score.total, stage.rows()]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_ends_as_it_always_has_even_once_recorded(name):
    level = read_file(FOLDER / f"{name}.txt").level
    recorded = read_level(write_level(level.recording(level.moves)))
    expected = json.loads((FOLDER / "endings.json").read_text("utf-8"))[name]
    assert ending(level) == ending(recorded) == expected
    assert read_level(write_level(level)) == level


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("@$M", 1),
        ("@$G", 2),
        ("@>M", 2),
        ("format: 2\n@$M", 2),  # It asks for the new scoring.
        ("zone: freezer\n@$M", 1),
        ("GO!\n\n@$M", 1),
    ],
)
def test_a_level_is_written_in_the_oldest_format_that_holds_it(text, version):
    assert f"format: {version}\n" in write_level(read_level(text))


def test_a_level_that_loses_its_last_new_thing_is_format_1_again():
    assert replace(read_level("format: 2\n@$G"), rows=("@$M",)).format == 1


def test_a_header_of_format_2_means_nothing_in_format_1_and_survives_an_upgrade():
    reading = read("wave: hello; there\nunder 0,0: ~\n@$M")
    assert [warning.cause for warning in reading.warnings] == [
        "the unknown header 'wave' is ignored: it needs 'format: 2'",
        "the unknown header 'under 0,0' is ignored: it needs 'format: 2'",
    ]
    upgraded = read_level(write_level(replace(reading.level, rows=("@$G",))))
    assert (upgraded.waves, upgraded.notes) == ((), ("; wave: hello; there", "; under 0,0: ~"))


@pytest.mark.parametrize(
    ("words", "plan"),
    [
        ("300 GGU", WavePlan("GGU", 300)),
        ("Clear, g g u", WavePlan("GGU")),
        ("30 ggu", WavePlan("GGU", 30)),
        ("30 EGG", WavePlan("EGG", 30)),
        ("30 Q U E E N", WavePlan("QUEEN", 30)),
        ("clear A at 2, 0", WavePlan("A", None, Cell(2, 0))),
        ("30 GAT delay 4 ; a comment", WavePlan("GAT", 30, None, 4)),
    ],
)
def test_a_wave_is_read_however_it_is_spelled(words, plan):
    level = read_level(f"wave: {words}\n@./")
    assert level.waves == read_level(write_level(level)).waves == (plan,)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format: 1\n@..\n.G.", 3, "format 1 has no 'G'"),
        ("wave: 30\n@/", 1, "give a tick or 'clear', and then monsters"),
        ("wave: soon G\n@/", 1, "must begin with 'clear' or a tick"),
        ("wave: 5 G\n@/", 1, "from 21 to"),
        ("lives: 2\nwave: 30 G$\n@/", 2, "'G$' is not all monsters"),
        ("wave: clear queen\n@/", 1, "'queen' is a name: give the monster's symbol, Q"),
        ("wave: clear GREMLINS\n@/", 1, "is a name: give the monster's symbol, G"),
        ("wave: clear two G\n@/", 1, "'two' is a word"),
        ("wave: 30 G and U\n@/", 1, "'and' is a word"),
        ("wave: 30 G at door\n@/", 1, "'at' is a word"),
        ("format: 2\nwave: 30 G\n@.", 2, "there is no door to come in at"),
        ("wave: 30 G at 0,0\n@/", 1, "there is no door at 0,0"),
        ("wave: 30 G delay 0\n@/", 1, "'0' is not a whole number"),
        (f"wave: 30 {'G' * 51}\n@/", 1, "limit of 50 monsters"),
        ("wave: 30 G\n" * 101 + "@/", 101, "limit of 100 waves"),
        ("under 0,0: M\n@G", 1, "'M' is not a special floor"),
        ("under 0,0: =\n@G", 1, "nothing can start in a pit"),
        ("under 1,0: ~\n@.G", 1, "nothing stands at 1,0"),
        ("under 9,-1: ~\n@.G", 1, "nothing stands at 9,-1"),
        ("under: ~\n@G", 1, "needs a column and a row"),
        ("under 0,0: ~\nunder 0, 0: >\n@G", 2, "line 1 gave it another value"),
        ("zone: attic\n@G", 1, "'attic' is not a zone"),
        ("nest-time: 3\n@O", 1, "from 11 to"),
        ("challenge: pinch\n@G", 1, "give a number"),
        ("challenge: unhurt 2\n@G", 1, "takes no number"),
        ("challenge: fly\n@G", 1, "'fly' is not a challenge"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(LevelError) as caught:
        read_level(text)
    assert caught.value.problem.line == line
    assert cause in caught.value.problem.cause


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("@$$$.|.G", ["there is no plate to open the gates"]),
        ("@$$$./.G", ["no wave comes in at the doors"]),
        ("wave: clear G\n@$$$./", []),
    ],
)
def test_check_warns_of_a_gate_or_door_that_is_of_no_use(text, causes):
    assert [problem.cause for problem in check(read(text))] == causes


def test_a_programmers_class_keeps_a_symbol_that_format_2_has_since_taken():
    program = """
from warehouse import *
from warehouse.levels import write_level

class CirclingMonster(Monster):
    symbol = "O"

class Vase(Box):
    symbol = "V"

for level in (read_level("@.Ov"), read_level("format: 2\\n@>Ov"), load_level("showcase/nest")):
    stage = level.build()
    print(type(stage.monsters[0]).__name__, stage.rows()[0][-1], level.format)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.splitlines() == [
        "CirclingMonster V 1",
        "CirclingMonster V 2",
        "SpawningMonster O 2",
    ]


def test_a_saved_wave_that_spells_a_name_still_reads():
    saved = write_level(read_level("wave: clear GG\n/@"))
    assert read_level(saved.replace("GG", "NEST")).waves[0].symbols == "NEST"
    with pytest.raises(LevelError, match="is a name"):
        read_level(saved.replace("GG", "nest"))


def test_a_full_row_of_small_letters_inside_a_map_is_no_remark():
    assert read_level("########\n#go sea#\n#@     #\n########").rows[1] == "#GO.SEA#"
