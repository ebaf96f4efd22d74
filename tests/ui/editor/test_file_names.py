"""The names that a level can be saved under."""

import os

import pytest

from warehouse.levels.editing import destination
from warehouse.levels.editing.destination import read_path, suggest_name
from warehouse.ui.editor import open_editor

DEVICES = ["nul", "CON", "aux.txt", "Prn.tar.gz", "com1", "LPT9.txt", "COM²", "nul .txt", "conin$"]
REFUSED = {
    **dict.fromkeys([*DEVICES, "nul.", "con "], "for a device"),
    **dict.fromkeys(["levels/", "there", "there/", "new/.", ".", ".."], "names a folder"),
    **dict.fromkeys(["mine.", "mine.txt ", "mine..."], "cannot end"),
    **dict.fromkeys(["what?", "mine:stream", "a|b"], "cannot have"),
}


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("name", REFUSED)
def test_a_name_is_refused_with_the_reason(tmp_path, name, is_full):
    (tmp_path / "there").mkdir()
    with pytest.raises(ValueError, match=REFUSED[name]):
        read_path(f"{tmp_path}{os.sep}{name}" if is_full else name, tmp_path, None)


@pytest.mark.parametrize("folder", ["aux", "Nul.d", "dotted."])
def test_so_is_a_new_folder_on_the_way(tmp_path, folder):
    with pytest.raises(ValueError, match=r"for a device|cannot end"):
        read_path(str(tmp_path / folder / "mine"), tmp_path, None)


@pytest.mark.parametrize("name", ["null", "console", "com10", "my aux", "a.nul", "Żółć 1.5"])
def test_a_name_that_only_looks_like_one_is_taken(tmp_path, name):
    assert read_path(name, tmp_path, None) == tmp_path / f"{name}.txt"


@pytest.mark.parametrize("name", ["", ".hidden", "../up"])
def test_a_bare_name_must_show_in_its_folder(tmp_path, name):
    with pytest.raises(ValueError, match="name"):
        read_path(name, tmp_path, None)


def test_a_full_path_may_be_quoted_and_keeps_its_own_suffix(tmp_path):
    path = tmp_path / "new" / "mine.lvl"
    assert read_path(f'"{path}"', tmp_path / "elsewhere", None) == path


def test_a_title_suggests_a_name_that_will_do():
    assert list(map(suggest_name, ["Why? Now.", "Con", "?"])) == ["Why Now", "My level", "My level"]


def test_a_device_given_on_the_command_line_is_not_saved_to(user, tmp_path):
    open_editor(user.app, tmp_path / "com7.txt")
    user.tap("right", "space", "lctrl+s")
    assert (user.scene.title, "COM7" in user.scene.message) == ("Cannot save", True)


def test_a_save_that_leaves_no_file_is_a_failure(author, monkeypatch):
    monkeypatch.setattr(destination, "save_level", lambda *_: None)
    author.edit(None)
    author.tap("right", "space", "lctrl+s")
    author.answer("lost")
    assert (author.scene.title, author.editor.draft.is_saved) == ("Cannot save", False)


def test_a_name_that_is_too_long_is_a_message(author):
    author.edit(None)
    author.tap("lctrl+s")
    author.scene.type("n" * 300)
    author.tap("return")
    assert author.scene.title == "Cannot save"
