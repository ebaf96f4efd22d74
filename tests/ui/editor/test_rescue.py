"""Unsaved work outlives the editor, and is offered back."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from warehouse.levels.format.reader import read_file
from warehouse.profile import Profile
from warehouse.ui.editor import files, offer_rescues, open_editor
from warehouse.ui.editor.files import RescueCopy

SCRIBBLE, SCRIBBLED = ("right", "space"), "M.$@$."
OTHER_PROCESS = """
import sys
from pathlib import Path
from tests.user import User
from warehouse.ui.editor import open_editor
user = User()
open_editor(user.app, Path(sys.argv[1]))
user.tap("right", "space")
user.wait(3, frame=0.25)
print("ready", flush=True)
sys.stdin.read()
"""


def copies(author):
    return [copy.path for copy in RescueCopy.all_of(author.app.profile)]


def abandon(author, *text):
    """Scribble in an editor, which then closes without asking, as it does on a signal."""
    author.edit(*text)
    author.tap(*SCRIBBLE)
    author.app.pop()


def test_a_running_editor_keeps_its_copy_and_a_killed_one_gives_it_up(author):
    author.path.write_text("; my comment\nM.$@..")
    command = [sys.executable, "-c", OTHER_PROCESS, author.path]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], text=True, **pipes) as other:
        assert "ready\n" in other.stdout
        offer_rescues(author.app)
        assert (author.app.scenes, len(copies(author))) == ([], 1)
        other.kill()
    offer_rescues(author.app)
    assert '"mine.txt" has changes' in author.scene.message
    author.choose("Open it")
    author.tap("lctrl+s")
    level = read_file(author.path).level
    assert (level.rows, level.notes) == ((SCRIBBLED,), ("; my comment",))
    assert list((author.app.profile.folder / "rescue").iterdir()) == []


def test_opening_the_editor_offers_the_work_which_stays_safe_until_saved(author):
    abandon(author, None)
    for _ in range(2):
        open_editor(author.app)
        author.choose("Open it")
        [editor] = author.app.scenes
        assert (editor.draft.level, editor.draft.is_saved) == (author.level, False)
        assert (editor.draft_file.path, len(copies(author))) == (None, 1)
        author.app.pop()


@pytest.mark.parametrize(
    "keys", [["escape"], ["down", "return"], ["up", "return", "return", "escape"]]
)
def test_declining_keeps_the_copy_and_opens_what_was_asked_for(author, keys):
    abandon(author)
    open_editor(author.app, author.path)
    author.tap(*keys)
    assert (author.scene.draft.is_saved, len(copies(author))) == (True, 1)


def test_several_copies_are_offered_newest_first(author):
    for name in ("old", "new"):
        author.path = author.path.with_name(name)
        abandon(author)
        [newest] = copies(author)
        os.utime(newest, (len(name), 1e9 + (name == "new")))
        newest.rename(newest.with_suffix(".aside"))
    for path in newest.parent.glob("*.aside"):
        path.rename(path.with_suffix(".txt"))
    offer_rescues(author.app)
    assert '"new"' in author.scene.message
    author.choose("Delete it")
    author.choose("Delete it")
    assert ('"old"' in author.scene.message, len(copies(author))) == (True, 1)


@pytest.mark.parametrize(
    "keys", [["lctrl+s"], ["lctrl+z"], ["lctrl+q", "down", "return"], ["lctrl+n", "down", "return"]]
)
def test_saving_undoing_or_not_saving_clears_the_copy(author, keys):
    author.edit()
    author.tap(*SCRIBBLE)
    author.editor.autosave()
    assert len(copies(author)) == 1
    author.tap(*keys)
    while author.app.scenes:
        author.app.pop()
    assert copies(author) == []


def test_undoing_past_a_save_is_unsaved_work_again(author):
    author.edit()
    author.tap(*SCRIBBLE, "lctrl+s", "lctrl+z")
    author.editor.autosave()
    assert read_file(*copies(author)).level.rows == author.level.rows


def test_rescued_work_asks_before_replacing_a_file_that_has_changed_since(author):
    abandon(author)
    author.path.write_text("@ ; newer")
    offer_rescues(author.app)
    author.tap("return", "lctrl+s")
    assert "changed by another program" in author.scene.message


@pytest.mark.parametrize("content", [b"", b"\0\1\2", b"M.$@\n.?"])
def test_a_damaged_copy_is_named_and_kept(author, content):
    abandon(author)
    [path] = copies(author)
    path.write_bytes(content)
    offer_rescues(author.app)
    assert str(path) in author.scene.message
    author.tap("return")
    assert (author.app.scenes, path.read_bytes()) == ([], content)


@pytest.mark.parametrize("note", ["{", "[]", '{"file": 3, "stamp": 4}', "[" * 5000], ids=len)
def test_a_damaged_first_line_costs_only_the_name(author, note):
    abandon(author)
    copies(author)[0].write_text(f"; A rescue copy of {note}\n@M")
    offer_rescues(author.app)
    author.choose("Open it")
    assert (author.scene.draft.level.rows, author.scene.draft_file.path) == (("@M",), None)


def test_with_no_data_folder_the_copy_is_a_temporary_file(author, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "gettempdir", lambda: tmp_path)
    monkeypatch.setattr(author.app, "profile", Profile(None))
    abandon(author)
    offer_rescues(author.app)
    author.choose("Open it")
    assert author.scene.draft.level.rows[0] == SCRIBBLED


def test_a_copy_that_cannot_be_written_is_one_warning_and_is_tried_again(author, home, monkeypatch):
    monkeypatch.setattr(author.app.toasts, "show", (told := []).append)
    home.mkdir(exist_ok=True)
    (home / "rescue").write_text("in the way")
    author.edit()
    author.tap(*SCRIBBLE)
    for _ in range(3):
        author.editor.autosave()
    (home / "rescue").unlink()
    author.app.pop()
    assert (["No rescue copy" in each for each in told], len(copies(author))) == ([True], 1)
