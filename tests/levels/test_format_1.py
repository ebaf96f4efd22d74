"""Files saved in format 1 must open whole, and play the same, in every later release.

So nothing in format-1/ may ever be changed to make these tests pass.
"""

import json
from pathlib import Path

import pytest

from tests.cast import CAST
from warehouse.levels import Level, read_level, write_level
from warehouse.levels.format.reader import read_file
from warehouse.levels.level import Setup
from warehouse.rules import Cell, Direction, Move

SAMPLES = Path(__file__).parent / "format-1"
WITH_THE_WHOLE_CAST = ["level", "two-players", "won"]
NAMES = [*WITH_THE_WHOLE_CAST, "pushes"]


def sample(name):
    return read_file(SAMPLES / f"{name}.txt").level


def ending_of(level):
    stage = level.simulate()
    return {
        "tick": stage.tick,
        "state": str(stage.state),
        "lives": [player.lives for player in stage.players],
        "teleports": [player.teleports for player in stage.players],
        "kills": " ".join(str(kill.tick) for kill in stage.kills),
        "headings": " ".join(monster.heading.name for monster in stage.monsters),
        "map": stage.rows(),
    }


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_ends_as_it_always_did(name):
    assert ending_of(sample(name)) == json.loads((SAMPLES / "endings.json").read_text())[name]


@pytest.mark.parametrize("name", WITH_THE_WHOLE_CAST)
def test_a_sample_holds_the_whole_cast_and_survives_saving(name):
    level = sample(name)
    assert set(CAST + "#$%@") <= set("".join(level.rows))
    assert read_level(write_level(level)) == level


def test_the_two_player_recording_has_every_sort_of_move_by_both_players():
    moves = {move for turn in sample("two-players").moves for move in turn}
    assert len({(move.seat, move.pulling, move.direction is None) for move in moves}) == 6


def test_every_header_is_read():
    level, (north, south) = sample("level"), (Direction.N, Direction.S)
    assert level == Level(
        level.rows,
        title="Café; the whole cast",
        tip="Mind the corners: they leak.",
        players=2,
        lives=5,
        teleports=2,
        trap_time=8,
        bomb_time=120,
        pull=True,
        turn_based=True,
        delay=4,
        heading=Direction.NW,
        seed=-12,
        par=90,
        setups={
            Cell(1, 1): Setup(Direction.E, 2),
            Cell(4, 1): Setup(south, None),
            Cell(7, 1): Setup(None, 9),
        },
        moves=(
            (Move(Direction.E), Move(Direction.W, seat=1)),
            *[(Move(north),)] * 2,
            (Move(south, pulling=True),),
            (Move.teleport(seat=1),),
            *[()] * 3,
            (Move(north, pulling=True, seat=1), Move.teleport()),
            *[()] * 30,
        ),
        notes=(
            "; Every header and every symbol of format 1, as a person might write them.",
            "Author: the Warehouse Wars tests",
            "; the slow one",
        ),
    )
