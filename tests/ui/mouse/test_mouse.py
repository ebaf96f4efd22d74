"""Playing with the mouse."""

import pygame
import pytest

from tests.ui.test_play import HALL, play, steps
from warehouse import Cell, read_level
from warehouse.gameplay.playthrough import Playthrough
from warehouse.ui.mouse.driver import RISKY, MouseDriver
from warehouse.ui.mouse.ground import Ground
from warehouse.ui.mouse.orders import NO_WAY, TAKEN

TURNS = "turn-based: yes\n"


@pytest.fixture(autouse=True)
def small_window(request):
    if "user" in request.fixturenames:
        request.getfixturevalue("user").resize(320, 180)


def drive(text, goal, margin=0):
    """Click a cell, with no window. Return the game, and why the mouse gave up if it did."""
    game, problems = Playthrough(read_level("format: 2\n" + text)), []
    mouse = MouseDriver(game, margin, problems.append)
    mouse.start(Cell(*goal), pulling=False, now=0)
    mouse.is_dragging, now = False, 0
    while mouse.order:
        if (move := mouse.next_move(now := now + 200)) or margin:
            game.step((move,) if move else ())
    return game, "".join(problems)


def pixel_of(user, cell):
    return tuple(map(int, user.scene.view.camera.centre(cell)))


def click(user, cell, button=pygame.BUTTON_LEFT):
    user.click(user.app.window.canvas.to_page(pixel_of(user, cell)), button)


@pytest.mark.parametrize(
    ("text", "goal", "after", "problem"),
    [
        ("@$..\n.$$.\n....", (2, 0), ".$@.\n.$$.\n....", ""),
        ("@=.\n...", (2, 0), ".=@\n...", ""),
        ("@.$.", (3, 0), "@.$.", NO_WAY),
        ("@..$.", (3, 0), "..@$.", ""),
        ("@#$.\n.#.#\n...#", (2, 0), ".#$.\n.#@#\n...#", ""),
        ("..$.\n....\n@...", (2, 0), ".@$.\n....\n....", ""),
        ("@.$$", (3, 0), "@.$$", NO_WAY),
        ("@..D.", (3, 0), "..@D.", ""),
        ("@..M.", (3, 0), "@..M.", TAKEN),
        ("@..#.", (3, 0), "@..#.", NO_WAY),
        ("@$$.", (1, 0), ".@$$", ""),
        ("@M.", (1, 0), "@M.", "It cannot safely go that way."),
        ("@!|.", (3, 0), "@!|.", NO_WAY),
        ("@.<<<<..", (7, 0), "..<<<<.@", ""),
        ("delay: 999\n@......\n...B...", (6, 0), "@......\n...B...", NO_WAY),
        ("delay: 999\n@..B", (1, 0), ".@.B", ""),
    ],
)
def test_a_click_drives_round_things_or_says_why_not(text, goal, after, problem):
    game, said = drive(text, goal)
    assert ("\n".join(game.stage.rows()), said) == (after, problem)


@pytest.mark.parametrize(("row", "is_open"), [("@!|.", True), ("@!.|.", False)])
def test_a_gate_that_the_forklift_holds_open_counts_only_beside_the_plate(row, is_open):
    stage = drive(row, (1, 0))[0].stage
    assert bool(Ground(stage, stage.players[0], 0).way_to(Cell(len(row) - 1, 0), 0)) is is_open


@pytest.mark.parametrize("margin", [0, 4])
@pytest.mark.parametrize("delay", [1, 2, 3, 6])
def test_a_drive_keeps_clear_of_a_monster_that_crosses_it(delay, margin):
    rows = [".....M....."] + ["." * 11] * 2 + ["@" + "." * 10] + ["." * 11] * 3
    game, _ = drive(f"heading: S\ndelay: {delay}\n" + "\n".join(rows), (10, 3), margin)
    assert (game.stage.lives, game.stage.player_cells()) == (3, [(10, 3)])


def test_the_way_that_is_shown_is_the_one_that_is_driven_and_recorded(user):
    game = play(user, TURNS + "@$..\n.$$.\n....")
    user.send(pygame.MOUSEMOTION, pos=pixel_of(user, (2, 0)))
    assert user.scene.steering.mouse.preview.way == [(0, 1), (1, 2), (2, 2), (3, 1), (2, 0)]
    click(user, (2, 0))
    user.wait(1, 0.1)
    assert steps(game) == "S SE E NE NW"


def test_a_dangerous_step_takes_a_second_click_that_is_no_double_click(user):
    game = play(user, TURNS + "heading: W\ndelay: 1\n@.M")
    click(user, (1, 0))
    click(user, (1, 0))
    assert (user.scene.warning, game.stage.tick) == (RISKY, 0)
    user.wait(0.5, 0.25)
    click(user, (1, 0))
    assert steps(game) == "E"


def test_the_mouse_is_as_quick_as_a_held_key_and_a_key_takes_over(user):
    by_key = play(user, HALL)
    user.down("kp_6")
    user.app.frame(1 / 60)
    user.wait(1)
    user.up("kp_6")
    by_mouse = play(user, HALL)
    click(user, (20, 0))
    user.wait(1)
    user.tap("j")
    user.wait(0.5)
    assert by_mouse.stage.rows() == by_key.stage.rows() != [HALL]


@pytest.mark.parametrize(
    ("button", "to", "after"),
    [(pygame.BUTTON_LEFT, 6, ".....@$."), (pygame.BUTTON_RIGHT, 2, ".@$.....")],
)
def test_a_drag_pushes_or_pulls_a_box_as_far_as_the_pointer(user, button, to, after):
    game = play(user, TURNS + "pull: yes\n...@$...")
    user.send(pygame.MOUSEBUTTONDOWN, pos=pixel_of(user, (4, 0)), button=button)
    user.send(pygame.MOUSEMOTION, pos=pixel_of(user, (to, 0)))
    user.wait(1, 0.1)
    assert game.stage.rows() == [after]


def test_the_mouse_alone_waits_teleports_undoes_restarts_and_pauses(user):
    def press(key):
        places = (pygame.Vector2(x, y) for y in range(715, 500, -10) for x in range(990, 1280, 30))
        user.click(next(at for at in places if user.scene.side.key_at(at) == key))

    game = play(user, TURNS + "teleports: 1\n@........")
    click(user, (0, 0))
    press("t")
    assert (game.stage.tick, game.stage.players[0].teleports) == (2, 0)
    press("u")
    assert game.stage.tick == 1
    press("r")
    assert user.scene.game.stage.tick == 0
    click(user, (3, 0), pygame.BUTTON_RIGHT)
    assert user.screen == "Pause"
