"""The Siege with its story, but with maps that one step east wins and that waiting loses."""

import shutil

import pytest

from warehouse.levels import catalog, packs
from warehouse.modes import pack

LEVEL = """format: 2
title: Easy {number}
zone: {zone}
lives: 1
trap-time: 1
par: 10
challenge: streak 9
heading: W
delay: 5
moves: E . . .

{row}
"""


@pytest.fixture
def easy_siege(tmp_path, monkeypatch):
    siege = packs.all_packs()["siege"]
    home = shutil.copytree(packs.HOME, tmp_path / "packs")
    for chapter in siege.chapters:
        *_, lair = level_ids = siege.levels_of(chapter)
        for level_id in level_ids:
            row = "@F#Q" if level_id == lair else "@F#."
            text = LEVEL.format(number=level_id[-2:], zone=chapter.zone, row=row)
            (home / f"{level_id}.txt").write_text(text)
    for module in (packs, catalog, pack):
        monkeypatch.setattr(module, "HOME", home)
    return siege
