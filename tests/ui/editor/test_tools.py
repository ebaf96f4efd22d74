"""Shapes, selections and the clipboard."""

import pygame
import pytest

from warehouse.levels import read_level
from warehouse.ui import sdl

BARE = "@....\n.....\n.....\n....."
SHARED = "title: Ice\nupgrades: horn\n\n#####\n>@$M#\n~~~.#"


@pytest.mark.parametrize(
    ("tool", "symbol", "rows"),
    [
        ("2", "$", ("@....", ".$...", "..$..", "...$.")),
        ("3", "^", ("@....", ".>>v.", ".^.v.", ".^<<.")),
        ("4", "#", ("@....", ".###.", ".###.", ".###.")),
    ],
)
def test_a_shape_is_shown_first_and_is_one_step_by_keys_or_mouse(author, tool, symbol, rows):
    author.edit(BARE)
    author.type(symbol)
    author.tap(f"lctrl+{tool}", "right+down", "space", "right+down", "right+down")
    assert (author.editor.area.tool.preview.rows, author.editor.draft.is_saved) == (rows, True)
    author.tap("space")
    assert author.level.rows == rows
    author.tap("lctrl+z")
    assert author.editor.draft.is_saved
    author.drag((1, 1), (4, 0), (3, 3))
    assert author.level.rows == rows


def test_escape_gives_up_a_shape_and_fill_stops_at_a_diagonal(author):
    author.edit("@.#.\n.#..\n#...")
    author.tap("lctrl+4", "space", "right", "escape", "lctrl+5", "space")
    assert (author.screen, author.level.rows) == ("EditorScene", ("@$#.", ".#..", "#..."))
    author.drag((3, 0))
    assert author.level.rows == ("@$#$", ".#$$", "#$$$")


def test_a_selection_is_dragged_and_turned_and_follows_undo(author):
    author.edit("format: 2\n@>...\n...#.")
    author.tap("lctrl+6")
    author.drag((0, 0), (1, 0))
    author.drag((0, 0), (2, 1))
    assert author.level.rows == (".....", "..@>.")
    author.tap("lctrl+r", "lctrl+z", "lctrl+z", "lctrl+lshift+f")
    assert author.level.rows == ("<@...", "...#.")
    author.tap("delete")
    assert author.level.rows == (".@...", "...#.")


def test_a_selection_that_is_turned_off_the_stage_says_so_and_comes_back(author):
    author.edit("@$%#.\n.....")
    author.tap("lctrl+6")
    author.drag((0, 0), (3, 0))
    author.tap("lctrl+r")
    assert "Not all of it fits" in author.app.toasts.waiting[0]
    author.tap("lctrl+r")
    assert author.level.rows[0] == "#%$@."


def test_keys_alone_cut_turn_and_paste_with_one_start_for_each_seat(author):
    author.edit("@&M..\n.....\n.....")
    author.tap("lctrl+6", "space", "right", "right", "space", "lctrl+x", "right+down", "lctrl+v")
    assert (author.level.rows[0], author.level.players) == ("@....", 1)
    author.tap("lctrl+r", "space")
    assert (author.level.rows, author.level.players) == (("...@.", "...&.", "...M."), 2)


def test_a_level_goes_through_the_clipboard_and_a_bad_paste_changes_nothing(author):
    author.edit(SHARED)
    shared = author.level
    author.tap("lctrl+c", "lctrl+n")
    assert read_level(sdl.clipboard_text()) == shared
    author.editor = author.scene
    author.tap("lctrl+v")
    assert author.level == shared
    sdl.copy_text("See this!\n```\n@.\n.?\n```")
    author.tap("lctrl+z", "lctrl+v")
    assert "line 4: unknown symbol '?'" in author.scene.message
    assert author.editor.draft.is_saved


def test_the_right_button_cancels_a_paste_and_a_brush_ends_selecting(author):
    author.edit("@$...")
    author.tap("lctrl+6", "right", "space", "space", "lctrl+c", "lctrl+v")
    author.drag((3, 0), button=pygame.BUTTON_RIGHT)
    author.type("#")
    author.drag((4, 0))
    assert author.level.rows == ("@$..#",)


def test_no_command_has_a_key_that_macos_keeps_for_the_window(author):
    author.edit()
    chords = {command.chord for command in author.editor.commands.values()}
    assert "ctrl+F" in chords
    assert chords.isdisjoint({"ctrl+H", "ctrl+M", "ctrl+W"})
