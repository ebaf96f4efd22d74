"""What holds for any stage and any moves."""

from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.invariants import assert_sound
from warehouse import Cell, Direction, Level, Move, read_level
from warehouse.autopilot.position_key import position_key
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import write_level
from warehouse.levels.level import WavePlan, monster_kinds
from warehouse.rules import UPGRADES

EVERYONE = "".join(monster_kinds()) + "^>v<" * 2 + "~~~~==!|"
steps = st.builds(Move, st.sampled_from(Direction), st.booleans(), st.integers(0, 1))
teleports = st.builds(Move, st.none(), st.just(False), st.integers(0, 1))
turns = st.lists(st.one_of(steps, steps, steps, teleports), max_size=2, unique_by=lambda m: m.seat)


@st.composite
def levels(draw, cast=EVERYONE):
    width, height = draw(st.integers(2, 7)), draw(st.integers(1, 6))
    symbols = st.sampled_from("." * 25 + "$" * 12 + "%%%%##" + cast)
    cells = draw(st.lists(symbols, min_size=width * height, max_size=width * height))
    first, second = draw(st.permutations(range(len(cells))))[:2]
    cells[first], cells[second] = "@", "&"
    standing = [
        Cell(n % width, n // width) for n, symbol in enumerate(cells) if symbol in "@&$%GUZ"
    ]
    floors = st.dictionaries(st.sampled_from(standing), st.sampled_from("^>v<~!|/"), max_size=4)
    under = draw(floors) if cast is EVERYONE else {}
    waves = st.builds(
        WavePlan,
        st.text("GUSXQ", min_size=1, max_size=3),
        st.sampled_from([None, 21]),
        st.none(),
        st.none(),
    )
    upgrades = st.lists(st.sampled_from(list(UPGRADES)), unique=True)
    return Level(
        tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height)),
        players=2,
        pull=True,
        trap_time=draw(st.integers(1, 4)),
        bomb_time=25,
        nest_time=11 if cast is EVERYONE else Level.nest_time,
        under=under,
        upgrades=tuple(draw(upgrades)) if cast is EVERYONE else (),
        waves=tuple(draw(st.lists(waves, max_size=2))) if "/" in under.values() else (),
        delay=draw(st.integers(1, 3)),
        heading=draw(st.sampled_from(Direction)),
        seed=draw(st.integers(0, 99)),
        moves=tuple(map(tuple, draw(st.lists(turns, min_size=10, max_size=45)))),
    )


def summary(stage):
    return stage.tick, stage.state, stage.rows(), stage.kills, position_key(stage)


@given(levels())
def test_a_stage_stays_sound_and_a_copy_plays_alike_without_disturbing_it(level):
    stage = level.build()
    for turn in level.moves[:5]:
        stage.step(*turn)
        assert_sound(stage)
    twin, before = stage.copy(), summary(stage)
    for turn in level.moves[5:]:
        twin.step(*turn)
        assert_sound(twin)
    assert summary(stage) == before
    assert summary(twin) == summary(level.simulate())


@given(levels(cast="MPSFRNCWAD"))
def test_without_blasts_no_box_or_wall_is_ever_lost(level):
    def scenery(rows):
        return Counter(symbol for row in rows for symbol in row if symbol in "$%#")

    assert scenery(level.simulate().rows()) == scenery(level.rows)


@given(levels(), st.integers(1, 50))
def test_a_recording_and_undo_and_redo_each_reproduce_the_game(level, ticks):
    game = Playthrough(level)
    for turn in level.moves:
        game.step(turn)
    end = summary(game.stage)
    assert summary(read_level(write_level(game.recording())).simulate()) == end
    game.undo(ticks)
    assert summary(game.stage) == summary(replace(level, moves=tuple(game.turns)).simulate())
    while game.redo() is not None:
        pass
    assert summary(game.stage) == end
