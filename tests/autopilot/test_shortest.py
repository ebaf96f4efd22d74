"""The full search, and the key by which it tells positions apart."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from warehouse.autopilot.position_key import PERIODIC_KINDS, position_key
from warehouse.autopilot.shortest import Shortest
from warehouse.levels import read_level
from warehouse.levels.level import monster_kinds
from warehouse.levels.moves import read_moves, write_moves
from warehouse.rules import DIRECTIONS, WARNING_TICKS, KeyboardPlayer, Move, State

TURNS = [(), *((Move(way),) for way in DIRECTIONS)]
CORNER = "trap-time: 1\nheading: E\n\nM$....\n$....@\n..$...\n......"


def finish(text, **options):
    search = Shortest(read_level(text).build(), **options)
    while not search.is_done:
        search.work(1)
    return search


def after(text, moves):
    return read_level(text).with_moves(read_moves(moves)).simulate()


def test_it_agrees_with_trying_every_line():
    level = read_level(CORNER)
    lines = (line for ticks in range(4) for line in product(TURNS, repeat=ticks))
    first = next(line for line in lines if level.with_moves(line).simulate().state is State.WON)
    search = finish(CORNER)
    assert search.moves == first
    assert search.status == "the shortest win takes 3 ticks"


def test_it_waits_for_a_trap_to_close():
    assert write_moves(finish("trap-time: 4\nheading: N\n\nM.$@").moves) == "W .*3"


def test_it_pulls_only_where_that_is_allowed():
    stage = "trap-time: 1\nteleports: 0\nheading: N\n\nM#..\n#..@\n###$"
    assert finish(stage).moves is None
    assert "~" in write_moves(finish("pull: yes\n" + stage).moves)


def test_it_proves_that_there_is_no_win():
    search = finish("teleports: 0\n\nM...\n...@")
    assert (search.moves, search.has_given_up) == (None, False)
    assert search.status.startswith("no win exists")


def test_it_spends_no_life():
    stage = "teleports: 0\nheading: N\n\nB.@"
    assert after(stage, ".*11").state is State.WON
    assert finish(stage).moves is None


def test_it_gives_up_rather_than_grow():
    search = finish(CORNER, most_positions=5)
    assert (search.moves, search.has_given_up, search.positions) == (None, True, 5)
    assert search.status == "gave up after 5 positions"


def test_it_stops_at_a_goal():
    assert write_moves(finish(CORNER, goals={position_key(after(CORNER, "N"))}).moves) == "N"


def test_the_thinnest_slices_find_the_same_line_and_leave_the_stage_alone():
    stage = read_level(CORNER).build()
    search, slices = Shortest(stage), 0
    while not search.is_done:
        search.work(0)
        slices += 1
    assert slices > search.positions
    assert search.moves == finish(CORNER).moves
    assert position_key(stage) == position_key(read_level(CORNER).build())


def test_a_finished_stage_needs_no_search():
    won, lost = Shortest(after(CORNER, "SW SW NW")), Shortest(after("lives: 1\n\nM@", "W"))
    won.work(1)
    lost.work(1)
    assert (won.moves, lost.moves, lost.is_done) == ((), None, True)


def test_the_key_ignores_the_way_there_and_the_kind_of_player():
    stage = "delay: 2\nheading: N\n\nM...@."
    start = position_key(read_level(stage).build(KeyboardPlayer))
    assert start == position_key(after(stage, "E W . ."))


@pytest.mark.parametrize(
    ("stage", "one", "other"),
    [
        ("delay: 3\n\nM...@", ".", ". ."),  # Whose turn comes when.
        ("delay: 1\nheading: N\n\nM...@", ".", ". ."),  # The heading.
        ("delay: 1\n\nB.@..", ".", ". ."),  # A burning fuse.
        ("delay: 1\nheading: N\n\nT...@", ".", ". . ."),  # A bomb's clock.
        ("delay: 1\nheading: N\n\nM$.@", ".", ". . ."),  # A closing trap.
        ("delay: 1\nheading: N\n\nM.%@.", "W W E W", "W . E W"),  # Glue.
    ],
)
def test_the_key_sees_what_the_map_does_not(stage, one, other):
    stages = after(stage, one), after(stage, other)
    assert stages[0].rows() == stages[1].rows()
    assert position_key(stages[0]) != position_key(stages[1])


@pytest.mark.parametrize("symbol", monster_kinds())
def test_stages_with_one_key_play_on_alike(symbol):
    check_that_like_keys_play_alike(f"delay: 2\nbomb-time: 24\n\n{symbol}.%...\n....$@")


@pytest.mark.parametrize(
    "text",
    [
        "M#>>$.\n##^<$@",
        "M#~~~$@\n##~~~$.",
        "M#=.$@\n##.=$.",
        "M.|!$@\n..#...",
        "wave: clear C\n/...$@",
    ],
    ids=["belts", "ice", "pits", "a gate", "a wave"],
)
def test_stages_with_one_key_play_on_alike_on_every_floor(text):
    check_that_like_keys_play_alike("format: 2\ndelay: 2\n" + text)


def test_the_key_sees_when_a_monster_that_is_to_come_will_step():
    level = read_level("format: 2\nwave: clear C delay 4\n\n/...@")
    stages = [level.build() for _ in range(3)]
    stages[1].tick, stages[2].tick = 4, 5
    assert position_key(stages[0]) == position_key(stages[1]) != position_key(stages[2])


def test_it_waits_for_a_wave():
    search = finish("format: 2\nteleports: 0\nwave: clear G\n\n/$@")
    assert len(search.moves) == WARNING_TICKS + 2


def check_that_like_keys_play_alike(text):
    level = read_level(text)
    chance, alike = Random(0), defaultdict(dict)
    for _ in range(30):
        stage, line = level.build(), ()
        for turn in chance.choices(TURNS, k=6):
            stage.step(*turn)
            line += (turn,)
            alike[position_key(stage)][line] = stage.copy()
    groups = [list(lines.values())[:4] for lines in alike.values() if len(lines) > 1]
    assert groups
    for stages in groups:
        for turn in chance.choices(TURNS, k=25):
            for stage in stages:
                stage.step(*turn)
            assert len({tuple(stage.rows()) for stage in stages}) == 1


@pytest.mark.parametrize("symbol", sorted(kind.symbol for kind in PERIODIC_KINDS))
def test_a_monster_that_is_taken_to_be_on_the_beat_is(symbol):
    level = read_level(f"delay: 2\n@#.....\n##.{symbol}...\n.......")
    early, late = level.build(), level.build()
    late.tick = 1000
    assert position_key(early) == position_key(late)
    for _ in range(150):
        early.step()
        late.step()
        assert early.rows() == late.rows()
