"""The coach teaches each thing when it is needed, and never once it is learned."""

from textwrap import wrap

import pytest

from warehouse.profile import Settings
from warehouse.rules import Cause
from warehouse.ui.board.coach import MOST_SECONDS, VETERAN, Coach
from warehouse.ui.board.lessons import LESSONS
from warehouse.ui.graphics.canvas import PAGE
from warehouse.ui.input.controls import Controls

PATTERNS = "format: 3;boss-patterns: yes;lives: 99;"
FIRST_TRAP = "delay: 999;@......$..M"


@pytest.fixture
def coached(board):
    def make(text, learned):
        shown = board(text)
        shown.view.coach = Coach(learned, learned.add, Controls(Settings()))
        shown.draw()
        return shown

    return make


def teaching(board):
    board.view.update(3)
    board.draw()
    coach = board.view.coach
    return coach.lesson and (coach.lesson.key, *coach.cell)


def test_a_first_level_is_taught_one_step_at_a_time_and_only_once(coached):
    learned = set()
    board = coached(FIRST_TRAP + "#M.", learned)
    seen = [teaching(board)]
    for _ in range(8):
        board.drive("E")
        seen.append(teaching(board))
    assert list(dict.fromkeys(seen)) == [
        ("drive", 0, 0), ("drive", 1, 0), ("goal", 10, 0), ("exit", 9, 0), ("countdown", 10, 0)
    ]  # fmt: skip
    board.wait(10)
    assert learned == {"drive", "goal", "countdown"}
    assert teaching(coached(FIRST_TRAP, learned)) is None


@pytest.mark.parametrize(
    ("level", "ticks", "lesson"),
    [
        ("#.M;@#.", 0, ("diagonal", 0, 1)),
        ("@....;.$...;...#.;..#M#", 0, ("diagonal", 0, 0)),
        ("@...#.;...#M#", 0, ("corner", 3, 0)),
        ("format: 2;@..$G#", 0, ("pinch", 2, 0)),
        ("@.%...M", 0, ("glue", 2, 0)),
        ("@..C", 0, ("hunter", 3, 0)),
        (".@C", 0, ("bite", 1, 0)),
        ("@.C", 0, ("teleport", 0, 0)),
        (PATTERNS + "@............L", 35, ("warning", 0, 0)),
        (PATTERNS + "@............L;..............", 45, ("opening",)),
    ],
)
def test_a_lesson_points_at_the_cell_where_it_is_needed(coached, level, ticks, lesson):
    board = coached(level, {each.key for each in LESSONS} - {lesson[0]})
    board.wait(ticks)
    assert teaching(board)[: len(lesson)] == lesson


def room(width, height, place):
    return ";".join(wrap(("." * place + "@").ljust(width * height, "."), width))


@pytest.mark.parametrize("place", [0, 8, 16, 93, 170, 186])
def test_the_bubble_keeps_off_a_board_that_has_room_above_it(coached, place):
    board = coached(room(21, 9, place), set())
    bubble = board.view.coach.bubble
    assert PAGE.contains(bubble)
    assert not board.canvas.pixels(bubble).colliderect(board.view.camera.view)


@pytest.mark.parametrize("place", [0, 10, 190, 210, 399])
def test_on_a_tall_board_the_bubble_keeps_far_from_its_cell(coached, place):
    board = coached(room(20, 20, place), set())
    coach, camera = board.view.coach, board.view.camera
    gap = board.canvas.pixels(coach.bubble).centery - camera.centre(coach.cell).y
    assert abs(gap) > 7 * camera.unit


def test_on_a_tall_board_the_bubble_spares_a_monster_at_the_top(coached):
    board = coached("M" + room(20, 20, 300)[1:], set())
    assert board.view.coach.bubble.bottom == PAGE.bottom


def test_the_bubble_makes_way_for_a_forklift_that_drives_under_it(coached):
    board = coached("M" + room(11, 11, 99)[1:], all_but("drive"))
    assert board.view.coach.bubble.bottom == PAGE.bottom
    board.drive("S")
    board.draw()
    assert board.view.coach.bubble.top == PAGE.top


def test_the_bubble_holds_still_while_its_monster_moves(coached):
    board = coached("@....C..........", all_but("hunter"))
    coach = board.view.coach
    bubble, cell = coach.bubble, coach.cell
    board.wait(10)
    board.draw()
    assert coach.cell != cell
    assert coach.bubble == bubble


@pytest.mark.parametrize(("players", "keys"), [(1, 4), (2, 0)])
def test_keys_are_shown_only_to_a_lone_player(coached, players, keys):
    board = coached(f"players: {players};@.&.M", set())
    assert (teaching(board)[0], len(board.view.coach.keys)) == ("drive", keys)


def test_a_skill_that_a_player_shows_unasked_is_never_taught(coached):
    board = coached("@....;.....;.....;....M", learned := set())
    for way in ("SE", "NW", "SE"):
        board.drive(way)
    assert {"drive", "diagonal"} <= learned


def test_advice_that_is_ignored_stops_but_only_while_the_game_runs(coached):
    board = coached("@.%.#M.", learned := {each.key for each in LESSONS} - {"glue"})
    board.view.update(10 * MOST_SECONDS)
    assert teaching(board)
    for _ in range(MOST_SECONDS + 2):
        board.wait(10)
        board.draw()
    assert "glue" in learned
    assert teaching(board) is None


def test_a_veteran_is_taught_only_what_is_new(coached):
    assert teaching(coached(FIRST_TRAP, {VETERAN})) is None
    board = coached(PATTERNS + "@............L", {VETERAN})
    board.wait(35)
    assert teaching(board)[0] == "warning"


def all_but(key):
    return {each.key for each in LESSONS} - {key}


def test_a_hunter_on_the_far_side_of_a_box_corners_nobody(coached):
    assert teaching(coached(".@$C.", all_but("teleport"))) is None


def test_a_glued_hunter_corners_nobody(coached):
    board = coached("@%.C", all_but("teleport"))
    board.drive("E")
    board.drive("E")
    assert board.stage.monsters[0].stuck_to
    assert teaching(board) is None


def test_a_boss_that_only_reels_from_a_wound_gives_no_opening(coached):
    board = coached(PATTERNS + "@......L..", all_but("opening"))
    board.stage.monsters[0].die(board.stage, Cause.TRAPPED)
    board.view.show(board.stage.take_events())
    assert board.stage.monsters[0].ticks_to_miss
    assert teaching(board) is None


def test_a_lesson_that_is_obeyed_stays_to_be_read_but_points_at_nothing(coached):
    board = coached("delay: 999;@$.##;..#M#", all_but("corner"))
    board.drive("E")
    board.draw()
    assert (board.view.coach.lesson.key, board.view.coach.cell) == ("corner", None)
    assert teaching(board) is None


def test_one_escape_from_a_bite_is_one_proof_however_far_it_goes(coached):
    board = coached("....@C", learned := all_but("bite"))
    for _ in range(3):
        board.drive("W")
        board.draw()
    assert "bite" not in learned


@pytest.mark.parametrize(
    ("level", "key"),
    [
        ("@..L", "hunter"),
        ("@..L", "goal"),
        ("@.$L", "countdown"),
        ("@...L", "exit"),
        ("@.L", "teleport"),
    ],
)
def test_what_is_true_only_of_plain_monsters_is_not_said_of_a_boss(coached, level, key):
    for symbol, is_taught in (("C", True), ("L", False)):
        board = coached(PATTERNS + level.replace("L", symbol), all_but(key))
        board.wait(1)
        assert bool(teaching(board)) == is_taught
