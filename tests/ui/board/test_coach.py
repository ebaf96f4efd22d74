"""The coach teaches each thing when it is needed, and never once it is learned."""

from textwrap import wrap

import pytest

from warehouse.profile import Settings
from warehouse.rules import Cause
from warehouse.ui.board.coach import MOST_SECONDS, VETERAN, Coach
from warehouse.ui.board.lessons import LESSONS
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
    assert learned == {"drive", "goal", "exit", "countdown"}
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
        (PATTERNS + "@............L", 60, ("warning", 0, 0)),
        (PATTERNS + "@............L;..............", 70, ("opening",)),
    ],
)
def test_a_lesson_points_at_the_cell_where_it_is_needed(coached, level, ticks, lesson):
    board = coached(level, {each.key for each in LESSONS} - {lesson[0]})
    board.wait(ticks)
    assert teaching(board)[: len(lesson)] == lesson


@pytest.mark.parametrize("place", [0, 8, 16, 85, 93, 170, 178, 186])
def test_the_bubble_keeps_clear_of_the_forklift(coached, place):
    cells = ("." * place + "@").ljust(17 * 11, ".")
    board = coached(";".join(wrap(cells, 17)), set())
    camera, (forklift,) = board.view.camera, board.stage.player_cells()
    bubble = board.canvas.pixels(board.view.coach.bubble).inflate(camera.unit - 2, camera.unit - 2)
    assert teaching(board)
    assert not any(bubble.collidepoint(camera.centre(cell)) for cell in forklift.within(2))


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
    board.wait(60)
    assert teaching(board)[0] == "warning"


def all_but(key):
    return {each.key for each in LESSONS} - {key}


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


@pytest.mark.parametrize("row", ["..#M#", "..#M."])
def test_a_lesson_goes_as_soon_as_it_is_obeyed(coached, row):
    board = coached(f"delay: 999;@$.##;{row}", all_but("corner"))
    assert board.view.coach.lesson.key == "corner"
    board.drive("E")
    board.draw()
    assert board.view.coach.lesson is None
