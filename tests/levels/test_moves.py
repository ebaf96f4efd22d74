"""The words for moves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warehouse.levels.moves import MOST_TICKS, read_moves, write_moves
from warehouse.rules import DIRECTIONS, Direction, Move


def moves_of(seat):
    steps = st.builds(Move, st.sampled_from(DIRECTIONS), st.booleans(), st.just(seat))
    return steps | st.just(Move.teleport(seat=seat))


TURNS = st.lists(moves_of(0) | moves_of(1), max_size=2, unique_by=lambda m: m.seat).map(tuple)


@pytest.mark.parametrize(
    ("word", "turn"),
    [
        (".", ()),
        ("NE", (Move(Direction.NE),)),
        ("~W", (Move(Direction.W, pulling=True),)),
        ("T", (Move.teleport(),)),
        ("&T", (Move.teleport(seat=1),)),
        ("&~S+E", (Move(Direction.S, pulling=True, seat=1), Move(Direction.E))),
    ],
)
def test_each_word_is_one_tick(word, turn):
    assert read_moves(word) == read_moves(word.lower()) == (turn,)
    assert write_moves([turn] * 3) == f"{word}*3"


def test_commas_and_spaces_are_forgiven():
    assert write_moves(read_moves(" n,N , . * 02,\te ")) == "N*2 .*2 E"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("EN", "'EN' is not a move"),
        ("~T", "'~T' is not a move"),
        ("N+", "'' is not a move"),
        ("*3", "'' is not a move"),
        ("N*", "needs a count of 1 or more"),
        ("N*0", "needs a count of 1 or more"),
        ("N*-2", "needs a count of 1 or more"),
        ("N+S", "moves one player twice"),
        ("N+&N+&S", "moves one player twice"),
        (f"N .*{MOST_TICKS}", "limit of 1,000,000 ticks"),
        (".*" + "9" * 5000, "limit of 1,000,000 ticks"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_word_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_moves(text)


@given(st.lists(TURNS, max_size=20).map(tuple))
def test_what_is_written_reads_back(turns):
    assert read_moves(write_moves(turns)) == turns
