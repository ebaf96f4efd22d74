"""Giving jobs to other keys and buttons, on the settings screen."""

import pygame
import pytest

from tests.ui.test_play import HALL, TURNS, play, steps
from tests.user import User
from warehouse import read_level
from warehouse.profile import Profile
from warehouse.ui.input.controls import JOBS, Shortcut
from warehouse.ui.menus.settings import KeyButton, SettingsScene
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.widgets.dialog import Prompt


@pytest.fixture(autouse=True)
def small_window(user):
    user.resize(320, 180)


def open_job(user, tab, label):
    user.app.push(SettingsScene(user.app))
    user.scene.open([each.label for each in user.scene.tabs].index(tab))
    next(button for button in user.scene.menu.buttons if button.label == label).action()


def press_button(user, button):
    user.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
    user.send(pygame.JOYBUTTONUP, instance_id=0, button=button)


def test_a_key_in_use_offers_a_swap_which_is_saved(user):
    open_job(user, "Keys", "Right")
    user.tap("u")
    assert user.scene.message == "It is for undo, rewind, which would move to D."
    user.tap("return")
    assert Profile.open().settings.keys == {"d": "u", "u": "d"}
    game = play(user, TURNS + HALL)
    user.tap("u", "u", "d")
    assert steps(game) == "E"
    assert user.app.controls.key_of(Shortcut.UNDO) == "d"


@pytest.mark.parametrize("keys", [["escape"], ["f10", "escape"], ["lctrl+z", "escape", "escape"]])
def test_backing_out_changes_nothing(user, keys):
    user.app.controls.rebind("lshift", "lctrl")
    open_job(user, "Keys", "Right")
    user.tap(*keys)
    assert (user.app.settings.keys, user.app.settings.muted) == ({"lshift": "lctrl"}, False)


def test_a_gamepad_swaps_its_own_buttons_and_is_reset_alone(user):
    user.app.controls.rebind("w", "i")
    open_job(user, "Gamepad", "Right")
    press_button(user, 3)  # Y, which gives hints.
    press_button(user, 0)
    game = play(user, TURNS + HALL)
    press_button(user, 3)
    assert (steps(game), user.app.controls.key_of(Shortcut.HINT)) == ("E", "pad_right")
    open_job(user, "Gamepad", "Reset")
    press_button(user, 12)  # Down, from Cancel.
    press_button(user, 0)
    assert Profile.open().settings.keys == {"w": "i"}


@pytest.mark.parametrize("job", ["f10", "r", "p"])
def test_the_menus_work_whatever_their_keys_are_given_to(user, job):
    user.app.controls.rebind(job, "down")
    user.app.controls.rebind("f1", "return")
    play(user, HALL)
    user.tap("escape")
    user.choose("Settings")
    assert (user.screen, user.app.settings.muted) == ("SettingsScene", False)


def test_a_rebound_mute_works_in_menus_but_not_while_typing(user):
    user.app.controls.rebind("f10", "m")
    user.app.push(SettingsScene(user.app))
    user.tap("f10", "m")
    user.app.push(Prompt(user.app, "Name", "", "", str, print))
    user.tap("m")
    assert user.app.settings.muted


def test_a_spare_key_works_until_it_is_given_a_job(user):
    controls = user.app.controls
    controls.rebind("u", "j")
    assert [*map(controls.shortcut, ("j", "backspace", "u"))] == [Shortcut.UNDO] * 2 + [None]
    controls.rebind("t", "backspace")
    assert controls.shortcut("backspace") is None


def test_a_replay_goes_by_the_keys_and_buttons_as_they_are_bound(user, home):
    for job, key in {"d": "l", "w": "i", "space": "m", "h": "k", "pad_left": "pad_lb"}.items():
        user.app.controls.rebind(job, key)
    user.app.push(ReplayScene(user.app, read_level("moves: E*8\n@.......F")))
    playback = user.scene.playback
    user.tap("l", "l", "l", "i", "k")
    press_button(user, 4)
    assert (playback.game.stage.tick, playback.speed) == (2, 2)
    user.tap("m")
    assert not playback.is_paused
    assert len(list((home / "replays").iterdir())) == 1


def test_no_two_jobs_share_a_usual_key(user):
    assert len(JOBS) == 11 + 18 + 6 + 2 * len(Shortcut)


def test_the_keys_above_the_arrows_are_diagonals(user):
    game = play(user, TURNS + "...\n.@.\n...")
    user.tap("home", "pagedown", "pageup", "end")
    assert steps(game) == "NW SE NE SW"


def test_keys_stored_by_the_first_release_win_over_newer_usual_keys(user):
    user.app.settings.keys = {"d": "home", "s": "n"}
    user.app.profile.save_settings()
    with User() as later:
        game = play(later, TURNS + "@..\n...")
        later.tap("home", "n")
        assert (steps(game), list(later.app.toasts.waiting)) == ("E S", [])
        open_job(later, "Keys", "Wait for a move")
        later.tap("p")  # It has no key to give in exchange.
        assert [button.label for button in later.scene.menu.buttons] == ["Cancel"]


def test_pulling_can_be_a_toggle_that_outlasts_a_pause(user):
    user.app.settings.toggle_pull = True
    game = play(user, TURNS + "pull: yes\n$@....")
    user.tap("lshift", "d", "escape", "escape", "d")
    assert (["lshift"], "Pull: on") in user.scene.steering.driving_keys()
    user.tap("rshift", "d")
    assert game.stage.rows() == ["..$.@."]


@pytest.mark.parametrize("stop", ["u", "space"])
def test_rewinding_can_be_a_toggle(user, stop):
    user.app.settings.toggle_rewind = True
    game = play(user, HALL)
    user.tap("space")
    user.wait(6, 0.25)
    user.tap("u")
    user.wait(0.5, 0.25)
    user.tap(stop)
    stopped_at = game.stage.tick
    user.wait(0.5, 0.25)
    assert 30 < stopped_at <= min(40, game.stage.tick)


@pytest.mark.parametrize(
    ("level", "tick", "warning"),
    [
        ("delay: 7\n@...M...\n........", 7, ""),
        ("delay: 7\nheading: W\n@M.", 6, "One more turn here would cost a life."),
        ("delay: 999\n@...M...", 0, "Nothing is about to move."),
    ],
)
def test_a_long_wait_ends_when_something_moves_or_before_it_hurts(user, level, tick, warning):
    game = play(user, "turn-based: yes\n" + level)
    user.tap("n")
    assert (game.stage.tick, user.scene.warning, game.stage.lives) == (tick, warning, 3)


def test_the_repeat_delay_and_the_dead_zone_can_be_raised(user):
    user.app.settings.repeat_delay, user.app.settings.dead_zone = 970, 80
    game = play(user, HALL)
    user.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.7)
    assert not user.app.inputs.held
    user.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.9)
    user.wait(0.8, 0.1)
    assert steps(game) == "E"


def test_every_job_has_one_button_and_a_spare_key_is_beside_its_main_one(user):
    open_job(user, "Keys", "Down, spare key")
    user.tap("k")
    assert Profile.open().settings.keys == {"x": "k"}
    user.focus("Down, spare key")
    user.tap("left")
    assert user.scene.menu.focused.label == "Down"
    shown = []
    for tab in range(len(user.scene.tabs)):
        user.scene.open(tab)
        shown += [button for button in user.scene.menu.buttons if isinstance(button, KeyButton)]
    assert len(shown) == len(JOBS)


def test_every_setting_can_be_changed_and_the_first_page_has_no_tuning_or_cheats(user):
    user.app.push(SettingsScene(user.app))
    changed = []
    for tab in range(len(user.scene.tabs)):
        before = user.app.settings.encode()
        user.scene.open(tab)
        for button in user.scene.menu.buttons:
            button.adjust(1)
        changed.append({name for name, _ in user.app.settings.encode().items() - before.items()})
    assert not changed[0] & {"chord_wait", "repeat_delay", "dead_zone", "cheats"}
    assert before.keys() - set().union(*changed) == {"name", "keys", "window", "maximised"}
