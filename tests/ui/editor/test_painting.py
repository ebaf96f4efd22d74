"""Painting by mouse, keyboard and gamepad."""

import pygame
import pytest

from warehouse.levels.format.reader import read_file
from warehouse.levels.level import Setup
from warehouse.rules import KINDS, Cell, Direction, Floor, Monster
from warehouse.ui.editor import checking
from warehouse.ui.editor.board import waves_by_door
from warehouse.ui.graphics import art
from warehouse.ui.input import keys

HUGE = "@" + "." * 255 + "\n." * 255


def test_a_quick_drag_leaves_no_gaps_and_is_one_step_to_undo(author):
    author.edit()
    before = author.level
    author.drag((0, 2), (5, 2), (5, 0))
    assert author.level.rows == ("M.$@.$", "$$...$", "$$$$$$")
    author.tap("lctrl+z")
    assert author.level == before
    author.tap("lctrl+lshift+z")
    author.drag((0, 1), (1, 2), button=pygame.BUTTON_RIGHT)
    assert (author.level.rows[1][0], author.level.rows[2]) == (".", "$.$$$$")


def test_a_stroke_ends_when_the_window_loses_focus(author):
    author.edit()
    author.send(pygame.MOUSEBUTTONDOWN, pos=author.pixel(0, 2), button=pygame.BUTTON_LEFT)
    author.send(pygame.WINDOWFOCUSLOST)
    author.send(pygame.MOUSEMOTION, pos=author.pixel(5, 2))
    assert author.level.rows[2] == "$....."


def test_the_keyboard_alone_paints_every_kind(author):
    author.edit("@" + "." * 39)
    symbols = "".join([*KINDS, "&"])
    for symbol in symbols:
        author.type(symbol.lower())
        author.tap("right", "space")
    assert author.level.rows == (f"@{symbols}".ljust(40, "."),)


def test_holding_a_key_paints_or_erases_a_line(author):
    author.edit("@....")
    author.down("space")
    author.tap("lshift+right")
    author.up("space")
    assert author.level.rows == ("@$$$$",)
    author.tap("delete+left", "left")
    assert author.level.rows == ("@$$..",)


def test_a_letter_takes_a_brush_and_does_not_steer(author):
    author.edit()
    author.tap("a")
    author.type("a")
    assert (author.editor.area.cursor, author.editor.area.brush.symbol) == ((3, 0), "A")


def test_the_palette_and_the_buttons_can_be_clicked(author):
    author.edit()
    author.click(next(b for b in author.editor.buttons if b.label == "Wall").rect.center)
    author.drag((5, 2))
    assert author.level.rows[2] == ".....#"
    author.click(next(b for b in author.editor.buttons if b.label == "Undo").rect.center)
    assert author.level.rows[2] == "......"


def test_a_gamepad_paints_sets_up_and_undoes(author):
    author.edit()
    author.type("f")
    author.pad("lb", "lb", "rb")
    author.pad("down", "a", "y", "right", "b", "left", "left", "b")
    assert author.level.rows[1] == "$..M.."
    assert author.level.setups == {Cell(3, 1): Setup(Direction.N)}
    author.pad("start", "right", "right", "a")
    assert author.level.rows[1] == "$$.M.."


def test_a_programmers_new_monster_is_on_the_palette(author, monkeypatch):
    class LazyMonster(Monster):
        """Takes its time."""

        name = "Sloth"

    monkeypatch.setattr(LazyMonster, "symbol", "L")
    monkeypatch.setitem(KINDS, "L", LazyMonster)
    author.edit()
    author.type("l")
    author.tap("right", "space")
    brush = author.editor.area.brush
    assert (brush.name, brush.description, brush.group) == ("Sloth", "Takes its time.", "Monsters")
    assert author.level.rows[0] == "M.$@L."


def test_a_programmers_new_floor_goes_under_an_actor_and_is_saved(author, monkeypatch):
    class Rug(Floor):
        """Does nothing."""

        name = "Rug"

    monkeypatch.setattr(Rug, "symbol", "4", raising=False)
    monkeypatch.setitem(KINDS, "4", Rug)
    author.edit()
    author.type("4")
    author.drag((2, 0), (4, 0))
    author.tap("lctrl+s")
    saved = read_file(author.path).level
    assert (saved.rows[0], saved.under) == ("M.$@4.", {(2, 0): "4", (3, 0): "4"})
    assert author.editor.area.brush.group == "Floors"


@pytest.mark.parametrize(("printed", "key"), [({"w": "Z", "z": "W"}, "w"), ({"z": "Я"}, "z")])
def test_undo_is_on_the_layouts_z_or_else_in_its_usual_place(author, monkeypatch, printed, key):
    author.edit()
    monkeypatch.setattr(keys, "_printed", printed)
    author.tap("right", "space", f"lctrl+{key}")
    assert author.editor.draft.can_redo


@pytest.mark.parametrize(("printed", "symbol"), [("^", "^"), ("~", "~"), ("\u041c", "v")])
def test_a_dead_key_or_another_alphabets_takes_its_brush(author, monkeypatch, printed, symbol):
    author.edit()
    monkeypatch.setattr(keys, "_printed", {"v": printed})
    author.tap("v")
    assert author.editor.area.brush.symbol == symbol


def test_a_dragged_belt_follows_the_pointer_round_a_loop(author):
    author.edit("@...\n....\n....")
    author.type("v")
    author.drag((1, 0), (3, 0), (3, 0), (3, 2), (1, 2), (1, 0))
    assert author.level.rows == ("@>>v", ".^.v", ".^<<")


def test_turning_takes_the_monster_or_else_the_belt_or_else_the_brush(author):
    author.edit("format: 2\nunder 1,0: >\nunder 2,0: <\n@M$.")
    author.type("^")
    author.tap(*["right", "lctrl+r"] * 3, "space")
    assert author.level.setups == {Cell(1, 0): Setup(Direction.S)}
    assert (author.level.under, author.level.rows) == ({(1, 0): ">", (2, 0): "^"}, ("@M$>",))
    author.pad("y")
    assert author.level.rows == ("@M$v",)


def test_holding_the_eraser_still_takes_only_the_top(author):
    author.edit("format: 2\nunder 1,0: ~\n@$")
    author.drag_pixels(author.pixel(1, 0), button=pygame.BUTTON_RIGHT, linger=0.3)
    assert author.level.rows == ("@~",)


def test_a_scrolled_board_shows_its_floors_and_a_gate_held_open_from_afar(author):
    rows = ["@$" + "." * 253 + "/", *["."] * 254, "." * 253 + "$|/"]
    headers = "format: 2\nunder 1,0: !\nunder 253,255: ~\nwave: 30 G\nwave: 40 G\n"
    author.edit(headers + "\n".join(rows))
    board = author.editor.area.board
    author.send(pygame.MOUSEWHEEL, x=99, y=-99)
    assert waves_by_door(author.level) == {(255, 0): [1], (255, 255): [2]}
    assert str(board.stage.floors[253, 255]) == "~"
    assert board.stage.at(Cell(254, 255)) is None


def test_ctrl_and_arrows_resize_and_slide(author):
    author.edit("..@")
    author.tap("lctrl+left", "lctrl+down", "lctrl+lshift+down")
    assert author.level.rows == ("..", ".@")
    author.tap("lctrl+up", "lctrl+up")
    assert author.level.rows == (".@",)
    assert "from 1 to 65,536 cells" in author.app.toasts.waiting[0]


def test_a_huge_stage_scrolls_after_the_cursor(author):
    author.edit(HUGE)
    author.tap(*["lshift+right", "lshift+down"] * 5)
    author.drag((49, 49))
    assert list(author.level.cells("$")) == [(49, 49)]


def test_a_stroke_dragged_out_of_view_scrolls_and_leaves_no_gap(author):
    author.edit(HUGE)
    start = author.pixel(0, 3)
    author.drag_pixels(start, (1200, start[1]), linger=1)
    assert author.level.rows[3].startswith("$" * 35)
    assert set(author.level.rows[3].rstrip(".")) == {"$"}


def test_the_wheel_and_the_scroll_bars_move_the_view(author):
    author.edit(HUGE)
    camera = author.editor.area.board.camera
    author.send(pygame.MOUSEWHEEL, y=-10)
    assert camera.visible().top > 25
    x = camera.view.right + 4
    author.drag_pixels((x, 100), (x, 719))
    assert camera.visible().bottom >= 256
    assert author.editor.draft.is_saved


def test_the_warnings_follow_the_painting(author):
    author.edit("M.$@\n$$..\n....")
    assert author.editor.live_check.warnings == []
    author.drag((1, 0))
    assert author.editor.live_check.warnings == ["the bouncer at 0,0 starts trapped"]
    author.tap("f8")
    assert author.screen == "WarningList"


def test_the_editor_rests_once_the_level_is_inspected(author, monkeypatch):
    author.edit("moves: .*40\n@......\n.......\n.....M.\n.......")
    monkeypatch.setattr(checking, "SLICE", 0)  # One step in each frame.
    author.editor.draft.set_header("title", "Slow")
    author.frame()
    assert not author.editor.is_still
    for _ in range(60):
        author.editor.update(0)
    assert author.editor.is_still
    assert author.editor.live_check.warnings[0] == "there are too few boxes to trap the monsters"


def test_the_editor_shows_a_mimic_for_what_it_is(author, monkeypatch):
    drawn, icon = [], art.icon
    author.edit("@..D")
    monkeypatch.setattr(art, "icon", lambda *both: drawn.append(both) or icon(*both))
    author.app.draw()
    assert (art.icon_of(KINDS["D"]), author.editor.area.board.camera.unit) in drawn


def test_time_stands_still_on_the_board(author):
    author.edit("delay: 1\n@C.\n...")
    canvas, pictures = author.app.window.canvas, set()
    for _ in range(4):
        author.editor.draw(canvas)
        pictures.add(canvas.surface.get_buffer().raw)
    assert len(pictures) == 1
