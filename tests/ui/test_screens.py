"""Menus, modes, scores and settings."""

import pygame
import pytest

from tests.ui.tour import tour
from warehouse import Direction, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.modes import Session, mode_of
from warehouse.profile import Profile
from warehouse.rules import KINDS
from warehouse.ui.graphics import art
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import play, start
from warehouse.ui.widgets.menu import Choice
from warehouse.ui.widgets.page import MenuScene

KEYS = dict(zip(Direction, ["w", "e", "d", "c", "x", "z", "a", "q"], strict=True))


@pytest.fixture
def user(user):
    user.resize(640, 360)
    user.app.push(TitleScene(user.app))
    return user


def type_in_the_solution(user):
    for turn in user.scene.game.level.moves:
        user.tap(KEYS[turn[0].direction] if turn else "space")
    user.wait(2, 0.25)


def finish(user, moves):
    for turn in moves:
        user.scene.show(user.scene.game.step(turn))
    user.wait(2, 0.25)


def reached_by_keys(scene):
    """Return the buttons that arrows can bring the focus to, from where it is."""
    reached = [scene.menu.focused]
    for button in reached:
        for key in ("up", "down", "left", "right"):
            scene.menu.focused = button
            if not (isinstance(button, Choice) and key in ("left", "right")):
                scene.menu.steer(key)
            if scene.menu.focused not in reached:
                reached.append(scene.menu.focused)
    scene.menu.focused = reached[0]
    return reached


def test_the_arrows_reach_every_button_of_every_screen(user):
    for name in tour(user):
        if isinstance(user.scene, MenuScene):
            assert set(reached_by_keys(user.scene)) == set(user.scene.menu.buttons), name


def test_each_item_of_the_front_door_opens_something_that_escape_leaves(user):
    def try_each(buttons):
        home = user.scene
        for label in [button.label for button in buttons]:
            user.choose(label)
            assert user.scene is not home, label
            user.tap("escape")
            if user.screen == "Pause":
                user.leave()
            elif user.screen == "CommandMenu":
                user.choose("Exit")
            assert (user.scene, home.menu.focused.label) == (home, label)

    user.app.profile.last_game = "@F"
    first, *others, way_out = user.scene.menu.buttons
    assert (first.label, len(others), way_out.label) == ("Play", 11, "Exit")
    try_each(others)
    for page in ("Extras", "Two players"):
        user.choose(page)
        try_each(user.scene.menu.buttons[:-1])
        user.tap("escape")
    user.tap("escape", "return")
    assert user.app.scenes == []


def test_menus_work_by_mouse_and_by_gamepad(user):
    user.click(next(b for b in user.scene.menu.buttons if b.label == "Settings").rect.center)
    speed = user.scene.menu.focused.rect
    user.click((speed.right - 20, speed.centery))
    assert user.app.settings.speed == 110
    for button in (13, 13, 1):  # Left, left, back.
        user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
        user.send(pygame.JOYBUTTONUP, instance_id=0, button=button)
    assert (user.screen, Profile.open().settings.speed) == ("TitleScene", 90)


def test_a_win_keeps_its_stars_its_replay_and_its_score(user):
    user.choose("Puzzles")
    user.tap("return")
    type_in_the_solution(user)
    user.leave()
    assert [score.name for score in Profile.open().top_ten("puzzles")] == ["Driver"]
    assert Profile.open().results()["puzzles/01"].stars == 3
    user.focus("1")
    user.tap("v")
    user.wait(4, 0.25)
    assert user.scene.playback.game.stage.state == "won"


def test_the_title_continues_at_the_level_after_a_win(user, easy_siege):
    user.tap("return", "return")
    finish(user, built_in("siege/01").moves)
    user.leave()
    assert user.scene.menu.focused.words.startswith("The Siege: Level 2 of 30")
    start(user.app, mode_of("siege/02", 1))
    user.wait(0.1)
    assert user.scene.session.points > 0, (
        "choosing that very level continues the run, with no question"
    )


def test_the_bonus_round_after_level_five_can_be_skipped(user):
    start(user.app, mode_of("campaign/05", 1))
    finish(user, built_in("campaign/05").moves)
    user.choose("Next level")
    user.choose("Skip")
    assert user.scene.game.level == built_in("campaign/06")
    assert len(user.app.scenes) == 2


@pytest.mark.parametrize("prizes", [1, 0])
def test_the_first_prize_of_a_bonus_round_is_a_life(user, monkeypatch, prizes):
    monkeypatch.setattr("warehouse.ui.play.scene.offer_bonus", lambda app, n, then: then(prizes))
    start(user.app, mode_of("campaign/10", 1))
    finish(user, built_in("campaign/10").moves)
    user.choose("Next level")
    assert user.scene.game.stage.players[0].lives == built_in("campaign/11").lives + prizes


def test_the_last_level_has_no_next(user):
    start(user.app, mode_of(level_ids("campaign")[-1], 1))
    finish(user, user.scene.game.level.moves)
    assert user.scene.menu.focused.label == "Play it again"


def test_the_name_can_be_changed_and_every_mode_has_a_table(user):
    user.choose("High scores")
    user.choose("Name: Driver")
    user.type("Ann")
    user.tap("return", "escape")
    assert Profile.open().settings.name == "Ann"
    user.choose("High scores")
    assert {"Endless", "Overtime", "Daily run"} <= {tab.label for tab in user.scene.tabs}


def test_a_replay_pauses_steps_and_changes_speed(user):
    start(user.app, mode_of("campaign/01", 1))
    user.tap("right")
    user.wait(3, 0.25)
    user.tap("escape")
    user.leave()
    user.choose("Saved games")
    user.choose("Last game")
    playback = user.scene.playback
    user.tap("right", "right", "right", "left")
    user.wait(1)
    assert playback.game.stage.tick == 2
    user.tap("up", "space")
    user.wait(0.5)
    assert playback.game.stage.tick in (12, 13)


def test_a_demo_can_be_taken_over_where_it_stands(user):
    user.choose("Showcase")
    user.wait(2, 0.25)
    rows = user.scene.playback.game.stage.rows()
    user.tap("return")
    assert user.scene.game.stage.rows() == rows != list(user.scene.game.level.rows)


def test_a_dropped_file_is_played_or_explained(user, tmp_path):
    (tmp_path / "bad.txt").write_text("@?")
    (tmp_path / "good.txt").write_text("@F")
    user.send(pygame.DROPFILE, file=str(tmp_path / "bad.txt"))
    assert "bad.txt, line 1: unknown symbol" in user.scene.message
    user.send(pygame.DROPFILE, file=str(tmp_path / "good.txt"))
    assert user.scene.game.level.rows == ("@F",)


def test_every_kind_has_an_icon_of_its_own(user):
    names = [*map(art.icon_of, KINDS.values()), *art.SEAT_ICONS]
    assert (
        len({pygame.image.tobytes(art.icon(name, 24), "RGBA") for name in names}) == len(KINDS) + 2
    )


@pytest.mark.parametrize("choice", ["Next level", "Play it again"])
def test_a_win_is_not_lost_by_closing_the_window_at_the_bonus_or_on_a_retry(user, choice):
    scene = start(user.app, mode_of("campaign/05", 1))
    finish(user, built_in("campaign/05").moves)
    points = scene.session.points
    user.choose(choice)
    user.send(pygame.QUIT)
    assert [score.points for score in Profile.open().top_ten("campaign")] == [points]


def test_the_next_level_leaves_a_recorded_win_alone(user, tmp_path):
    mode = mode_of("campaign/01", 1)
    play(user.app, Session(user.app.profile, mode, record_to=tmp_path / "win.txt"))
    finish(user, built_in("campaign/01").moves)
    user.choose("Next level")
    user.tap("d")
    user.send(pygame.QUIT)
    assert read_level((tmp_path / "win.txt").read_text()).simulate().state == "won"


def test_the_last_game_outlasts_a_look_at_a_demo_and_can_be_saved_as_a_file(user, home):
    start(user.app, mode_of("campaign/01", 1))
    user.tap("d", "escape")
    user.leave()
    user.choose("Showcase")
    user.wait(1, 0.25)
    user.tap("return", "escape")
    user.leave()
    user.tap("escape")
    user.choose("Saved games")
    user.choose("Last game")
    user.tap("f2")
    (saved,) = (home / "replays").iterdir()
    assert read_level(saved.read_text()).rows == built_in("campaign/01").rows
