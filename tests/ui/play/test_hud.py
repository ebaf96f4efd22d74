"""What the sidebar shows."""

from itertools import product

import pytest

from warehouse import read_level
from warehouse.levels.catalog import built_in
from warehouse.modes import SingleLevelMode
from warehouse.rules import Cause, Cell, Direction, Monster
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import hud
from warehouse.ui.play.hud import boss_lives, empty_floor_news, monster_icons, wave_news
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start
from warehouse.ui.widgets.sidebar import Sidebar


def spy(monkeypatch, owner, method):
    calls = []
    monkeypatch.setattr(owner, method, lambda self, *arguments: calls.append(arguments))
    return calls


def test_every_monster_of_the_last_level_is_counted():
    stage = built_in("campaign/30").build()
    assert sum(many for _, many in monster_icons(stage)) == len(stage.monsters) == 14


@pytest.mark.parametrize(("header", "moves"), [("boss-patterns: yes", False), ("", True)])
def test_gremlins_that_need_not_be_killed_do_not_move_the_sidebar(user, header, moves):
    ends = set()
    for row in ("@...Q.", "@.G.Q."):
        level, side = read_level(f"format: 3\n{header}\n{row}"), Sidebar(user.app.window.canvas)
        hud.show_stage(side, level, level.build(), 0)
        ends.add(side.y)
    assert len(ends) == 1 + moves


@pytest.mark.parametrize("kinds", [7, 8, 14, 15, 25])
def test_every_kind_has_its_own_place_in_the_sidebar(user, monkeypatch, kinds):
    level = read_level("@" + "." * kinds)
    stage = level.build()
    for x in range(1, kinds + 1):
        kind = type(f"Kind{kinds}x{x}", (Monster,), {})
        stage.add(kind(Direction.N, 5), Cell(x, 0))
    names = {art.icon_of(type(monster)) for monster in stage.monsters}
    side = Sidebar(user.app.window.canvas)
    icons = spy(monkeypatch, Canvas, "icon")
    hud.show_stage(side, level, stage, 0)
    places = {at for name, at, _ in icons if name in names}
    assert len(places) == kinds
    assert all(side.left < x < side.left + side.width and y < side.y for x, y in places)


def test_a_level_with_no_title_is_called_untitled(user, monkeypatch):
    headings = spy(monkeypatch, Sidebar, "heading")
    level = read_level("moves: E\n@F")
    start(user.app, SingleLevelMode(level, "Test play"))
    user.app.draw()
    user.app.push(ReplayScene(user.app, level))
    user.app.draw()
    assert headings == [("Test play", "Untitled level"), ("Replay", "Untitled level")]


def played(text):
    level = read_level(f"format: 2\n{text}")
    return level, level.simulate()


@pytest.mark.parametrize(
    ("waves", "news"),
    [
        ("wave: 300 G", "1 wave to come, in 30 s"),
        ("wave: 300 G\nwave: 95 GG", "2 waves to come, in 10 s"),
        ("turn-based: yes\nwave: 21 G", "1 wave to come, in 21 moves"),
        ("wave: clear G", "1 wave to come, once clear"),
        ("wave: clear G\nmoves: E", "1 wave to come, in 2 s"),
        ("wave: clear G\nmoves: E .*20", "No more waves"),
    ],
)
def test_the_next_wave_is_told(waves, news):
    assert wave_news(*played(f"{waves}\n@F..../"))[0] == news


@pytest.mark.parametrize(
    ("text", "news"),
    [
        ("wave: 300 G\n@./", "Get ready..."),
        ("wave: 300 G\nmoves: E\n@F/", "Get ready..."),
        ("moves: E\n@F", "All clear"),
        ("@.", "Free play"),
    ],
)
def test_an_empty_floor_is_clear_only_when_no_wave_is_to_come(text, news):
    assert empty_floor_news(played(text)[1])[0] == news


def test_the_blobs_halves_share_one_life_bar():
    _, stage = played("@...L...")
    stage.monsters[0].die(stage, Cause.TRAPPED)
    assert list(boss_lives(stage).values()) == [(2, 3)]


@pytest.mark.parametrize(
    ("text", "prospect"),
    [
        ("challenge: pinch 2\n@$GG#", "OPEN"),
        ("challenge: pinch 2\nmoves: E\n@$GG#", "HELD"),
        ("challenge: unhurt\n@M", "HELD"),
        ("challenge: unhurt\nmoves: E\n@M", "LOST"),
    ],
)
def test_a_challenge_is_open_held_or_lost(text, prospect):
    assert hud.challenge_prospect(*played(text)).name == prospect


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("room", [0, 40, 100, 200])
def test_a_crowded_sidebar_keeps_teleport_and_wait(user, monkeypatch, room, large_text):
    user.app.settings.large_text, keys = large_text, Sidebar.keys

    def crowded(side, entries):
        side.y = side.canvas.area.bottom - room
        keys(side, entries)

    monkeypatch.setattr(Sidebar, "keys", crowded)
    scene = start(user.app, SingleLevelMode(read_level("turn-based: yes\npull: yes\n@..M")))
    user.frame()
    side = scene.side
    places = product(range(side.left, side.left + side.width, 20), range(500, 720, 10))
    assert {"t", "space"} <= {side.key_at(place) for place in places}


@pytest.mark.parametrize(("keys", "is_broken"), [("d", True), ("u", False), ("", False)])
def test_only_a_bite_breaks_the_multiplier(user, keys, is_broken):
    user.resize(320, 180)
    scene = start(user.app, SingleLevelMode(read_level("format: 2\ndelay: 999\n...@FM.")))
    user.tap("d")
    user.wait(0.2)
    assert scene.multiplier.streak.multiplier == 2
    user.tap(*keys)
    user.wait(0.25 if keys else 8, 0.25)
    assert (scene.multiplier.streak.multiplier, scene.multiplier.is_broken) == (1, is_broken)


def test_the_result_lists_what_the_multiplier_added(user):
    user.resize(320, 180)
    start(user.app, SingleLevelMode(read_level("format: 2\ndelay: 99\n@$GG#")))
    user.tap("d")
    user.wait(1.5, 0.25)
    *parts, (_, total) = user.scene.tally_rows()
    assert ("Multipliers", 50) in parts
    assert sum(points for _, points in parts) == total


def test_a_met_challenge_and_a_broken_streak_each_sound_once(user, monkeypatch):
    user.resize(320, 180)
    sounds = []
    monkeypatch.setattr(user.app.speaker, "play", lambda name, *_, **__: sounds.append(name))
    level = read_level("format: 2\nchallenge: pinch 2\ndelay: 99\n@$GG#\nM....")
    start(user.app, SingleLevelMode(level))
    for key in "dz":
        user.tap(key)
        user.wait(0.5, 0.25)
    assert (sounds.count("challenge"), sounds.count("streak_broken")) == (1, 1)
