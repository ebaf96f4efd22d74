"""How presses and releases become moves."""

import pytest

from warehouse import KeyboardPlayer, Move, read_level
from warehouse.levels.moves import write_moves


def new_player():
    return read_level("@").build(KeyboardPlayer).players[0]


def moves(script, until=1000, poll=10):
    """Play "+key@time -key@time ...", asking for a move each `poll` ms. Return (time, word)s."""
    player, made = new_player(), []
    events = [
        (int(word.partition("@")[2]), word[0], word[1:].partition("@")[0])
        for word in script.split()
    ]
    for now in range(until):
        for time, sign, key in events:
            if time == now:
                (player.press if sign == "+" else player.release)(key, now)
        if now % poll == 0 and (move := player.next_move(now)):
            made.append((now, write_moves([(move,)])))
    return made


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("q w e a s d z x c", "NW N NE W S E SW S SE"),
        ("kp_7 kp_8 kp_9 kp_4 kp_6 kp_1 kp_2 kp_3", "NW N NE W E SW S SE"),
        ("up left down right t slash", "N W S E T T"),
    ],
)
def test_a_tap_is_one_move(keys, words):
    for key, word in zip(keys.split(), words.split(), strict=True):
        assert [word for _, word in moves(f"+{key}@0 -{key}@100")] == [word]


def test_a_whole_direction_needs_no_wait():
    assert moves("+q@0 -q@100") == [(0, "NW")]


def test_a_lone_arrow_waits_for_a_second():
    assert moves("+up@0 -up@100") == [(60, "N")]


def test_an_arrow_that_is_let_go_moves_at_once():
    assert moves("+up@0 -up@20") == [(20, "N")]


def test_a_tap_within_one_frame_counts():
    assert moves("+up@0 -up@0") == [(0, "N")]


@pytest.mark.parametrize("second", [0, 30, 50])
@pytest.mark.parametrize(
    "releases", ["-up@90 -right@90", "-up@100 -right@150", "-right@120 -up@210"]
)
def test_two_arrows_are_exactly_one_diagonal(second, releases):
    assert moves(f"+up@0 +right@{second} {releases}") == [(second, "NE")]


def test_opposite_arrows_are_two_steps():
    assert [word for _, word in moves("+left@0 +right@20 -left@40 -right@50")] == ["W", "E"]


def test_a_held_key_repeats_once_a_tick_and_stops_with_the_hand():
    assert moves("+e@0 -e@400") == [(0, "NE"), (170, "NE"), (270, "NE"), (370, "NE")]


@pytest.mark.parametrize("first", range(400, 500, 10))
def test_letting_go_of_a_held_pair_unevenly_makes_no_straight_step(first):
    made = moves(f"+up@0 +right@0 -up@{first} -right@{first + 55}")
    assert {word for _, word in made} == {"NE"}


def test_the_key_that_stays_down_takes_over():
    assert [word for _, word in moves("+up@0 +right@0 -up@200 -right@450")] == [
        "NE",
        "NE",
        "E",
        "E",
    ]


def test_rolling_from_one_arrow_to_the_next_makes_no_diagonal():
    assert [word for _, word in moves("+right@0 +up@120 -right@150 -up@220")] == ["E", "N"]


def test_only_two_taps_wait():
    script = "+q@1 -q@2 +e@3 -e@4 +z@5 -z@6"
    assert moves(script, poll=100) == [(100, "NW"), (200, "NE")]


def test_repeats_do_not_pile_up_in_a_stall():
    assert moves("+e@0 -e@890", poll=450) == [(0, "NE"), (450, "NE")]


def test_shift_pulls_even_if_it_is_let_go_before_the_move_is_taken():
    assert moves("+lshift@1 +c@2 -c@3 -lshift@4 +c@150 -c@160", poll=100) == [
        (100, "~SE"),
        (200, "SE"),
    ]


def test_shift_pulls_even_if_it_is_let_go_while_the_key_waits_for_a_chord():
    assert moves("+lshift@1 +a@2 -lshift@30 -a@40", poll=100) == [(100, "~W")]


def test_letting_go_forgets_every_key():
    player = new_player()
    for key in ("lshift", "e", "up"):
        player.press(key, 0)
    player.key_timer.let_go()
    assert player.next_move(500) is None
    player.press("t", 600)
    assert player.next_move(600) == Move.teleport()
