"""What the sidebar shows."""

import pytest

from warehouse import read_level
from warehouse.levels.catalog import built_in
from warehouse.modes import level_run
from warehouse.rules import Cell, Direction, Monster
from warehouse.ui.graphics import art
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play import hud
from warehouse.ui.play.monster_cards import monster_icons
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
    start(user.app, level_run(level, "Test play"))
    user.app.draw()
    user.app.push(ReplayScene(user.app, level))
    user.app.draw()
    assert headings == [("Test play", "Untitled level"), ("Replay", "Untitled level")]
