"""Editing a level."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warehouse.levels import read_level, write_level
from warehouse.levels.draft import Draft
from warehouse.levels.level import Setup
from warehouse.rules import DIRECTIONS, Cell, Direction

LEVEL = read_level("; mine\nat 0,0: NW 2\nmoves: W .*9\n\nM.$@\n$$..\n....")


@pytest.fixture
def draft():
    return Draft(LEVEL)


def dab(draft, symbol, x, y):
    draft.paint(symbol, Cell(x, y), Cell(x, y))
    draft.settle()


def test_a_stroke_has_no_gaps_and_is_one_step_to_undo(draft):
    draft.paint("#", Cell(0, 2), Cell(3, 2))
    draft.paint("#", Cell(3, 2), Cell(1, 0))
    draft.settle()
    assert draft.level.rows == ("M#$@", "$$#.", "####")
    draft.undo()
    assert (draft.level, draft.can_undo, draft.is_saved) == (LEVEL, False, True)
    draft.redo()
    assert (draft.level.rows[2], draft.can_redo, draft.is_saved) == ("####", False, False)


def test_a_new_change_ends_redo_but_painting_what_is_there_does_not(draft):
    dab(draft, "#", 0, 2)
    draft.undo()
    dab(draft, "M", 0, 0)
    assert (draft.level, draft.can_redo) == (LEVEL, True)
    dab(draft, "%", 0, 2)
    assert not draft.can_redo


@pytest.mark.parametrize("symbol", ".#M&")
def test_the_first_player_cannot_be_painted_over(draft, symbol):
    dab(draft, symbol, 3, 0)
    assert draft.level == LEVEL


def test_a_dragged_player_harms_nothing_on_its_way(draft):
    draft.paint("@", Cell(0, 0), Cell(0, 0))
    draft.paint("@", Cell(0, 0), Cell(0, 2))
    assert (draft.level.rows, draft.level.setups) == (("M.$.", "$$..", "@..."), LEVEL.setups)


def test_the_second_player_comes_and_goes_with_its_start(draft):
    dab(draft, "&", 0, 2)
    dab(draft, "&", 1, 2)
    assert (draft.level.rows[2], draft.level.players) == (".&..", 2)
    dab(draft, "@", 1, 2)
    assert (draft.level.rows[2], draft.level.players) == (".@..", 1)


def test_a_monster_takes_its_setup_with_it(draft):
    draft.slide(-1, 1)
    assert draft.level.rows == ("....", ".$@M", "$..$")
    assert draft.level.setups == {Cell(3, 1): Setup(Direction.NW, 2)}
    dab(draft, "C", 3, 1)
    assert draft.level.setups == {}


def test_shrinking_keeps_the_player_and_growing_straight_back_loses_nothing(draft):
    draft.resize(2, 1)
    assert draft.level.rows == ("M@",)
    draft.resize(5, 3)
    assert draft.level.rows == ("M.$@.", "$$...", ".....")


@pytest.mark.parametrize("size", [(0, 3), (3, 0), (257, 256)])
def test_a_size_past_the_limits_is_refused(draft, size):
    with pytest.raises(ValueError, match="from 1 to 65,536 cells"):
        draft.resize(*size)
    assert draft.level == LEVEL


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        (lambda draft: draft.set_header("title", "New"), True),
        (lambda draft: draft.set_header("tip", "New"), True),
        (lambda draft: draft.set_header("par", 9), True),
        (lambda draft: draft.set_header("turn_based", True), True),
        (lambda draft: draft.set_header("seed", 9), False),
        (lambda draft: draft.set_header("trap_time", 9), False),
        (lambda draft: draft.set_up(Cell(0, 0), Setup()), False),
        (lambda draft: draft.resize(5, 3), False),
        (lambda draft: dab(draft, "#", 3, 2), False),
    ],
)
def test_the_stored_win_goes_when_play_changes_and_undo_brings_it_back(draft, change, is_kept):
    change(draft)
    assert draft.level.moves == (LEVEL.moves if is_kept else ())
    draft.undo()
    assert draft.level == LEVEL


def test_stepping_a_value_there_and_back_changes_nothing(draft):
    draft.set_header("lives", 4)
    draft.set_header("lives", 3)
    assert (draft.level, draft.can_undo) == (LEVEL, False)


def test_undo_comes_back_to_what_was_saved(draft):
    draft.set_header("lives", 4)
    draft.mark_saved()
    draft.set_header("lives", 5)
    draft.undo()
    assert (draft.level.lives, draft.is_saved) == (4, True)


NUMBERS = st.tuples(*[st.integers(0, 7)] * 4)
EDITS = st.sampled_from([*".$@&MAT", "resize", "slide", "set_up", "settle", "undo", "redo"])


@given(st.lists(st.tuples(EDITS, NUMBERS), max_size=25))
def test_any_edits_leave_a_level_that_reads_back_and_all_can_be_undone(edits):
    draft = Draft(LEVEL)
    for edit, (a, b, c, d) in edits:
        width, height = draft.level.width, draft.level.height
        start, end = Cell(a % width, b % height), Cell(c % width, d % height)
        if len(edit) == 1:
            draft.paint(edit, start, end)
        elif edit == "set_up":
            for cell in list(draft.level.cells("MAT"))[:1]:
                draft.set_up(cell, Setup(DIRECTIONS[a], b or None))
        else:
            getattr(draft, edit)(*{"resize": (a + 1, b + 1), "slide": (a - 4, b - 4)}.get(edit, ()))
        assert read_level(write_level(draft.level)) == draft.level
    while draft.can_undo:
        draft.undo()
    assert draft.level == LEVEL
