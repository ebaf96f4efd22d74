"""Keys that were meant for the game do not answer the box that follows it."""

import pygame
import pytest

from tests.ui.shell.listener import listen


def box_after_tapping(user, key):
    listen(user, is_game=True)
    user.keep_tapping(key, 1)
    return listen(user, appears_unasked=True)


@pytest.mark.parametrize("gap", [0.1, 0.7])
@pytest.mark.parametrize("key", ["space", "down", "r", "kp_5", "return"])
def test_tapping_never_gets_through_but_the_same_key_does_after_a_pause(user, key, gap):
    heard = box_after_tapping(user, key)
    user.keep_tapping(key, 6, gap)
    assert heard == []
    user.wait(0.8)
    user.tap(key, key)
    assert heard == [key, key]


def test_nor_does_a_change_of_key(user):
    heard = box_after_tapping(user, "left")
    for key in ("up", "w", "space", "down"):
        user.keep_tapping(key, 1)
    assert heard == []


@pytest.mark.parametrize("key", ["return", "kp_enter", "escape"])
def test_enter_and_esc_work_at_once(user, key):
    heard = box_after_tapping(user, "space")
    user.tap("space", key)
    assert heard == [key]


def test_a_key_just_as_the_box_appears_is_no_answer(user):
    heard = listen(user, appears_unasked=True)
    user.tap("space")
    assert heard == []


def test_a_held_key_is_in_use_until_it_comes_up(user):
    listen(user, is_game=True)
    user.down("space")
    heard = listen(user, appears_unasked=True, takes_text=True)
    user.wait(3)
    user.type(" ")  # The system's own repeat.
    user.up("space")
    user.tap("space")
    assert heard == []


def test_a_gamepad_is_guarded_but_for_start(user):
    def tap(button):
        user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
        user.send(pygame.JOYBUTTONUP, instance_id=0, button=button)
        user.wait(0.3)

    heard = listen(user, appears_unasked=True)
    for button in (0, 0, 1, 0, 0, 7):
        tap(button)
    assert heard == ["pad1_start"]


@pytest.mark.parametrize("was_clicking", [False, True])
def test_a_click_works_at_once_unless_the_game_was_played_by_clicking(user, was_clicking):
    listen(user, is_game=True)
    if was_clicking:
        user.click((9, 9))
    heard = listen(user, appears_unasked=True)
    user.click((9, 9))
    assert heard == ([] if was_clicking else ["click"])


def test_a_name_asked_for_next_is_kept_from_the_tapped_key_alone(user):
    box_after_tapping(user, "space")
    user.tap("space", "return")
    heard = listen(user, takes_text=True)
    user.keep_tapping("space", 3, text=" ")
    user.keep_tapping("a", 0.2, text="a")
    assert heard == ["a", "text a"]


def test_the_key_that_opens_a_text_field_does_not_type_in_it(user):
    listen(user)
    user.down("space")
    heard = listen(user, takes_text=True)
    user.type(" ")
    assert heard == []


@pytest.mark.parametrize("traits", [{}, {"takes_text": True}])
def test_a_screen_that_the_player_opened_hears_every_key(user, traits):
    listen(user, is_game=True)
    user.tap("down")
    heard = listen(user, **traits)
    user.tap("down", "down")
    assert heard == ["down", "down"]


def test_the_next_game_hears_every_key(user):
    box_after_tapping(user, "left")
    user.tap("left", "return")
    heard = listen(user, is_game=True)
    user.tap("left")
    assert heard == ["left"]
