"""The way through the Siege: its story, its losses and its ending."""

import pygame
import pytest

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import all_packs
from warehouse.modes import mode_of
from warehouse.modes.progress import Progress
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home.title import TitleScene
from warehouse.ui.play.start import start
from warehouse.ui.play.story.building import ROOMS
from warehouse.ui.play.story.cutscene import boss_of


@pytest.fixture
def user(user, easy_siege):
    user.resize(320, 180)
    user.app.push(TitleScene(user.app))
    return user


def win(user):
    user.tap("d")
    user.wait(2.5, 0.25)


def lose(user):
    user.tap("space")
    user.wait(2.5, 0.25)


def lose_three_times(user):
    for _ in range(2):
        lose(user)
        assert "Skip this level" not in labels(user)
        user.tap("return")
    lose(user)


def labels(user):
    return [button.label for button in user.scene.menu.buttons]


def stars_drawn(user, monkeypatch):
    names = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "icon", lambda self, name, *place: names.append(name))
        user.scene.draw(user.app.window.canvas)
    return [name for name in names if name.startswith("star")]


def test_the_real_maps_fit_the_story():
    siege = all_packs()["siege"]
    assert [chapter.zone for chapter in siege.chapters] == list(ROOMS)
    for chapter in siege.chapters:
        levels = [built_in(level_id) for level_id in siege.levels_of(chapter)]
        assert [level.zone for level in levels] == [chapter.zone] * len(ROOMS[chapter.zone].stops)
        assert boss_of(levels[-1])


def test_two_keys_lead_from_the_title_to_play(user):
    user.tap("return")
    assert (user.screen, user.scene.chapter.zone) == ("ZoneOpening", "goods-in")
    user.tap("return")
    user.wait(1)
    assert (user.scene.game.level.title, user.scene.game.stage.tick) == ("Easy 01", 0)


@pytest.mark.parametrize(("number", "scene"), [("07", "ZoneOpening"), ("12", "BossEntrance")])
def test_a_scene_comes_after_the_level_before_it_and_not_on_a_retry(user, number, scene):
    start(user.app, mode_of(f"siege/{int(number) - 1:02}", 1))
    if user.screen == "BossEntrance":
        user.click((5, 5))
    win(user)
    user.choose("Next level")
    assert user.screen == scene
    user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=2)
    user.send(pygame.JOYBUTTONUP, instance_id=0, button=2)
    lose(user)
    user.tap("return")
    assert (user.screen, user.scene.game.level.title) == ("LivePlay", f"Easy {number}")
    user.tap("u")
    assert user.screen == "LivePlay"


def test_the_key_that_ends_a_scene_does_not_drive(user):
    user.tap("return")
    user.down("d")
    user.wait(1)
    assert not user.scene.game.has_begun


def test_with_reduced_motion_a_scene_is_one_picture(user):
    user.app.settings.reduced_motion = True
    user.tap("return")
    assert user.scene.is_still


def test_a_skipped_level_earns_nothing_and_play_goes_on_after_it(user, easy_siege):
    user.tap("return", "return")
    lose_three_times(user)
    user.choose("Skip")
    assert (user.scene.game.level.title, user.scene.session.points) == ("Easy 02", 0)
    lose(user)
    assert "Skip this level" not in labels(user)
    user.leave()
    assert user.scene.menu.focused.words == "The Siege, level 2: Easy 02"
    progress = Progress(easy_siege, user.app.profile)
    assert (progress.wins, progress.skipped) == ({}, {"siege/01"})


def test_the_last_level_cannot_be_skipped(user):
    start(user.app, mode_of("siege/30", 1))
    user.tap("return")
    lose_three_times(user)
    assert "Skip this level" not in labels(user)


def test_a_solution_wins_for_two_players_too_and_counts_as_help(user, monkeypatch):
    start(user.app, mode_of("siege/02", 1))
    lose_three_times(user)
    user.choose("Show a solution")
    user.wait(1, 0.25)
    assert user.scene.playback.game.stage.state == "won"
    user.tap("escape", "return")
    win(user)
    assert stars_drawn(user, monkeypatch) == ["star_assisted", "star_assisted", "star_empty"]
    assert user.app.profile.results()["siege/02"].assisted
    user.choose("Next level")
    win(user)
    assert stars_drawn(user, monkeypatch) == ["star", "star", "star_empty"]
    assert mode_of("siege/02", 2).solution.players == 1


def test_the_last_boss_leads_to_the_ending_and_then_home(user):
    start(user.app, mode_of("siege/29", 1))
    win(user)
    user.tap("return", "return")
    win(user)
    points = user.app.scenes[-2].session.points
    user.choose("Clock off")
    user.tap("return")  # Too soon to have seen the figures.
    user.wait(1, 0.25)
    assert {name: value for _, name, value in user.scene.figures()} == {
        "Time": "0:00",
        "Monsters": "3",
        "Pinches": "0",
        "Best multiplier": "x4",
        "Lives lost": "0",
        "Stars": "4 of 90",
        "Score": f"{points:,}",
    }
    user.tap("return")
    assert user.screen == "NameEntry"
    user.tap("return")
    assert user.screen == "TitleScene"
