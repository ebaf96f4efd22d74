"""Format 3: its samples always play the same, and its headers mean nothing in older formats."""

import json
from pathlib import Path

import pytest

from warehouse import LevelError, load_level, read_level
from warehouse.levels import write_level
from warehouse.levels.format.reader import read

FOLDER = Path(__file__).with_name("format-3")
HEADERS = ["boss-patterns: yes", "live-traps: yes", "forklift: dozer"]


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.txt")))
def test_a_sample_ends_as_it_always_has_even_once_recorded(name):
    level = load_level(FOLDER / f"{name}.txt")
    expected = json.loads((FOLDER / "endings.json").read_text("utf-8"))[name]
    for each in (level, read_level(write_level(level.recording(level.moves)))):
        stage = each.simulate()
        assert [stage.tick, stage.state, stage.lives, stage.score.total, stage.rows()] == expected


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_is_kept_on_saving(header):
    assert {"format: 3", header} <= {
        *write_level(read_level(f"format: 3\n{header}\n@Q")).split("\n")
    }


@pytest.mark.parametrize("header", [*HEADERS, "needs: a lot of luck", "scoring: generous"])
def test_an_older_format_ignores_it(header):
    reading = read(f"format: 2\n{header}\n@Q")
    assert (reading.level.format, reading.level.notes) == (2, (header,))
    assert reading.warnings[0].cause.endswith("it needs 'format: 3'")


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("forklift: tank", "'tank' is not a forklift"),
        ("needs: Leaper", "give each class after its symbol"),
        ("needs: L Leaper, , Comma", r"missing Leaper \(L\), Comma \(,\)"),
        ("scoring: 1", "only for a level with nothing of a later format"),
    ],
)
def test_a_fault_is_refused_with_its_cause(header, cause):
    with pytest.raises(LevelError, match=f"line 2: .*{cause}"):
        read_level(f"format: 3\n{header}\n@Q")


@pytest.mark.parametrize(("switch", "left"), [("yes", 0), ("no", 1)])
def test_with_live_traps_a_queue_dies_together_though_its_far_end_was_shut_in_first(switch, left):
    level = read_level(f"format: 3\nlive-traps: {switch}\ndelay: 99\nmoves: .*7 E .*30\n@$.CCC")
    assert len(level.simulate().monsters) == left
