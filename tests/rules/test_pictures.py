"""The rules as pictures, before and after."""

from pathlib import Path

import pytest

from warehouse import read_level

CASES = [
    block.strip().splitlines()
    for path in sorted(Path(__file__).parent.glob("*pictures.txt"))
    for block in path.read_text("utf-8").split("\n== ")[1:]
]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_picture(case):
    headers = {"lives": "1", "delay": "1", "expect": "playing"}
    waves = [line for line in case if line.startswith("wave: ")]
    headers.update(line.split(": ") for line in case[1:] if ": " in line and line not in waves)
    rows = [line.split("  ->  ") for line in case[1:] if ": " not in line]
    if any(key.startswith("under") for key in headers):
        headers["format"] = "2"
    state, *tick = headers.pop("expect").split()
    lines = [f"{key}: {value}" for key, value in headers.items()]
    lines += waves + [row[0] for row in rows]

    stage = read_level("\n".join(lines)).simulate()

    assert stage.state == state
    if tick:
        assert stage.tick == int(tick[0])
    if state != "lost":
        assert stage.rows() == [row[1] for row in rows]
