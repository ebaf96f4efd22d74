"""What pictures cannot show of the war: chance, limits, warnings and the bosses' tempers."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.invariants import assert_sound
from warehouse import Cause, Direction, Move, read_level
from warehouse.rules import Coil, EventKind, SpawningMonster, SwarmingMonster

ROOM = "\n".join(["." * 12] * 5)


def build(text):
    return read_level(text).build()


def wait(stage, ticks):
    return [event for _ in range(ticks) for event in stage.step()]


def gremlins(stage):
    return [monster for monster in stage.monsters if isinstance(monster, SwarmingMonster)]


def test_about_one_gremlin_step_in_four_is_random():
    open_floor = ["." * 400] * 40
    stage = build("\n".join(["delay: 1", *open_floor, "G".ljust(399, ".") + "@", *open_floor]))
    steps = [event.to.x - event.cell.x for event in wait(stage, 400)]
    assert 0.1 < sum(step < 1 for step in steps) / len(steps) < 0.22  # 5/8 of a quarter.


def test_a_nest_keeps_three_gremlins_which_outlive_it():
    stage = build(f"@#...O\n##....\n{ROOM}")
    wait(stage, 600)
    assert len(gremlins(stage)) == 3
    stage.remove(gremlins(stage)[0])
    wait(stage, 50)
    assert len(gremlins(stage)) == 3
    stage.monsters[0].die(stage, Cause.TRAPPED)
    wait(stage, 100)
    assert len(stage.monsters) == 3


def test_a_copied_nest_counts_its_own_copied_gremlins():
    stage = build(f"@#...O\n##....\n{ROOM}")
    wait(stage, 200)
    twin = stage.copy()
    wait(twin, 200)
    assert len(gremlins(twin)) == 3


def test_a_nest_hatches_on_the_cell_that_it_marked_a_second_before():
    stage = build(f"@#...O\n##....\n{ROOM}")
    wait(stage, 40)
    assert stage.monsters[0].announcement.ticks_left == 10
    (marked,) = stage.monsters[0].announcement.cells
    assert [event.cell for event in wait(stage, 10)] == [marked]


def test_a_hatchling_gives_a_whole_turn_before_it_bites():
    stage = build("delay: 3\nO.@")
    ticks = {event.kind: stage.tick for _ in range(54) for event in stage.step()}
    assert ticks[EventKind.HURT] - ticks[EventKind.HATCHED] > 3


def test_a_wave_with_no_room_waits_for_some():
    stage = build("delay: 999\ntrap-time: 999\nwave: 30 MMM\n@/")
    wait(stage, 200)
    assert (stage.rows(), stage.goal.monsters_to_come) == (["@M"], 2)


def test_a_wave_is_announced_two_seconds_ahead():
    stage = build("wave: 50 G\n@../")
    assert (wait(stage, 29), stage.goal.announcements) == ([], [])
    assert [event.kind for event in stage.step()] == [EventKind.ANNOUNCED]
    assert stage.goal.announcements == [(((3, 0),), 20)]


@pytest.mark.parametrize("symbol", "QZYLK")
def test_a_boss_hurts_only_on_cells_that_it_has_marked(symbol):
    stage = build(f"lives: 99\n{symbol}..$$.....\n....$..@..\n..........\n...$$.....")
    boss, bites = stage.monsters[0], 0
    for _ in range(400):
        marked = boss.announcement.cells if boss.announcement else ()
        for event in stage.step():
            if event.kind is EventKind.BIT and event.actor is boss:
                assert event.to in marked
                bites += 1
    assert bites


@pytest.mark.parametrize("symbol", "QZYLK")
def test_a_boss_falls_to_three_traps_and_is_quicker_after_each(symbol):
    stage, delays = build(f"@#..{symbol}..\n##.....\n{ROOM}"), []
    wait(stage, 150)
    while bosses := [monster for monster in stage.monsters if monster.symbol == symbol]:
        delays.append(bosses[0].delay)
        bosses[0].die(stage, Cause.TRAPPED)
        assert_sound(stage)
    assert [before - after for before, after in pairwise(delays)] == [1, 1]
    assert not any(isinstance(a, Coil | SpawningMonster) for a in stage.actors.values())


def test_the_queen_cannot_fill_the_stage():
    stage = build(f"@#...Q\n##....\n{ROOM}")
    wait(stage, 2000)
    assert Counter(map(str, stage.monsters)) == {"Q": 1, "O": 1, "G": 3}


def test_a_long_queue_on_a_belt_moves_as_one():
    under = "".join(f"under {x},0: <\n" for x in range(1, 3001))
    stage = build(f"format: 2\n{under}." + "$" * 3000 + "@")
    wait(stage, 5)
    assert stage.rows() == ["$" * 3000 + "<@"]


def test_empty_floors_cost_a_tick_nothing(monkeypatch):
    stage = build("@" + ">~!|=" * 100)
    for floor in stage.floors.values():
        monkeypatch.setattr(type(floor), "take_turn", None)
        monkeypatch.setattr(type(floor), "drift", None)
    assert wait(stage, 10) == []


@pytest.mark.parametrize(("life", "lives"), [(3, 3), (2, 2)])
def test_a_step_aside_escapes_a_bite_until_the_boss_is_wounded(life, lives):
    stage = build("..\nL@\n..")
    stage.monsters[0].life = life
    wait(stage, 8)
    stage.step(Move(Direction.N))
    wait(stage, 7)
    assert stage.lives == lives
