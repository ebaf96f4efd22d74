"""Lifting a part of a level, turning it and putting it down."""

from hypothesis import given, settings
from hypothesis import strategies as st

from warehouse.levels import Level, read_level, write_level
from warehouse.levels.editing.draft import Draft
from warehouse.levels.editing.map_edits import region
from warehouse.levels.editing.selection import CLOCKWISE, FLIP, MIRROR, Area, Selection
from warehouse.levels.level import Setup
from warehouse.rules import Cell, Direction

LEVEL = read_level(
    "format: 2\nupgrades: horn\nat 0,0: E 3\nunder 0,0: ^\nunder 2,1: ~\nwave: 50 G at 1,1\n\n"
    "M>C..\n&/@..\n#..../\n"
)
CORNER, WHOLE = Area(0, 0, 3, 2), Area(0, 0, 6, 3)


def test_belts_headings_delays_floors_and_doors_turn_with_a_part():
    level = Selection.of(LEVEL, CORNER).turned(CLOCKWISE).level
    assert level.rows == ("&M....", "/v....", "@C.../")
    assert level.setups == {(1, 0): Setup(Direction.S, 3), (1, 2): Setup(Direction.SW)}
    assert (level.under, level.waves[0].door) == ({(1, 0): ">", (0, 2): "~"}, (0, 1))


def test_what_a_part_covers_comes_back_as_it_goes_on():
    selection = Selection.of(LEVEL, CORNER)
    for symmetry in [CLOCKWISE] * 4 + [MIRROR, FLIP, CLOCKWISE, CLOCKWISE]:
        selection = selection.turned(symmetry)
    assert selection.moved_by(3, 1).moved_by(-3, -1).level == LEVEL


def test_the_whole_level_turns_with_its_stage_and_its_usual_heading():
    level = Selection.of(LEVEL, WHOLE).turned(CLOCKWISE).level
    assert level.rows == ("#&M", "./v", ".@C", "...", "...", "/..")
    assert (level.heading, len(level.setups), level.upgrades) == (Direction.SW, 1, ("horn",))


def test_a_copy_leaves_the_forklifts_and_the_waves_where_they_are():
    level = Selection(Selection.of(LEVEL, CORNER).copy, Cell(3, 0), LEVEL).level
    assert (level.rows[:2], level.waves) == (("M>CM>C", "&/@./~"), LEVEL.waves)


def test_the_first_forklift_stays_on_top_of_a_part_that_is_too_large():
    walls = read_level("#########\n" * 5 + "@")
    assert Selection(walls, Cell(2, 2), LEVEL).level.rows == ("######", "##@###", "######")


CELLS = st.builds(Cell, st.integers(0, 5), st.integers(0, 2))


@settings(max_examples=60)
@given(CELLS, CELLS, st.lists(st.sampled_from([CLOCKWISE, MIRROR, FLIP]) | CELLS, max_size=4))
def test_wherever_a_part_goes_the_level_reads_back(one, other, steps):
    draft, selection = Draft(LEVEL), Selection.of(LEVEL, Area.between(one, other))
    for step in steps:
        selection = selection.moved_by(*step) if len(step) == 2 else selection.turned(step)
        for level in (selection.rest, selection.level):
            draft.set_map(level)
            assert read_level(write_level(draft.level)) == draft.level


@settings(max_examples=60)
@given(st.lists(st.text(".#", min_size=6, max_size=6), min_size=3, max_size=3), CELLS)
def test_a_fill_reaches_what_joins_side_to_side(rows, start):
    like = {Cell(x, y) for y in range(3) for x in range(6) if rows[y][x] == rows[start.y][start.x]}
    joined = {start}
    for _ in like:
        joined |= {a for a in like for b in joined if abs(a.x - b.x) + abs(a.y - b.y) == 1}
    assert region(Level(tuple(rows)), start) == joined
