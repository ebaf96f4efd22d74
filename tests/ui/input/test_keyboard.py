"""Chords, remapped keys, pasting and the wheel, as a scene hears them."""

import pygame
import pytest

from tests.ui.shell.listener import ReleaseListener, listen
from warehouse.ui import sdl
from warehouse.ui.input import keys
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.shell.app import AWAKE_MS
from warehouse.ui.widgets.dialog import Prompt


@pytest.mark.parametrize(
    ("pressed", "name", "shortcut"),
    [
        ("lctrl+z", "ctrl+Z", Shortcut.UNDO),
        ("rgui+z", "ctrl+Z", Shortcut.UNDO),
        ("rctrl+y", "ctrl+Y", Shortcut.REDO),
        ("lshift+lgui+z", "ctrl+shift+Z", Shortcut.REDO),
        ("lctrl+s", "ctrl+S", None),
        ("lgui+q", "ctrl+Q", None),
        ("lalt+left", "alt+left", None),
        ("lctrl+ralt+z", "alt+Z", None),
        ("lshift+z", "z", None),
    ],
)
def test_a_chord_is_one_key_that_nothing_steers_by(user, pressed, name, shortcut):
    heard = listen(user, is_game=True)
    user.tap(pressed)
    assert (heard[-1], user.app.controls.shortcut(name), keys.meaning_of(name)) == (
        name,
        shortcut,
        "",
    )


@pytest.mark.parametrize(
    ("printed", "place", "name"),
    [({"w": "Z"}, "w", "ctrl+Z"), ({"z": "Я"}, "z", "ctrl+Z"), ({"z": ";"}, "z", "ctrl+;")],
)
def test_a_chord_goes_by_the_letter_on_the_key(user, monkeypatch, printed, place, name):
    monkeypatch.setattr(keys, "_printed", printed)
    heard = listen(user)
    user.tap(f"lctrl+{place}")
    assert heard[-1] == name


@pytest.mark.parametrize("first_up", ["z", "lctrl"])
def test_a_held_chord_repeats_until_either_key_comes_up(user, first_up):
    heard = listen(user, ReleaseListener)
    user.down("lctrl", "z")
    user.wait(0.5)
    user.up(first_up)
    user.wait(0.5)
    assert heard[-2:] == [{"z": "again ctrl+Z", "lctrl": "end lctrl"}[first_up], "end ctrl+Z"]


def test_a_key_that_went_down_before_ctrl_comes_up_by_its_own_name(user):
    heard = listen(user, ReleaseListener)
    user.down("w", "lctrl")
    user.up("w")
    assert heard == ["w", "lctrl", "end w"]


def test_alt_is_forgotten_with_the_focus(user):
    heard = listen(user)
    user.down("lalt")
    user.send(pygame.WINDOWFOCUSLOST)
    user.tap("w")
    assert heard[-1] == "w"


@pytest.mark.parametrize("usual", ["lshift", "rshift"])
@pytest.mark.parametrize("modifier", ["lctrl", "rctrl", "lalt", "ralt"])
def test_a_modifier_with_a_job_makes_no_chords_in_a_game(user, usual, modifier):
    user.app.controls.rebind(usual, modifier)
    game = listen(user, is_game=True)
    user.tap(f"{modifier}+z+left")
    menu = listen(user)
    user.tap(f"{modifier}+s")
    assert (game, keys.meaning_of(menu[-1])) == ([modifier, "z", "left"], "")


@pytest.mark.parametrize("chord", ["f11", "lalt+return", "ralt+kp_enter", "lctrl+lgui+f"])
def test_full_screen_has_keys_for_every_desktop(user, chord):
    heard = listen(user)
    user.tap(chord)
    assert user.app.settings.full_screen
    assert heard == chord.split("+")[:-1]


@pytest.mark.parametrize(
    ("place", "code", "name"),
    [
        ("capslock", pygame.K_LCTRL, "lctrl"),
        ("capslock", pygame.K_ESCAPE, "escape"),
        ("capslock", pygame.K_BACKSPACE, "backspace"),
        ("escape", pygame.K_CAPSLOCK, "capslock"),
        ("lalt", pygame.K_LGUI, "lgui"),
        ("ralt", pygame.K_MODE, "ralt"),
        ("kp_7", pygame.K_HOME, "kp_7"),
        ("w", pygame.K_z, "w"),
    ],
)
def test_only_a_key_that_prints_nothing_is_what_the_system_says(user, place, code, name):
    heard = listen(user, ReleaseListener)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        user.send(kind, scancode=keys.SCANCODES[place], key=code)
    assert heard == [name, f"end {name}"]


@pytest.mark.parametrize(
    ("held", "types"), [("lctrl", False), ("ralt", True), ("lctrl+ralt", True), ("lshift", True)]
)
def test_altgr_types_and_ctrl_does_not(user, held, types):
    heard = listen(user, takes_text=True)
    user.down(*held.split("+"), "3")
    user.type("#")
    assert ("text #" in heard) == types


@pytest.mark.parametrize("chord", ["lctrl+v", "lgui+v", "rshift+insert"])
@pytest.mark.parametrize(("copied", "typed"), [("\n Zoë 12 \r\nmore", ["text Zoë 12"]), ("", [])])
def test_the_first_line_of_the_clipboard_is_pasted(user, chord, copied, typed):
    sdl.call("SetClipboardText", copied.encode())
    heard = listen(user, takes_text=True)
    user.tap(chord)
    assert heard[1:] == typed


def test_the_wheel_goes_sideways_by_tilt_or_with_shift(user):
    heard = listen(user)
    user.send(pygame.MOUSEWHEEL, x=0, y=1)
    user.send(pygame.MOUSEWHEEL, x=2, y=0)
    user.down("lshift")
    user.send(pygame.MOUSEWHEEL, x=0, y=1)
    user.send(pygame.MOUSEWHEEL, x=-1, y=0)  # The same turn, on macOS.
    assert heard == ["up 1", "right 2", "lshift", "right -1", "right -1"]


@pytest.mark.parametrize("is_enter_first", [True, False])
def test_an_input_method_shows_its_text_and_keeps_the_enter_that_confirms_it(user, is_enter_first):
    answers = []
    listen(user)
    user.app.push(Prompt(user.app, "Name", "", "", str, answers.append))
    field = user.scene.field
    user.send(pygame.TEXTEDITING, text="そうこ")
    user.tap("escape", "backspace")
    assert (field.text, field.composition) == ("", "そうこ")
    enter = (pygame.KEYDOWN, {"scancode": pygame.KSCAN_RETURN})
    commit = [(pygame.TEXTEDITING, {"text": ""}), (pygame.TEXTINPUT, {"text": "倉庫"})]
    for kind, details in [enter, *commit] if is_enter_first else [*commit, enter]:
        user.post(kind, **details)
    user.frame()
    user.up("return")
    assert (field.text, field.composition, answers) == ("倉庫", "", [])
    user.tap("return")
    assert answers == ["倉庫"]


def test_a_composition_shows_where_there_is_no_field_and_ends_with_its_screen(user):
    heard = listen(user)
    listen(user, takes_text=True)
    user.send(pygame.TEXTEDITING, text="そ")
    assert user.app.toasts.pinned == "そ"
    user.app.pop()
    user.tap("a")
    assert (user.app.toasts.pinned, heard) == ("", ["a"])


def test_the_screen_may_sleep_except_in_a_game_that_is_being_played(user):
    def may_sleep():
        user.frame()
        return pygame.display.get_allow_screensaver()

    listen(user, is_game=True)
    assert not may_sleep()
    user.app.now += AWAKE_MS
    assert may_sleep()
    user.tap("a")
    assert not may_sleep()
    listen(user)
    assert may_sleep()
