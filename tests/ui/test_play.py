"""Playing, in real time and by turns."""

import pygame
import pytest

from warehouse import Direction, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.moves import write_moves
from warehouse.levels.packs import HOME
from warehouse.modes import Session, SingleLevelMode
from warehouse.ui.play.pace import HOW_TURNS_GO
from warehouse.ui.play.start import play as play_session
from warehouse.ui.play.start import start
from warehouse.ui.widgets.sidebar import Sidebar

HALL = "@" + "." * 40
TURNS = "turn-based: yes\ntrap-time: 1\ndelay: 99\n"


def play(user, text):
    scene = start(user.app, SingleLevelMode(read_level(text)))
    user.wait(0.05)
    return scene.game


def steps(game):
    return write_moves(turn for turn in game.recording().moves if turn)


def pad(user, kind, number=0, **details):
    user.send(kind, instance_id=number, **details)


@pytest.mark.parametrize("frame", [1 / 144, 1 / 60, 1 / 24, 0.2])
def test_speed_does_not_depend_on_the_frame_rate(user, frame):
    user.resize(160, 90)
    game = play(user, HALL)
    user.tap("space")
    user.wait(2, frame)
    assert game.stage.tick == 20


def test_a_long_stall_does_not_fast_forward(user):
    game = play(user, HALL)
    user.tap("space")
    user.app.frame(30)
    assert game.stage.tick == 2


def test_the_speed_setting_scales_time(user):
    user.app.settings.speed = 50
    game = play(user, HALL)
    user.tap("space")
    user.wait(1)
    assert game.stage.tick == 5


def test_a_key_shows_on_the_very_next_frame(user):
    game = play(user, "...\n.@.\n...")
    user.down("e")
    view, player = user.scene.view, game.stage.players[0]
    shown = view.motion.position(player, game.stage.cell_of(player))
    assert 1.1 < shown.x < 2
    assert game.stage.rows()[0] == "..@"


def test_losing_focus_pauses_and_no_key_sticks(user):
    game = play(user, HALL)
    user.down("kp_6")
    user.send(pygame.WINDOWFOCUSLOST)
    user.wait(1)
    assert (user.screen, game.stage.tick) == ("Pause", 0)
    user.tap("escape")
    user.wait(1)
    assert (game.stage.tick, steps(game)) == (10, "E")


def test_the_pause_menu_gives_the_lives_that_it_hides(user):
    user.app.open_file(user.app, HOME / "siege" / "06.txt")
    [game] = (scene for scene in user.app.scenes if scene.is_game)
    assert game.pause_note().startswith("Lives: 3\nTraps to go: 3\nHer box")


def test_the_pause_menu_of_a_puzzle_gives_only_its_tip(user):
    play(user, TURNS + "tip: Push.\n@$.M")
    assert user.scene.pause_note() == "Push."


@pytest.mark.parametrize("size", [(1, 1), (9, 700), (700, 3)])
def test_a_game_is_drawn_in_a_window_of_any_size(user, size):
    user.app.open_file(user.app, HOME / "siege" / "01.txt")
    user.tap("return")
    user.resize(*size)
    user.app.draw()
    assert user.app.window.canvas.area.contains((0, 0, 1280, 720))


def test_a_paused_game_is_not_redrawn(user, monkeypatch):
    play(user, HALL)
    user.tap("escape")
    draws = []
    monkeypatch.setattr(user.scene, "draw", draws.append)
    user.wait(1)
    assert draws == []
    user.tap("down")
    assert draws


def test_restart_asks_only_when_there_is_something_to_lose(user):
    first = play(user, HALL)
    user.tap("right", "r")
    assert user.scene.game is not first
    user.tap("right")
    user.wait(4, 0.25)
    user.tap("r")
    assert user.screen == "Pause"
    user.tap("r")
    assert user.scene.game.stage.tick == 0


def test_two_players_have_their_own_keys_and_go_in_order_of_arrival(user):
    game = play(user, "players: 2\n@.&\n...")
    user.tap("left", "d")
    assert game.stage.rows()[0] == "@&."
    assert steps(game) == "&W+E"


def test_each_player_keeps_its_own_keys_after_an_undo(user):
    game = play(user, TURNS + "players: 2\n.@...&.")
    user.tap("a", "u", "right")
    assert steps(game) == "&E"


def test_rewind_runs_back_from_a_death_and_marks_the_run(user):
    game = play(user, "lives: 1\ndelay: 5\n@...C")
    user.tap("space")
    user.wait(4.3)
    assert user.screen == "Outcome"
    user.down("u")
    user.wait(0.2)
    user.up("u")
    user.wait(1)
    assert (game.stage.state, user.scene.session.score.are_stars_assisted) == ("playing", True)
    assert game.stage.tick in (8, 9)  # 20, less 5 for the press and 3 for each 0.1 s held.


def test_too_few_boxes_is_noticed_and_rewinding_takes_it_back(user):
    level = built_in("showcase/out-of-boxes")
    scene = start(user.app, SingleLevelMode(level), level.moves)
    assert scene.lacks_boxes
    scene.undo(len(level.moves))
    assert not scene.lacks_boxes


def test_by_turns_time_waits_and_undo_and_redo_work(user):
    game = play(user, TURNS + "@....\n....M")
    user.tap("right", "space", "right")
    user.wait(1)
    assert game.stage.tick == 3
    user.tap("u", "u", "y")
    assert (game.stage.tick, game.stage.rows()[0]) == (2, ".@...")


def test_the_board_knows_who_moves_next(user):
    play(user, "turn-based: yes\nat 2,0: S 1\nat 4,0: S 2\n@.M.M\n.....")
    assert user.scene.view.next_steps == {(2, 0): {Direction.S}}


def test_any_level_can_be_played_by_turns(user):
    user.app.settings.turn_based = True
    game = play(user, HALL)
    user.tap("right")
    user.wait(1)
    assert game.stage.tick == 1


@pytest.mark.parametrize(("banked", "is_told"), [(0, True), (500, False)])
def test_how_turns_go_is_told_only_at_the_first_level_of_a_run(user, monkeypatch, banked, is_told):
    user.app.settings.turn_based, said = True, []
    play(user, HALL)
    user.scene.session.score.banked = banked
    monkeypatch.setattr(Sidebar, "say", lambda _, text, *__: said.append(text))
    user.frame()
    assert (HOW_TURNS_GO in said) == is_told


def test_a_gamepad_drives_pulls_and_pauses_when_pulled_out(user):
    game = play(user, "pull: yes\n$@...\n.....")
    pad(user, pygame.JOYBUTTONDOWN, button=0)
    pad(user, pygame.JOYAXISMOTION, axis=0, value=0.9)
    pad(user, pygame.JOYAXISMOTION, axis=0, value=0.1)
    pad(user, pygame.JOYBUTTONUP, button=0)
    user.wait(0.1)
    pad(user, pygame.JOYHATMOTION, value=(1, -1))
    pad(user, pygame.JOYDEVICEREMOVED)
    assert (steps(game), user.screen) == ("~E SE", "Pause")


def test_a_huge_stage_scrolls_with_the_player(user):
    play(user, "\n".join(["." * 200] * 99 + ["." * 150 + "@"] + ["." * 200] * 100))
    camera = user.scene.view.camera
    assert camera.cell_at(camera.view.center) == (150, 99)
    user.tap("c")
    user.wait(0.2)
    assert camera.cell_at(camera.view.center) == (151, 100)


def test_a_recording_that_cannot_be_written_is_told_and_kept_in_the_profile(user, tmp_path):
    run, path = SingleLevelMode(read_level("@F")), tmp_path / "gone" / "game.txt"
    play_session(user.app, Session(user.app.profile, run, record_to=path))
    user.tap("right")
    user.wait(0.2)
    assert "Cannot record" in user.app.toasts.waiting[0]
    assert read_level(user.app.profile.last_game).simulate().state == "won"


def test_taps_made_while_dead_do_not_spoil_the_undo(user):
    game = play(user, TURNS + "lives: 1\n@.M.")
    user.tap("d", "d", "d", "d", "u")
    assert (game.stage.state, game.stage.rows()) == ("playing", [".@M."])


def test_a_held_shift_still_pulls_after_a_pause(user):
    game = play(user, "pull: yes\n$@..")
    user.down("lshift")
    user.tap("escape", "escape", "d")
    assert game.stage.rows() == [".$@."]


def test_after_the_help_the_game_waits_for_a_key(user):
    game = play(user, HALL)
    user.tap("space", "f1", "escape")
    user.wait(1)
    assert game.stage.tick == 0


def test_asking_for_a_hint_after_the_win_is_not_help(user):
    play(user, TURNS + "@F")
    user.tap("d", "h")
    assert not user.scene.session.score.assisted


def test_a_bite_is_foretold_and_a_hint_takes_a_loss_back(user):
    game = play(user, TURNS + "lives: 1\nat 1,0: W 1\n@F\n..")
    assert user.scene.view.next_steps == {(1, 0): {Direction.W}}
    user.tap("space")
    user.wait(2)
    user.tap("h")
    user.wait(0.2)
    assert (game.stage.tick, write_moves([user.scene.pace.hint.advice.turn])) == (0, "E")


def test_in_a_puzzle_a_bump_is_free_but_gluing_is_a_move(user):
    game = play(user, TURNS + "@%M\n...")
    user.tap("w", "a", "d", "d")
    assert steps(game) == "E"
