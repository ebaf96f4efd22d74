"""What is marked is what then happens."""

import pytest

from warehouse.rules import Box, Cell, Direction, HatchingMonster, SpawningMonster, SwarmingMonster
from warehouse.ui.board.looks import BLOW, LANDING, RUSH, SHOVE, Sign
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.threats import will_be_carried

PATTERNS = "format: 3;boss-patterns: yes;lives: 99;"


def signs(board):
    threats = board.threats
    return [(forecast.sign, *forecast.cell) for forecast in threats.forecasts + threats.bites]


def wait_for_signs(board):
    while not signs(board):
        assert board.stage.tick < 200
        board.wait(1)
    return signs(board)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("O.#@", [(Sign(hurts=False, cargo=SwarmingMonster), 1, 0)]),
        ("U$..@", [(SHOVE, 1, 0), (SHOVE, 2, 0)]),
        ("Y.@.#", [(RUSH, 1, 0), (RUSH, 2, 0), (RUSH, 3, 0)]),
        ("K$$@;....", [(SHOVE, 1, 0), (SHOVE, 2, 0), (BLOW, 3, 0)]),
        ("K@", [(BLOW, 1, 0)]),
        ("Z@", [(BLOW, 1, 0)]),
        ("Q..............@", [(Sign(hurts=False, cargo=SpawningMonster), 0, 0)]),
    ],
)
def test_each_attack_has_its_signs(board, level, expected):
    board = board("format: 2;" + level)
    assert wait_for_signs(board) == expected
    board.draw()


@pytest.mark.parametrize("hunter", "CUWQZL")
def test_a_bite_comes_just_when_its_count_runs_out(board, hunter):
    board = board(f"format: 2;{hunter}@", by_turns=True)
    wait_for_signs(board)
    (forecast,) = board.threats.forecasts + board.threats.bites
    board.wait(forecast.ticks_left - 1)
    assert (board.stage.lives, signs(board)) == (3, [(BLOW, 1, 0)])
    board.wait(1)
    assert board.stage.lives == 2


def test_no_gremlin_bites_unwarned(board):
    board = board("format: 2;lives: 9;nest-time: 12;O....;..@..;....O", by_turns=True)
    while board.stage.lives > 5:
        lives = board.stage.lives
        due = [f.ticks_left for f in board.threats.bites][:1]
        board.wait(1)
        assert board.stage.lives == lives or due == [1]


@pytest.mark.parametrize("level", ["G.@", "M@", "O@", "A@."])
def test_only_a_hunter_beside_a_forklift_shows_jaws(board, level):
    assert not signs(board("format: 2;" + level))


def test_a_shield_that_outlasts_the_turn_shows_no_jaws(board):
    board = board("format: 2;G@")
    board.stage.players[0].shield = 8
    assert not signs(board)
    board.stage.players[0].shield = 7
    assert signs(board)


@pytest.mark.parametrize(
    ("boss", "first"),
    [("Q", LANDING._replace(cargo=Box)), ("Z", RUSH), ("Y", RUSH), ("L", LANDING), ("K", RUSH)],
)
def test_a_boss_hurts_only_where_it_has_marked_and_then_shows_its_opening(board, boss, first):
    board = board(f"{PATTERNS}..............;@............{boss};..............")
    assert wait_for_signs(board)[0][0] == first
    while not board.stage.monsters[0].ticks_to_miss:
        marked = {(x, y) for sign, x, y in signs(board) if sign.hurts}
        lives, (cell,) = board.stage.lives, board.stage.player_cells()
        board.wait(1)
        board.draw()
        assert board.stage.lives == lives or cell in marked
    assert board.stage.lives < 99


def test_the_queen_is_seen_to_hold_an_egg_before_she_throws_it(board):
    board = board(f"{PATTERNS}@............Q;..............")
    board.stage.monsters[0].shots = 1
    assert wait_for_signs(board)[0][0].cargo is HatchingMonster


def test_a_blast_is_marked_as_any_blow_is(board):
    board = board("@.B#.")
    assert wait_for_signs(board) == [(BLOW, 0, 0), (BLOW, 1, 0), (BLOW, 4, 0)]


@pytest.mark.parametrize(
    ("level", "exits"),
    [("@..M#", {(2, 0)}), ("@......M#", set()), ("M...@.M#", {(5, 0)}), ("@..;.M.;...", set())],
)
def test_only_the_trap_that_is_being_worked_on_shows_its_exits(board, level, exits):
    assert set(board(level).threats.exits) == exits


@pytest.mark.parametrize(
    ("level", "kills"),
    [("@$G#", 1), ("@$$GG$", 2), ("@$S#", 1), ("@$P=", 1), ("@F.", 1), ("@$G.#", 0), ("@%G#", 0)],
)
def test_a_push_is_marked_if_it_kills(board, level, kills):
    board = board("format: 2;" + level)
    assert sum(len(pinch.victims) for pinch in board.threats.pinches) == kills
    board.draw()
    board.drive("E")
    assert len(board.stage.kills) == kills


def test_the_second_player_has_pinches_too(board):
    (pinch,) = board("format: 2;players: 2;@.#G$&").threats.pinches
    assert (pinch.start, pinch.way) == ((5, 0), Direction.W)


def test_where_to_stand_is_shown_only_nearby_and_in_real_time(board):
    assert [stand.start for stand in board("format: 2;@..$G#").threats.stands] == [(2, 0)]
    assert not board("format: 2;@...$G#").threats.stands
    assert not board("format: 2;@#.$G#").threats.stands
    assert not board("format: 2;@..$G#", by_turns=True).threats.stands


@pytest.mark.parametrize(
    ("level", "exits"), [("@$M.", set()), ("@$M..", set()), ("@$.M.", {(2, 0)})]
)
def test_an_exit_into_which_no_box_can_be_pushed_is_not_marked(board, level, exits):
    assert set(board(level).threats.exits) == exits


def test_a_step_that_only_a_push_on_the_glue_would_allow_is_marked_as_unsure(board, monkeypatch):
    board = board("format: 2;delay: 1;#.A.;.%##;@.##", by_turns=True)
    for way in ("NE", "N", "NE"):
        board.drive(way)
    numbers = []
    monkeypatch.setattr(Marks, "number", lambda _, at, value, **__: numbers.append(value))
    board.draw()
    assert board.stage.monsters[0].stuck_to
    assert numbers == ["?"]


def test_the_boxes_that_a_brute_could_shove_are_its_exits(board):
    exits = board("format: 2;.....;.$$$.;.$U$$;.$$$.;.....;@....").threats.exits
    assert len(exits) == 7
    assert (3, 2) not in exits


def test_a_wave_shows_who_is_coming_at_its_door(board):
    def door(wave, ticks):
        shown = board(f"format: 2;wave: 30 {wave};@../", reduced_motion=True)
        shown.wait(ticks)
        return shown.picture(3, 0)

    assert door("G", 5) == door("U", 5)
    assert len({door("G", 5), door("G", 15), door("G", 25), door("U", 15), door("GG", 15)}) == 5


def test_a_wave_at_a_blocked_door_shows_where_it_will_come_in(board):
    shown = board("format: 2;wave: 30 G;under 5,0: /;@...$$", reduced_motion=True)
    shown.wait(5)
    empty = shown.picture(3, 0)
    shown.wait(20)
    assert shown.picture(3, 0) != empty
    shown.wait(5)
    assert shown.stage.cell_of(shown.stage.monsters[0]) == (3, 0)


@pytest.mark.parametrize(
    ("row", "moves"), [("$$..", True), ("$$#.", False), ("$$$.", False), ("$$=.", True)]
)
def test_a_queue_on_a_belt_is_marked_only_if_it_will_move(board, row, moves):
    board = board(f"format: 2;under 0,0: >;under 1,0: >;{row};...@", by_turns=True)
    assert will_be_carried(board.stage, Cell(0, 0)) is moves
    board.wait(5)
    board.draw()
    assert (board.stage.at(Cell(0, 0)) is None) is moves
