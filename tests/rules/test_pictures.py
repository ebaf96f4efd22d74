"""The rules as pictures, before and after."""

from pathlib import Path

import pytest

from warehouse import read_level

CASES = [
    block.strip().splitlines()
    for block in Path(__file__).with_name("pictures.txt").read_text().split("\n== ")[1:]
]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_picture(case):
    headers = {"lives": "1", "delay": "1", "expect": "playing"}
    headers.update(line.split(": ") for line in case[1:] if ": " in line)
    rows = [line.split("  ->  ") for line in case[1:] if ": " not in line]
    state, *tick = headers.pop("expect").split()
    lines = [f"{key}: {value}" for key, value in headers.items()] + [row[0] for row in rows]

    stage = read_level("\n".join(lines)).simulate()

    assert stage.state == state
    if tick:
        assert stage.tick == int(tick[0])
    if state != "lost":
        assert stage.rows() == [row[1] for row in rows]
