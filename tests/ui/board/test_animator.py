"""Motion, stains and points follow the game, forwards and back."""

import pytest

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.profile import Settings
from warehouse.rules import Cause, Cell
from warehouse.ui.board.figures import Figures
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics.canvas import PAGE
from warehouse.ui.graphics.effects import Effects

PINCH = "format: 2;@$G#..M"


def pose(board, reduced_motion=False):
    figures = Figures(
        board.stage,
        Marks(board.canvas.surface, board.view.camera, 0),
        board.view.motion,
        reduced_motion,
    )
    return figures.poses[board.stage.monsters[0]][0]


def test_a_stain_stays_until_its_pinch_is_undone(board):
    board = board(PINCH)
    board.drive("E")
    board.wait(100)
    board.undo(100)
    assert [stain.cell for stain in board.animator.ground.stains] == [(2, 0)]
    board.undo()
    assert not board.animator.ground.stains


def test_tyre_marks_fade(board):
    board = board("@....")
    clean = board.picture(1, 0)
    for _ in range(4):
        board.drive("E")
    board.view.update(1)
    assert board.picture(1, 0) != clean
    board.view.update(3)
    faded = board.picture(1, 0)
    board.animator.ground.tracks.clear()
    assert board.picture(1, 0) == faded


@pytest.mark.parametrize(
    ("reduced_motion", "drives_on", "lost"), [(0, 0, 0.7), (1, 0, 0), (0, 1, 0)]
)
def test_a_pinch_holds_the_picture_unless_motion_is_reduced_or_a_key_follows(
    board, reduced_motion, drives_on, lost
):
    board = board(PINCH, reduced_motion=bool(reduced_motion))
    board.drive("E")
    if drives_on:
        board.drive("W")
    for _ in range(30):
        board.view.update(0.01)
    assert board.view.motion.clock == pytest.approx(3 - lost)


@pytest.fixture
def said(monkeypatch):
    words = []
    monkeypatch.setattr(Effects, "say", lambda _, text, *__: words.append(text))
    return words


def test_points_are_what_was_scored_again_after_an_undo(board, said):
    board = board("format: 2;@$GG#..M")
    board.drive("E")
    board.undo()
    board.drive("E")
    assert said == ["2 at once", f"+{board.stage.score.total}"] * 2


def test_the_last_kill_does_not_claim_the_time_bonus(board, said):
    board("@$S#").drive("E")
    assert said == ["+75"]


def test_a_kill_that_is_worth_nothing_shows_nothing(board, said):
    board = board(PINCH)
    board.stage.monsters[0].points = 0
    board.drive("E")
    assert board.stage.kills
    assert said == []


@pytest.mark.parametrize(("delay", "words"), [(2, ["LIVE TRAP!", "+700"]), (99, ["+100"])])
def test_only_a_trap_on_a_moving_monster_is_cheered(board, said, delay, words):
    level = "@$.M" if delay == 99 else "@$M."
    board = board(f"format: 3;live-traps: yes;heading: E;delay: {delay};{level}")
    board.wait(2)
    board.drive("E")
    board.wait(10)
    assert said == words


def test_points_from_a_corner_float_clear_of_the_forklift(board, monkeypatch):
    places = []
    monkeypatch.setattr(Effects, "say", lambda _, text, at, *__: places.append(at))
    board("format: 2;G.......;.$......;..@.....;........;.......M").drive("NW")
    assert places[0].distance_to((1.5, 1.5)) > 1.5


def test_points_from_the_bottom_row_stay_on_the_board(board, monkeypatch):
    places = []
    monkeypatch.setattr(Effects, "say", lambda _, text, at, *__: places.append(at))
    board("format: 2;M.......;........;@.......;$.......;G.......;G.......").drive("S")
    assert len(places) == 2
    assert places[-1].y + 0.3 < 6


def test_a_wounded_boss_leaps_slowly_enough_to_be_followed(board):
    board = board("format: 3;boss-patterns: yes;@.....L......")
    blob = board.stage.monsters[0]
    blob.die(board.stage, Cause.TRAPPED)
    board.view.show(board.stage.take_events())
    board.view.update(0.5)
    assert blob in board.view.motion.moving
    board.view.update(0.2)
    assert board.seen_at(blob) == (10, 0)


def test_a_boss_leaps_in_an_arc(board):
    board = board("format: 3;boss-patterns: yes;@............L")
    blob = board.stage.monsters[0]
    while not blob.ticks_to_miss:
        board.wait(1)
    board.view.update(0.11)
    assert board.seen_at(blob)[1] < -1


def test_monsters_glide_back_though_one_comes_back_to_life(board):
    board = board("format: 2;delay: 1;at 0,1: E;at 1,1: E;@$G#;MM..")
    board.drive("E")
    board.view.update(1)
    seen = [board.seen_at(monster) for monster in board.stage.monsters]
    board.undo()
    assert [board.seen_at(monster) for monster in board.stage.monsters] == [(2, 0), *seen]
    assert seen != [(0, 1), (1, 1)]


def test_monsters_glide_back_though_one_is_unhatched(board):
    board = board("format: 2;nest-time: 16;at 3,0: E;O.#M" + "." * 20 + "#@;##" + "#" * 24)
    while len(board.stage.monsters) < 3:
        board.wait(1)
    board.view.update(1)
    seen = board.seen_at(board.stage.monsters[1])
    board.undo(6)
    bouncer = board.stage.monsters[1]
    assert board.seen_at(bouncer) == seen != board.stage.cell_of(bouncer)


def test_a_load_keeps_pace_with_its_belt(board):
    board = board("format: 2;under 0,0: >;$>>.@")
    box = board.stage.at(Cell(0, 0))
    board.wait(5)
    for _ in range(5):
        assert board.seen_at(box)[0] == pytest.approx(1 - board.view.motion.belt_lag)
        board.view.update(0.1)
    assert board.seen_at(box) == (1, 0)


def test_a_gate_slides_open(board):
    board = board("format: 2;@!...#|#")
    pictures = [board.picture(6, 0)]
    board.drive("E")
    for _ in range(3):
        board.view.update(0.1)
        pictures.append(board.picture(6, 0))
    assert len(set(pictures)) == 3
    assert pictures[2] == pictures[3]


def test_a_pit_gets_a_lip_when_its_neighbour_is_filled(board):
    filled, lone = (
        board("format: 2;@$===", reduced_motion=True),
        board("format: 2;.@.==", reduced_motion=True),
    )
    before = filled.picture(3, 0)
    filled.drive("E")
    filled.view.update(2)
    assert before != filled.picture(3, 0) == lone.picture(3, 0)


def test_a_gremlin_crouches_before_its_step_and_eyes_the_forklift(board):
    board = board("format: 2;@.....G")
    board.wait(3)
    assert pose(board).stretch > -0.05
    board.wait(4)
    assert pose(board).stretch < -0.09
    assert pose(board).gaze == (-1, 0)
    assert pose(board, reduced_motion=True).stretch == 0


def test_a_nest_swells_until_it_hatches(board):
    board, swells = board("format: 2;O.#@"), []
    while len(board.stage.monsters) == 1:
        swells.append(pose(board).swell)
        board.wait(1)
    assert swells == sorted(swells)
    assert swells[-1] > 0.15
    assert pose(board).swell == 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_demo_of_format_2_is_drawn_forwards_and_back(board, reduced_motion):
    canvas = board("@").canvas
    levels = [built_in(level_id) for level_id in level_ids("showcase")]
    demos = [level for level in levels if level.format > 1]
    assert len(demos) > 10
    for level in demos:
        playback = Playback(level, Settings(reduced_motion=reduced_motion))
        while not playback.has_ended:
            playback.view.draw(canvas, PAGE)
            playback.update(0.7)
        while playback.game.turns:
            playback.step_back(23)
            playback.view.draw(canvas, PAGE)
        assert not playback.view.animator.ground.stains
