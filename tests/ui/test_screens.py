"""Menus, modes, scores and settings."""

import pygame
import pytest

from warehouse import Direction, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.modes import run_of
from warehouse.profile import Profile
from warehouse.rules import KINDS
from warehouse.ui.graphics import art
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import start
from warehouse.ui.shell.scene import Scene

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


def screens(base=Scene):
    """Return the names of all scenes, but for those that are only bases for others."""
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("warehouse.")]
    found = {name for kind in kinds for name in {kind.__name__, *screens(kind)}}
    return found - {
        "MenuScene",
        "Page",
        "TabbedPage",
        "SidebarScene",
        "GameScene",
        "PlayScene",
        "DockPlay",
        "Cutscene",
    }


def test_every_screen_can_be_walked_by_keyboard_alone(user, monkeypatch, easy_siege):
    seen, push = {user.screen}, user.app.push

    def push_and_draw(scene):
        push(scene)
        user.app.draw()
        seen.add(user.screen)

    monkeypatch.setattr(user.app, "push", push_and_draw)
    user.tap("return", "return", "escape")
    user.leave()
    user.choose("Map")
    user.tap(*["right"] * 18, "return")
    user.tap("space", "escape")
    user.leave()
    user.tap(*["left"] * 11, "return", "return", "d")
    user.wait(2.5, 0.25)
    user.choose("Clock off")
    user.wait(2, 0.25)
    user.tap("return", "return", "escape")
    for label in ("Levels", "How to play", "High scores", "Settings"):
        user.choose(label)
        user.tap(*["tab"] * 7, "escape")
    user.choose("Settings")
    user.tap("tab", "down", "return", "escape", "escape")
    user.choose("Puzzles")
    user.tap("return")
    type_in_the_solution(user)
    user.choose("Watch")
    user.tap("escape")
    user.leave()
    user.tap("return", "escape")
    user.choose("Endless")
    user.choose("Type a seed")
    user.tap("escape")
    user.choose("Showcase")
    user.tap("right", "left", "r", "return", "escape")
    user.leave()
    user.tap("escape")
    user.choose("Settings")
    for label in ("Turn-based play", "Loading Dock cheats"):
        user.choose(label)
    user.tap("escape")
    user.choose("Loading Dock")
    user.tap("return", "n")
    user.wait(2, 0.25)
    user.leave()
    user.choose("Levels")
    user.choose("5")
    type_in_the_solution(user)
    user.tap("return", "return", "n")
    user.wait(2, 0.25)
    user.tap("return", "escape")
    user.leave()
    user.tap("return", "escape")
    user.choose("Editor")
    user.tap("f1", "escape", "f2", "escape", "right")
    user.type("m")
    user.tap("space", "return", "escape")
    user.wait(1)
    user.tap("f4", "escape", "down", "f3", "space", "f3")  # The first F3 asks for a door.
    user.choose("Add")
    user.tap("escape", "escape")
    user.tap("f8", "escape", "f6", "escape", "escape")
    user.leave()
    user.choose("Don't save")
    need_special_files = {"LoadingDialog", "SavingDialog", "RescueOffer"}
    assert seen == screens() - need_special_files
    user.choose("Quit")
    assert user.app.scenes == []


def test_menus_work_by_mouse_and_by_gamepad(user):
    user.click(next(b for b in user.scene.menu.buttons if b.label == "Settings").rect.center)
    speed = user.scene.menu.focused.rect
    user.click((speed.right - 20, speed.centery))
    assert user.app.settings.speed == 110
    for button in (12, 13, 1):  # Down, left, back.
        user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
        user.send(pygame.JOYBUTTONUP, instance_id=0, button=button)
    assert (user.screen, Profile.open().settings.chord_wait) == ("TitleScene", 50)


def test_a_rebound_key_drives_and_a_clash_is_refused(user):
    user.choose("Settings")
    user.tap("tab")
    user.choose("Up-left")
    user.tap("up")
    assert "already player 2's up" in user.scene.message
    user.tap("r")
    assert "kept for restart" in user.scene.message
    user.tap("i", "escape")
    assert Profile.open().settings.keys == {"q": "i"}
    user.choose("Classic")
    user.tap("q", "i")
    assert [move.direction for move in user.scene.game.recording().moves[0]] == [Direction.NW]


def test_a_win_keeps_its_stars_its_replay_and_a_named_score(user):
    user.choose("Puzzles")
    user.tap("return")
    type_in_the_solution(user)
    user.leave()
    user.type("007")
    user.tap("return")
    assert [score.name for score in Profile.open().top_ten("puzzles")] == ["007"]
    assert Profile.open().results()["puzzles/01"].stars == 3
    user.focus("1")
    user.tap("v")
    user.wait(4, 0.25)
    assert user.scene.playback.game.stage.state == "won"


def test_a_campaign_score_adds_up_and_survives_closing_the_window(user):
    user.choose("Levels")
    user.tap("return")
    finish(user, built_in("campaign/01").moves)
    points = user.app.scenes[-2].points
    user.choose("Next level")
    user.tap("r")
    assert user.scene.game.level.title == built_in("campaign/02").title
    user.send(pygame.QUIT)
    assert [score.points for score in Profile.open().top_ten("campaign")] == [points]


def test_the_title_continues_at_the_first_level_not_yet_won(user, easy_siege):
    user.tap("return", "return")
    finish(user, built_in("siege/01").moves)
    user.leave()
    user.tap("return")
    assert user.scene.menu.focused.label == "Continue: level 2"


def test_the_bonus_round_after_level_five_can_be_skipped(user):
    start(user.app, run_of("campaign/05", 1))
    finish(user, built_in("campaign/05").moves)
    user.choose("Next level")
    user.choose("Skip")
    assert user.scene.game.level == built_in("campaign/06")
    assert len(user.app.scenes) == 2


@pytest.mark.parametrize(("won", "extra"), [(True, 1), (False, 0)])
def test_a_won_bonus_round_earns_a_life(user, monkeypatch, won, extra):
    monkeypatch.setattr("warehouse.ui.play.ways_on.offer_bonus", lambda app, n, then: then(won))
    start(user.app, run_of("campaign/10", 1))
    finish(user, built_in("campaign/10").moves)
    user.choose("Next level")
    assert user.scene.game.stage.players[0].lives == built_in("campaign/11").lives + extra


def test_the_last_level_has_no_next(user):
    start(user.app, run_of(level_ids("campaign")[-1], 1))
    finish(user, user.scene.game.level.moves)
    assert user.scene.menu.focused.label == "Play it again"


def test_a_typed_seed_deals_the_same_endless_run(user):
    user.choose("Endless")
    user.choose("Type a seed")
    user.type("x")
    user.tap("return")
    assert "not a whole number" in user.scene.message
    user.tap("backspace")
    user.type("42")
    user.tap("return")
    assert user.scene.game.level == built_in("endless/1", 42)


def test_a_replay_pauses_steps_and_changes_speed(user):
    start(user.app, run_of("campaign/01", 1))
    user.tap("right")
    user.wait(3, 0.25)
    user.tap("escape")
    user.leave()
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


def test_the_players_own_levels_are_in_the_picker(user, home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.txt").write_text("@F")
    user.choose("Levels")
    user.tap("tab", "tab")
    user.choose("mine")
    assert (user.scene.game.level.rows, user.scene.game.level.title) == (("@F",), "mine")


def test_every_kind_has_an_icon_of_its_own(user):
    names = [*map(art.icon_of, KINDS.values()), *art.SEAT_ICONS]
    assert (
        len({pygame.image.tostring(art.icon(name, 24), "RGBA") for name in names}) == len(KINDS) + 2
    )


@pytest.mark.parametrize("choice", ["Next level", "Play it again"])
def test_a_win_is_not_lost_by_closing_the_window_at_the_bonus_or_on_a_retry(user, choice):
    scene = start(user.app, run_of("campaign/05", 1))
    finish(user, built_in("campaign/05").moves)
    points = scene.points
    user.choose(choice)
    user.send(pygame.QUIT)
    assert [score.points for score in Profile.open().top_ten("campaign")] == [points]


def test_the_next_level_leaves_a_recorded_win_alone(user, tmp_path):
    start(user.app, run_of("campaign/01", 1), record_to=tmp_path / "win.txt")
    finish(user, built_in("campaign/01").moves)
    user.choose("Next level")
    user.tap("d")
    user.send(pygame.QUIT)
    assert read_level((tmp_path / "win.txt").read_text()).simulate().state == "won"


def test_the_last_game_outlasts_a_look_at_a_demo_and_can_be_saved_as_a_file(user, home):
    start(user.app, run_of("campaign/01", 1))
    user.tap("d", "escape")
    user.leave()
    user.choose("Showcase")
    user.wait(1, 0.25)
    user.tap("return", "escape")
    user.leave()
    user.tap("escape")
    user.choose("Last game")
    user.tap("f2")
    (saved,) = (home / "replays").iterdir()
    assert read_level(saved.read_text()).rows == built_in("campaign/01").rows
