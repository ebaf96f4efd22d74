"""A programmer's own classes in the editor."""

import pytest

import warehouse
from warehouse.levels.format.reader import read_file
from warehouse.rules import KINDS, Cell, Direction
from warehouse.ui.editor.files import RescueCopy
from warehouse.ui.graphics import art


@pytest.fixture(autouse=True)
def kinds():
    before = dict(KINDS.maps[0])

    class Clumsy(warehouse.Monster):
        """Cannot even be made."""

        symbol, name = "1", "Clumsy"

        def __init__(self, heading, delay):
            raise RuntimeError("oops")

    class Crate(warehouse.Box):
        """A box of another sort."""

        symbol, name = "2", "Crate"

    class Chute(warehouse.Belt):
        """A belt of another sort."""

        symbol, name, direction = "3", "Chute", Direction.E

    class Chief(warehouse.BossMonster):
        """A boss of another sort."""

        symbol, name = "4", "Chief"

    yield
    KINDS.maps[0].clear()
    KINDS.update(before)


def test_each_is_in_its_group_and_is_painted_drawn_and_saved(author, monkeypatch):
    author.edit("@....")
    groups = []
    for x, symbol in enumerate("1234", 1):
        author.type(symbol)
        author.drag((x, 0))
        groups.append(author.editor.area.brush.group)
    author.tap("lctrl+s")
    assert groups == ["Monsters", "Basics", "Floors", "Bosses"]
    assert read_file(author.path).level.rows == ("@1234",)
    drawn, icon = set(), art.icon
    monkeypatch.setattr(art, "icon", lambda *both: drawn.add(both) or icon(*both))
    author.app.draw()
    unit = author.editor.area.board.camera.unit
    assert {(art.icon_of(KINDS[symbol]), unit) for symbol in "1234"} <= drawn


def test_an_own_belt_does_not_take_the_place_of_the_games(author):
    author.edit("@...\n....")
    author.editor.draft.paint("^", Cell(1, 0), Cell(3, 0))
    author.editor.draft.paint("3", Cell(3, 1), Cell(1, 1))
    assert author.level.rows == ("@>>>", ".333")


def test_a_fault_is_a_warning_and_the_work_goes_on(author):
    author.edit("@...")
    author.type("1")
    author.drag((2, 0))
    author.tap("return", "right", "escape")
    author.wait(2.5, 0.25)
    [fault] = author.editor.live_check.warnings
    assert "Clumsy.__init__, test_own_kinds.py line" in fault
    [copy] = RescueCopy.all_of(author.app.profile)
    assert copy.read()[0] == author.level
    author.tap("delete")
    assert author.level.rows == ("@...",)
    assert fault not in author.editor.live_check.warnings


@pytest.mark.parametrize("key", ["f5", "f6"])
def test_a_fault_in_a_test_play_or_the_autopilot_leads_back_to_the_work(author, key):
    author.edit("@.1.")
    author.tap("right", "space", key)
    author.wait(0.5)
    assert "oops" in author.scene.message
    author.tap("return")
    author.wait(0.5)
    assert (author.app.scenes, author.level.rows) == ([author.editor], ("@$1.",))
