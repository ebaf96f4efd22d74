"""What the tips of the Siege's last three zones claim, shown on those levels."""

import pytest

from warehouse import Cause, Cell, Direction, load_level
from warehouse.basics import route
from warehouse.levels.moves import read_moves
from warehouse.rules import State, WatchingMonster


def start(number):
    return load_level(f"siege/{number}").build()


def play(stage, words):
    """Play some moves, in which no life may be lost."""
    for turn in read_moves(words):
        stage.step(*turn)
    assert not stage.bites


def park(stage, x, y):
    stage.place(stage.players[0], Cell(x, y))


def wait_until(stage, condition):
    for _ in range(200):
        if condition():
            return
        play(stage, ".")
    pytest.fail("waited in vain")


def leave_only(stage, monster):
    for other in [other for other in stage.monsters if other is not monster]:
        stage.remove(other)
    return monster


def live_traps(stage):
    return [kill.kind.name for kill in stage.kills if kill.is_live]


@pytest.mark.parametrize("x", [5, 15])
def test_on_the_rink_eight_boxes_slide_up_to_each_nest(x):
    stage = start(15)
    leave_only(stage, stage.at(Cell(x, 4)))
    for way in Direction:
        reach = 4 if way.dy else 5
        park(stage, x - reach * way.dx, 4 - reach * way.dy)
        play(stage, f"{way.name} .*3")
    play(stage, ".*10")
    assert [(kill.kind.name, kill.cause) for kill in stage.kills] == [("Nest", Cause.TRAPPED)]


@pytest.mark.parametrize("ticks", range(37, 45))
def test_frozen_peas_are_bowled_down_as_they_come_in(ticks):
    stage = start(16)
    play(stage, f".*{ticks} E .*9")
    assert [kill.cause for kill in stage.kills] == [Cause.PINCHED] * 3


def test_in_frozen_peas_a_watcher_does_not_squash_but_is_pinned_to_the_wall():
    stage = start(16)
    stage.goal.waiting.clear()
    stage.add(WatchingMonster(), Cell(16, 4))
    play(stage, ".*7" + " E ." * 30)
    assert [(kill.kind.name, kill.cause) for kill in stage.kills] == [("Watcher", Cause.TRAPPED)]


@pytest.mark.parametrize("x", [2, 8, 14])
def test_in_cold_feet_a_box_slides_down_an_icicle_after_a_scaredy(x):
    stage = start(17)
    scaredy = leave_only(stage, stage.at(Cell(x, 5)))
    park(stage, x, 3 if x == 8 else 2)
    wait_until(stage, lambda: stage.cell_of(scaredy).y >= 8)
    play(stage, "S . " * 20)
    assert live_traps(stage) == ["Scaredy"]


def test_in_mind_the_gap_a_monster_on_a_bridge_has_two_ways_out():
    stage = start(19)
    chaser = stage.monsters[-1]
    wait_until(stage, lambda: stage.cell_of(chaser).x == stage.width // 2)
    leave_only(stage, chaser)
    assert len(list(chaser.exit_cells(stage))) == 2


def test_in_the_boiler_room_two_rows_of_lagging_shut_the_track():
    stage = start(20)
    watcher = leave_only(stage, stage.at(Cell(6, 10)))
    park(stage, 4, 7)
    play(stage, "S N E E")
    wait_until(stage, lambda: stage.cell_of(watcher) == Cell(5, 10))
    play(stage, "S .*10")
    assert watcher not in stage
    assert live_traps(stage) == ["Watcher"]


@pytest.mark.parametrize(("x", "way"), [(8, "N"), (18, "S"), (28, "N"), (38, "S")])
def test_a_mine_is_shut_in_from_the_middle_track_and_lights_from_two_cells(x, way):
    stage = start(21)
    mine = leave_only(stage, stage.at(Cell(x, 0 if way == "N" else 8)))
    rash = stage.copy()
    park(stage, x, 4)
    wait_until(stage, lambda: stage.tick > mine.delay and stage.cell_of(mine).y in (0, 8))
    play(stage, f"{way} .*10")
    assert live_traps(stage) == ["Mine"]

    park(rash, x + 1, 3 if way == "N" else 5)
    play(rash, ".*10")
    assert rash.monsters[0].fuse


def test_the_catherine_wheel_holds_the_crowd_until_its_fuse_is_trapped():
    stage = start(22)
    play(stage, ".*300")
    assert not stage.kills
    play(stage, "SE N")
    stage.players[0].shield = 200
    play(stage, ".*110")
    assert [kill.cause for kill in stage.kills] == [Cause.TRAPPED] + [Cause.BLASTED] * 18


@pytest.mark.parametrize("x", [3, 11])
def test_a_bad_egg_blows_up_one_box_and_the_next_shuts_in_its_chaser(x):
    stage = start(23)
    egg = leave_only(stage, stage.at(Cell(x, 1)))
    park(stage, x, 5)
    play(stage, "N")
    wait_until(stage, lambda: egg not in stage)
    assert [monster.name for monster in stage.monsters] == ["Chaser"]
    play(stage, "N .*10")
    assert stage.state is State.WON


def test_in_open_sesame_stepping_off_the_plate_shuts_the_gates_on_a_thief():
    stage = start(25)
    play(stage, "E")
    wait_until(stage, lambda: stage.rows()[4][12] == "C")
    assert stage.is_open(Cell(11, 4))
    play(stage, "W .*10")
    assert "Chaser" in live_traps(stage)


@pytest.mark.parametrize(
    ("cell", "way", "shoves"), [((3, 1), "E", True), ((1, 3), "E", False), ((1, 2), "W", False)]
)
def test_the_heavy_shoves_one_box_but_not_two_nor_one_against_a_wall(cell, way, shoves):
    stage = start(26)
    brute = stage.monsters[0]
    stage.place(brute, Cell(*cell))
    assert stage.at(Cell(*cell).step(Direction[way])).symbol == "$"
    assert brute.can_shove(stage, Direction[way]) is shoves


def test_the_heavies_outnumber_the_sticky_boxes():
    rows = "".join(start(26).rows())
    assert rows.count("%") == 1 < rows.count("U")


def test_the_time_lock_shuts_on_those_who_follow_you_across():
    stage = start(27)
    watchman, corner = stage.at(Cell(6, 0)), Cell(6, 7)
    play(stage, ".*12" + " E ." * 10)
    for _ in range(60):
        play(stage, ".")
        assert stage.is_open(corner) == (stage.cell_of(watchman) in stage.floors)
    assert live_traps(stage) == ["Chaser"] * 3


def test_the_time_lock_does_nothing_for_one_who_stands_still():
    stage = start(27)
    for _ in range(40):
        stage.step()
    assert stage.bites
    assert not stage.kills


def test_on_pay_day_all_join_the_queue_and_are_squeezed_behind_its_door():
    stage = start(28)
    wait_until(stage, lambda: all(stage.cell_of(each).x > 5 for each in stage.monsters))
    park(stage, 5, 5)
    play(stage, "N")
    park(stage, 4, 2)
    play(stage, "E . " * 60)
    assert stage.state is State.WON
    assert live_traps(stage) == ["Chaser"] * 5


def test_in_lockdown_pushing_the_box_off_the_plate_seals_both_wings():
    stage = start(29)
    stage.remove(stage.at(Cell(11, 0)))
    play(stage, "E W .*300")
    assert all(abs(stage.cell_of(monster).x - 11) > 6 for monster in stage.monsters)


def test_a_well_timed_lockdown_catches_a_chaser_in_a_passage():
    stage = start(29)
    wait_until(stage, lambda: stage.rows()[2][6] == "C")
    play(stage, "E W .*10")
    assert live_traps(stage) == ["Chaser"]


@pytest.mark.parametrize(
    ("number", "cell", "moves"),
    [
        (25, (12, 4), "N NE W*4"),
        (25, (16, 4), "NW W NW"),
        (29, (6, 2), "S SE E*2"),
        (29, (16, 6), "N NW W*2"),
    ],
)
def test_a_forklift_behind_shut_gates_can_push_its_way_back_to_the_plate(number, cell, moves):
    stage = start(number)
    home = stage.cell_of(stage.players[0])
    leave_only(stage, stage.monsters[0]).delay = 9999
    for plate in list(stage.loaded):
        stage.remove(stage.at(plate))
    park(stage, *cell)
    assert not route(Cell(*cell), home, stage.is_open)
    play(stage, moves)
    assert route(stage.cell_of(stage.players[0]), home, stage.is_open)
