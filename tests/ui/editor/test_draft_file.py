"""Saving, opening and leaving, with nothing lost."""

import pygame
import pytest

from warehouse.levels.format.reader import read_file
from warehouse.ui.editor import open_editor
from warehouse.ui.graphics.canvas import Canvas

SCRIBBLE = ("right", "space")


def test_saving_keeps_comments_and_unknown_headers(author):
    author.edit()
    author.tap(*SCRIBBLE, "lctrl+s")
    assert author.path.read_text().startswith("; my comment\nAuthor: Me\n")
    assert read_file(author.path).level.rows[0] == "M.$@$."
    author.send(pygame.QUIT)
    assert author.app.scenes == []


def test_a_new_level_asks_for_a_name_and_joins_the_workshop(author):
    author.edit(None)
    author.tap(*SCRIBBLE, "lctrl+s")
    author.answer("Aisle 1.5")
    [path] = author.app.profile.own_levels()
    assert (path.name, read_file(path).level) == ("Aisle 1.5.txt", author.level)


def test_with_no_profile_folder_a_new_level_goes_in_the_working_one(author, tmp_path, monkeypatch):
    monkeypatch.setattr(type(author.app.profile), "levels_folder", None)
    monkeypatch.chdir(tmp_path)
    author.edit(None)
    author.tap("lctrl+s")
    assert str(tmp_path) in author.scene.message
    author.answer("here")
    assert read_file(tmp_path / "here.txt").level == author.level


def test_an_unfit_name_is_refused(author):
    author.edit(None)
    author.tap("lctrl+s")
    author.answer("what?")
    assert (author.screen, author.app.profile.own_levels()) == ("Prompt", [])


def test_a_path_that_does_not_exist_yet_is_a_new_level(user, tmp_path):
    open_editor(user.app, path := tmp_path / "new" / "level.txt")
    user.tap("lctrl+s")
    assert read_file(path).level == user.scene.draft.level


def test_an_unreadable_file_is_a_message(author):
    author.edit("M.$@\n.?")
    assert author.screen == "Dialog"
    assert author.scene.message.startswith("mine.txt, line 2: unknown symbol '?'")


def test_save_as_asks_before_replacing_another_file(author):
    (other := author.path.with_name("other.txt")).write_text("precious")
    author.edit()
    author.tap("lctrl+lshift+s")
    author.answer("other")
    author.tap("return")  # The button in focus does no harm.
    assert other.read_text() == "precious"
    author.answer("other")
    author.choose("Replace it")
    assert (read_file(other).level, author.editor.draft_file.path) == (author.level, other)


def test_saving_asks_if_another_program_has_changed_the_file(author):
    author.edit()
    author.path.write_text("@ ; newer")
    author.tap(*SCRIBBLE, "lctrl+s")
    assert "changed by another program" in author.scene.message
    assert author.path.read_text() == "@ ; newer"


def test_a_failed_save_says_why_and_does_not_leave(author):
    author.edit()
    author.tap(*SCRIBBLE, "lctrl+lshift+s")
    author.answer(str(author.path / "inside a file"))
    assert (author.scene.title, author.editor.draft.is_saved) == ("Cannot save", False)
    author.choose("Cancel")
    author.path.unlink()
    author.path.mkdir()
    author.tap("lctrl+q", "return")
    assert author.scene.title == "Cannot save"
    author.choose("Save it elsewhere")
    author.answer("rescued")
    assert read_file(author.path.with_name("rescued.txt")).level == author.level
    assert author.app.scenes == []


@pytest.mark.parametrize("keys", [(), ("f5",), ("f5", "escape"), ("f2", "return"), ("lctrl+q",)])
def test_closing_the_window_asks_first_whatever_is_on_top(author, keys):
    author.edit()
    author.tap(*SCRIBBLE, *keys)
    author.send(pygame.QUIT)
    author.choose("Cancel")
    assert author.app.scenes == [author.editor]
    author.send(pygame.QUIT)
    author.choose("Save")
    assert (author.app.scenes, read_file(author.path).level) == ([], author.level)


def test_leaving_without_saving_leaves_the_file_alone(author):
    author.edit()
    before = author.path.read_text()
    author.tap(*SCRIBBLE, "escape")
    author.choose("Exit")
    author.choose("Don't save")
    assert (author.app.scenes, author.path.read_text()) == ([], before)


def test_a_dropped_file_opens_once_the_work_is_safe(author):
    (other := author.path.with_name("other.txt")).write_text("@C")
    author.edit()
    author.tap(*SCRIBBLE)
    author.send(pygame.DROPFILE, file=str(other))
    author.choose("Save")
    assert read_file(author.path).level == author.level
    assert [scene.draft.level.rows for scene in author.app.scenes] == [("@C",)]


def test_a_dropped_folder_is_a_message_and_the_work_stays(author, tmp_path):
    author.edit()
    author.tap(*SCRIBBLE)
    author.send(pygame.DROPFILE, file=str(tmp_path))
    assert "this is a folder" in author.scene.message
    author.tap("return")
    assert (author.app.scenes, author.level.rows[0]) == ([author.editor], "M.$@$.")


def test_a_huge_file_is_opened_and_saved_behind_a_sign(author, monkeypatch):
    signs, text = [], Canvas.text

    def note_signs(canvas, words, *place, **room):
        signs.extend({words} & {"Opening...", "Saving..."})
        return text(canvas, words, *place, **room)

    monkeypatch.setattr(Canvas, "text", note_signs)
    author.edit("moves: " + "E W " * 30_000 + "\n@.#M")
    author.editor.draft.set_header("title", "Long")
    author.tap("lctrl+s")
    assert (signs, author.app.scenes) == (["Opening...", "Saving..."], [author.editor])
    assert read_file(author.path).level == author.level
