"""What is marked is what then happens."""

import pytest

from warehouse.rules import Direction
from warehouse.ui.board.looks import Sign, look_of


def signs(board):
    return [(forecast.sign, *forecast.cell) for forecast in board.threats.forecasts]


def wait_for_signs(board):
    while not signs(board):
        assert board.stage.tick < 200
        board.wait(1)
    return signs(board)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("O.#@", [(Sign.GREMLIN, 1, 0)]),
        ("U$..@", [(Sign.SHOVE, 1, 0), (Sign.SHOVE, 2, 0)]),
        ("Y.@.#", [(Sign.BLOW, 1, 0), (Sign.BLOW, 2, 0), (Sign.BLOW, 3, 0)]),
        ("K$$@;....", [(Sign.SHOVE, 1, 0), (Sign.SHOVE, 2, 0), (Sign.BLOW, 3, 0)]),
        ("K@", [(Sign.BITE, 1, 0)]),
        ("Z@", [(Sign.BITE, 1, 0)]),
        ("Q..............@", [(Sign.NEST, 0, 0)]),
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
    board.wait(board.threats.forecasts[0].ticks_left - 1)
    assert (board.stage.lives, signs(board)) == (3, [(Sign.BITE, 1, 0)])
    board.wait(1)
    assert board.stage.lives == 2


def test_no_gremlin_bites_unwarned(board):
    board = board("format: 2;lives: 9;nest-time: 12;O....;..@..;....O", by_turns=True)
    while board.stage.lives > 5:
        lives = board.stage.lives
        due = [f.ticks_left for f in board.threats.forecasts if f.sign is Sign.BITE]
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


def test_a_dazed_boss_counts_the_moves_until_it_steps(board):
    board = board("format: 2;.$Z$.....@")
    boss = board.stage.monsters[0]
    while not boss.ticks_to_miss:
        board.wait(1)
    cell = board.stage.cell_of(boss)
    board.wait(look_of(boss).ticks_to_step(boss, board.stage) - 1)
    assert board.stage.cell_of(boss) == cell
    board.wait(1)
    assert board.stage.cell_of(boss) != cell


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


def test_the_boxes_that_a_brute_could_shove_are_its_exits(board):
    exits = board("format: 2;.....;.$$$.;.$U$$;.$$$.;.....;@....").threats.exits
    assert len(exits) == 7
    assert (3, 2) not in exits


def test_a_wave_shows_who_is_coming_at_its_door(board):
    def door(wave, ticks):
        shown = board(f"format: 2;wave: 30 {wave};@../", is_calm=True)
        shown.wait(ticks)
        return shown.picture(3, 0)

    assert door("G", 5) == door("U", 5)
    assert len({door("G", 5), door("G", 15), door("G", 25), door("U", 15), door("GG", 15)}) == 5
