"""Typing and pasting into a prompt."""

import pytest

from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.widgets.dialog import Prompt


def ask(user, text="", longest=20):
    user.app.push(Prompt(user.app, "Seed", "A number.", text, str, print, longest))
    return user.scene.field


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("  123 \r\n", "123"),
        ("\ufeff\xa0123\u200b", "123"),
        ("two\r\nlines\tand\x1b\0 more", "two lines and more"),
        ("Żółć 😀", "Żółć 😀"),
        ("\n", "before"),
    ],
)
def test_a_paste_becomes_one_clean_line(user, pasted, kept):
    field = ask(user, "before")
    user.scene.type(pasted)
    assert field.text == kept


def test_a_typed_space_is_kept(user):
    field = ask(user)
    for letter in "a b":
        user.type(letter)
    assert field.text == "a b"


def test_a_paste_that_does_not_fit_is_cut_and_says_so(user):
    field = ask(user)
    user.scene.type("1" * 20)
    assert user.scene.message == "A number."
    user.scene.press("ctrl+A")
    user.scene.type("2" * 100_000)
    assert (field.text, user.scene.message) == ("2" * 20, "There is room for only 20 characters.")


@pytest.mark.parametrize(("key", "end"), [("end", slice(-20, None)), ("home", slice(20))])
def test_a_long_text_shows_the_part_at_the_caret(user, monkeypatch, key, end):
    text = "".join(f"{number:05}" for number in range(2000))
    field = ask(user, text)
    user.tap(key)
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *__: written.append(text))
    field.draw(user.app.window.canvas, user.scene.body)
    [shown] = written
    assert (shown[end], len(shown) < 60, field.text) == (text[end], True, text)


def test_backspace_and_delete_take_the_letters_beside_the_caret(user):
    field = ask(user, "abcde")
    user.tap("end", "left", "left", "backspace", "delete")
    assert field.text == "abe"


def test_a_held_backspace_repeats(user):
    field = ask(user, "abcde")
    user.tap("end")
    user.down("backspace")
    user.wait(1)
    assert field.text == ""


def test_a_gamepad_dials_letters(user):
    field = ask(user)
    for way in ("up", "up", "right", "down", "down", "right", "left"):
        user.scene.press(f"pad1_{way}")
    assert field.text == "B9"
