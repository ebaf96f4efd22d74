"""Editing a level."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warehouse.levels import read_level, write_level
from warehouse.levels.challenge import Challenge
from warehouse.levels.editing.draft import Draft
from warehouse.levels.level import Setup, WavePlan
from warehouse.rules import DIRECTIONS, Cell, Direction

LEVEL = read_level("; mine\nat 0,0: NW 2\nmoves: W .*9\n\nM.$@\n$$..\n....")


@pytest.fixture
def draft():
    return Draft(LEVEL)


def dab(draft, symbol, x, y):
    draft.paint(symbol, Cell(x, y), Cell(x, y))
    draft.end_gesture()


def test_a_stroke_has_no_gaps_and_is_one_step_to_undo(draft):
    draft.paint("#", Cell(0, 2), Cell(3, 2))
    draft.paint("#", Cell(3, 2), Cell(1, 0))
    draft.end_gesture()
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
        (lambda draft: draft.set_header("zone", "vault"), True),
        (lambda draft: draft.set_header("forklift", "dozer"), True),
        (lambda draft: draft.set_header("challenge", Challenge("pinch", 2)), True),
        (lambda draft: draft.set_header("nest_time", 99), False),
        (lambda draft: draft.set_header("waves", (WavePlan("G"),)), False),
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


@pytest.mark.parametrize(
    ("strokes", "shown", "under"),
    [
        ("$~", "$", "~"),
        ("~$", "$", "~"),
        ("~$M>", "M", ">"),
        ("~$.", "~", ""),
        ("~$..", ".", ""),
        ("~$=", "=", ""),
        ("=$", "$", ""),
        ("#/", "/", ""),
        ("~#", "#", ""),
        ("~@", "@", "~"),
        ("=@", "@", ""),
        ("~@=#", "@", "~"),
        ("~@.", "@", ""),
        ("~&.", "~", ""),
    ],
)
def test_floors_lie_under_all_but_walls_and_nothing_starts_in_a_pit(draft, strokes, shown, under):
    for symbol in strokes:
        dab(draft, symbol, 0, 2)
    assert (draft.level.rows[2][0], draft.level.under.get(Cell(0, 2), "")) == (shown, under)


def test_a_floor_slid_under_a_monster_leaves_its_setup(draft):
    dab(draft, "~", 0, 0)
    assert draft.level.setups == LEVEL.setups


def test_one_stroke_erases_one_layer_however_often_it_passes(draft):
    dab(draft, "~", 0, 1)
    draft.paint(".", Cell(1, 1), Cell(0, 1))
    draft.paint(".", Cell(0, 1), Cell(1, 1))
    assert draft.level.rows[1] == "~..."


def test_a_forklift_leaves_its_floor_behind_and_then_the_level_is_format_1_again(draft):
    dab(draft, "~", 3, 0)
    dab(draft, "@", 3, 2)
    assert (draft.level.rows[0], draft.level.under, draft.level.format) == ("M.$~", {}, 2)
    dab(draft, ".", 3, 0)
    assert "format: 1" in write_level(draft.level)


def test_a_slanting_belt_is_unbroken_and_runs_under_boxes(draft):
    draft.paint("<", Cell(0, 1), Cell(1, 2))
    assert (draft.level.under, draft.level.rows[2]) == ({(0, 1): ">", (1, 1): "v"}, ".v..")


WAR = "format: 2\nunder 1,0: /\nwave: 50 G at 3,1\nwave: clear U at 1,0\n\n@$..\n.../"


@pytest.fixture
def war():
    draft = Draft(read_level(WAR))
    draft.told = []
    draft.notify = draft.told.append
    return draft


def test_sliding_carries_floors_and_the_waves_doors(war):
    war.slide(1, 1)
    assert ([plan.door for plan in war.level.waves], war.told) == ([(0, 0), (2, 1)], [])
    assert war.level.under == {(2, 1): "/"}


@pytest.mark.parametrize(
    "lose", [lambda d: dab(d, ".", 3, 1), lambda d: dab(d, "#", 3, 1), lambda d: d.resize(3, 2)]
)
def test_a_wave_that_loses_its_door_takes_any_and_the_author_is_told(war, lose):
    lose(war)
    assert [plan.door for plan in war.level.waves] == [None, (1, 0)]
    assert ["lost its door" in words for words in war.told] == [True]
    war.undo()
    assert war.level == read_level(WAR)


@pytest.mark.parametrize("lose", [lambda d: dab(d, "=", 1, 0), lambda d: d.resize(1, 1)])
def test_the_last_door_stays_while_there_are_waves(war, lose):
    dab(war, ".", 3, 1)
    lose(war)
    assert (len(war.level.doors), len(war.level.waves)) == (1, 2)
    assert "need their last door" in war.told[1]


NUMBERS = st.tuples(*[st.integers(0, 7)] * 4)
EDITS = st.sampled_from(
    [*".#$@&MATOQ^v~=!|/", "resize", "slide", "set_up", "wave", "end_gesture", "undo", "redo"]
)


@given(st.sampled_from([LEVEL, read_level(WAR)]), st.lists(st.tuples(EDITS, NUMBERS), max_size=25))
def test_any_edits_leave_a_level_that_reads_back_and_all_can_be_undone(level, edits):
    draft = Draft(level)
    for edit, (a, b, c, d) in edits:
        width, height = draft.level.width, draft.level.height
        start, end = Cell(a % width, b % height), Cell(c % width, d % height)
        if len(edit) == 1:
            draft.paint(edit, start, end)
        elif edit == "set_up":
            for cell in list(draft.level.cells("MAT"))[:1]:
                draft.set_up(cell, Setup(DIRECTIONS[a], b or None))
        elif edit == "wave":
            for door in draft.level.doors[a:][:1] or draft.level.doors[:1]:
                draft.set_header("waves", (*draft.level.waves, WavePlan("GU", None, door)))
        else:
            getattr(draft, edit)(*{"resize": (a + 1, b + 1), "slide": (a - 4, b - 4)}.get(edit, ()))
        assert read_level(write_level(draft.level)) == draft.level
        assert len(draft.level.waves) >= len(level.waves)
    while draft.can_undo:
        draft.undo()
    assert draft.level == level


@pytest.mark.parametrize(
    "place", [lambda d: dab(d, "Q", 2, 0), lambda d: d.set_header("waves", (WavePlan("Q"),))]
)
def test_the_first_boss_turns_patterns_on_in_the_same_step_and_says_so(war, place):
    place(war)
    assert (war.level.boss_patterns, ["patterns" in words for words in war.told]) == (True, [True])
    war.undo()
    assert war.level == read_level(WAR)


def test_patterns_go_with_the_last_boss(draft):
    dab(draft, "Q", 0, 2)
    dab(draft, ".", 0, 2)
    assert draft.level.format == 1


def test_a_level_that_has_a_boss_keeps_its_own_kind():
    draft = Draft(read_level("format: 2\n@.Q."))
    draft.paint("@", Cell(0, 0), Cell(2, 0))
    draft.paint("@", Cell(2, 0), Cell(3, 0))
    dab(draft, "Q", 0, 0)
    assert (draft.level.rows, draft.level.boss_patterns) == (("Q.Q@",), False)
