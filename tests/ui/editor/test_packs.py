"""Editing one level of a pack."""

import re

import pygame
import pytest

from warehouse.levels.format.level_file import LevelFile
from warehouse.ui.editor import offer_rescues, open_editor

ONE, TWO, THREE = (b"####\r\n#@.M\r\n####\r\nTitle: %b\r\n\r\n" % n for n in (b"A", b"B\xe9", b"C"))


def open_second(author, pack=ONE + TWO + THREE):
    author.path.write_bytes(pack)
    open_editor(author.app, author.path, 2)
    author.editor = author.scene
    author.tap("right", "space")


def second_rows(author):
    pack = LevelFile.open(author.path)
    return [pack.read(number + 1).level.rows[1] for number in range(len(pack))]


def test_a_dropped_pack_asks_which_level_and_saving_leaves_the_others_alone(author):
    author.edit(None)
    author.path.write_bytes(ONE + TWO + THREE)
    author.send(pygame.DROPFILE, file=str(author.path))
    author.tap("right", "return", "right", "space", "lctrl+s", "space", "lctrl+s")
    assert author.path.read_bytes().startswith(ONE)
    assert author.path.read_bytes().endswith(THREE)
    assert second_rows(author) == ["#@.M", "#@$M", "#@.M"]


def test_the_level_is_found_again_when_others_have_changed_on_disk(author):
    open_second(author)
    author.path.write_bytes(THREE + ONE + TWO)
    author.tap("lctrl+s")
    assert (second_rows(author), author.editor.draft_file.destination.number) == (
        ["#@.M", "#@.M", "#@$M"],
        3,
    )


def test_saving_asks_if_the_level_itself_has_changed_on_disk(author):
    open_second(author)
    author.path.write_bytes(ONE + THREE)
    author.tap("lctrl+s")
    assert 'changed by another program. It is now "C"' in author.scene.message
    assert author.path.read_bytes() == ONE + THREE
    author.choose("Replace it")
    assert second_rows(author) == ["#@.M", "#@$M"]


@pytest.mark.parametrize(
    ("left", "why"), [(ONE, "is no longer a pack"), (b"\x89PNG", "mine.txt: this is a picture")]
)
def test_a_file_that_is_no_longer_a_pack_is_left_alone(author, left, why):
    open_second(author)
    author.path.write_bytes(left)
    author.tap("lctrl+s")
    assert why in author.scene.message
    assert author.path.read_bytes() == left


def test_a_rescue_copy_goes_back_into_its_place(author):
    open_second(author)
    author.app.pop()
    offer_rescues(author.app)
    assert author.scene.message.startswith('Level 2 of "mine.txt"')
    author.tap("return", "lctrl+s")
    assert second_rows(author) == ["#@.M", "#@$M", "#@.M"]


def test_save_as_makes_a_file_of_one_level_and_warns_before_it_replaces_a_pack(author):
    open_second(author)
    author.tap("lctrl+lshift+s")
    author.answer("alone")
    author.tap("lctrl+lshift+s")
    author.answer("mine")
    assert "all of its 3 levels would be lost" in author.scene.message
    assert author.path.read_bytes() == ONE + TWO + THREE


@pytest.mark.parametrize(
    "changed", [ONE + TWO + THREE, ONE + THREE, THREE + ONE, ONE + ONE + ONE], ids=range(4)
)
@pytest.mark.parametrize("is_rescued", [False, True])
def test_a_copy_of_the_level_is_never_saved_over_in_its_place(author, changed, is_rescued):
    open_second(author, ONE + ONE + THREE)
    author.path.write_bytes(changed)
    if is_rescued:
        author.app.pop()
        offer_rescues(author.app)
        author.tap("return")
    author.tap("lctrl+s")
    assert (author.scene.title, author.path.read_bytes()) == ("Replace it?", changed)


def test_the_second_of_two_copies_is_still_the_second_when_both_have_moved(author):
    open_second(author, ONE + ONE)
    author.path.write_bytes(THREE + ONE + ONE)
    author.tap("lctrl+s")
    assert second_rows(author) == ["#@.M", "#@.M", "#@$M"]


def test_leave_to_replace_a_level_does_not_cover_a_later_change(author):
    open_second(author)
    author.path.write_bytes(ONE + THREE)
    author.tap("lctrl+s")
    author.path.write_bytes(ONE + ONE)
    author.choose("Replace it")
    assert (author.scene.title, author.path.read_bytes()) == ("Replace it?", ONE + ONE)


@pytest.mark.parametrize("is_changed", [False, True])
def test_an_older_rescue_copy_goes_back_unasked_only_into_an_unchanged_pack(author, is_changed):
    open_second(author, ONE + ONE)
    author.app.pop()
    [copy] = (author.app.profile.folder / "rescue").glob("*.txt")
    older, count = re.subn(r', "copies": \[1, 2\]', "", copy.read_text())
    copy.write_text(older)
    if is_changed:
        author.path.write_bytes(ONE + TWO)
    offer_rescues(author.app)
    author.tap("return", "lctrl+s")
    assert (count, second_rows(author)) == (1, ["#@.M", "#@.M" if is_changed else "#@$M"])
