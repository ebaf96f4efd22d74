"""What the tips of the Siege's first fourteen levels claim, shown on those levels."""

from dataclasses import replace

from warehouse import Cause, Cell, load_level
from warehouse.levels.moves import read_moves
from warehouse.rules import TICKS_A_SECOND, EventKind, State


def start(number, **changes):
    return replace(load_level(f"siege/{number:02}"), **changes).build()


def play(stage, words):
    """Play some moves, in which no life may be lost, and return what happened."""
    events = [event for turn in read_moves(words) for event in stage.step(*turn)]
    assert not stage.bites
    return events


def park(stage, x, y):
    stage.place(stage.players[0], Cell(x, y))


def deaths(stage):
    return [(kill.kind.name, kill.cause) for kill in stage.kills]


def test_night_shift_is_won_by_straight_pushes_that_need_no_timing():
    for dawdle in range(1, 15):
        stage = start(1)
        for x, y, way in (3, 3, "N"), (7, 4, "N"), (10, 4, "E"), (1, 8, "E"):
            park(stage, x, y)
            play(stage, f".*{dawdle} {way}*60")
        assert stage.state is State.WON
        assert deaths(stage) == [("Bouncer", Cause.TRAPPED)] * 4


def test_in_cutting_corners_a_bouncer_and_the_forklift_slip_through_corners():
    stage = start(2)
    bouncer = stage.at(Cell(6, 4))
    play(stage, "N E .*5")
    assert (stage.player_cells(), stage.cell_of(bouncer)) == ([(0, 10)], (7, 3))
    play(stage, "NE*50")
    assert bouncer not in stage


def test_in_mousetrap_a_chaser_comes_for_you_and_is_shut_in_by_two_cuts():
    stage = start(3)
    play(stage, ".*10 W*30")
    park(stage, 5, 3)
    while stage.rows()[0][3] != "C":
        play(stage, ".")
    play(stage, "N S W W .*5 N .*10")
    assert deaths(stage) == [("Chaser", Cause.TRAPPED)] * 2
    assert all(kill.is_live for kill in stage.kills)


def test_the_first_pinches_wait_for_a_slow_reader():
    stage = start(4)
    play(stage, ".*1200 W*4")
    assert deaths(stage) == [("Gremlin", Cause.PINCHED)]
    play(stage, "E*4 N*2")
    assert deaths(stage) == [("Gremlin", Cause.PINCHED)] * 4


def test_a_gremlin_that_walks_in_can_be_pinched_from_wherever_one_waits_by_its_lane():
    for x in range(2, 9):
        stage = start(4)
        play(stage, "W*4 E*4 N*2")
        park(stage, x, 7)
        while stage.rows()[10][x] != "G":
            play(stage, ".")
        play(stage, "S")
        assert deaths(stage) == [("Gremlin", Cause.PINCHED)] * 5


def test_in_flypaper_a_chaser_steps_round_glue():
    stage = start(5)
    park(stage, 3, 2)
    while not stage.bites:
        stage.step()
        assert not stage.monsters[0].stuck_to


def test_in_flypaper_a_chaser_is_glued_by_a_push_and_shut_in_from_behind():
    stage = start(5)
    play(stage, "E*12")
    assert stage.monsters[0].stuck_to
    park(stage, 15, 2)
    play(stage, "W*20")
    assert deaths(stage) == [("Chaser", Cause.TRAPPED)]


def test_in_special_delivery_three_boxes_on_a_belt_wrap_up_a_nest():
    stage = start(7)
    for x in (3, 5, 7):
        park(stage, x, 2)
        play(stage, "N")
    play(stage, "S .*45")
    assert deaths(stage) == [("Nest", Cause.TRAPPED)]


def test_in_carousel_a_roller_is_posted_into_a_pigeonhole():
    stage = start(8)
    park(stage, 5, 5)
    while stage.rows()[2][5] != "P":
        play(stage, ".")
    play(stage, "N*3 .*10")
    assert deaths(stage) == [("Roller", Cause.TRAPPED)]


def test_in_return_to_sender_only_the_forklift_crosses_the_hopper():
    stage = start(9)
    park(stage, 8, 3)
    play(stage, "S . " * 5)
    assert stage.player_cells()[0].y == 7
    for _ in range(300):
        play(stage, ".")
        assert stage.cell_of(stage.monsters[0]).y < 7


def test_in_return_to_sender_a_box_follows_a_chaser_down_the_chute():
    stage = start(9)
    park(stage, 11, 7)
    play(stage, ".*100")
    park(stage, 1, 5)
    play(stage, "E .*80")
    assert deaths(stage) == [("Chaser", Cause.TRAPPED)]


def test_in_this_way_up_shards_are_run_over_and_jellies_burst():
    end = load_level("siege/10").simulate()
    assert {("Shard", Cause.SHATTERED), ("Jelly", Cause.SQUISHED)} <= set(deaths(end))


def test_in_rush_hour_the_watcher_hunts_only_once_it_sees_down_a_lane():
    stage = start(11, waves=())
    play(stage, ".*5")
    assert not stage.monsters[0].is_alert
    park(stage, 16, 1)
    assert EventKind.ALERTED in {event.kind for event in play(stage, ".")}


def test_in_rush_hour_a_watcher_is_shut_in_a_street():
    level = load_level("siege/11")
    assert any(kill.kind.name == "Watcher" and kill.is_live for kill in level.simulate().kills)


def test_in_snowflake_a_quick_box_slides_down_a_spoke_and_shuts_it():
    stage = start(13)
    play(stage, "W W .*20")
    assert deaths(stage) == [("Bouncer", Cause.TRAPPED)]


def test_in_cold_storage_the_mimics_sit_for_six_seconds_and_then_walk():
    stage = start(14)
    shelves = {mimic: stage.cell_of(mimic) for mimic in stage.monsters}
    play(stage, f".*{6 * TICKS_A_SECOND}")
    assert all(stage.cell_of(mimic) == cell for mimic, cell in shelves.items())
    play(stage, ".*10")
    assert all(stage.cell_of(mimic) != cell for mimic, cell in shelves.items())
