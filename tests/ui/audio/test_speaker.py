"""The speaker plays effects, and keeps quiet when it has no device or no file."""

import ast
import os
from itertools import pairwise

import pygame
import pytest

from tests.real_window import ROOT
from warehouse.rules import TOP_MULTIPLIER
from warehouse.ui.audio import clips, sound
from warehouse.ui.audio.cue import Cue
from warehouse.ui.audio.sound import Effect, Speaker
from warehouse.ui.board import sounds as board
from warehouse.ui.breakout import view as dock


def words_in(node):
    """Return the strings that an expression can come to."""
    if isinstance(node, ast.IfExp):
        return words_in(node.body) | words_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def names_given_to(*functions):
    files = (ROOT / "warehouse" / "ui").rglob("*.py")
    texts = (file.read_text("utf-8") for file in files)
    trees = (ast.parse(text) for text in texts if any(name in text for name in functions))
    nodes = (node for tree in trees for node in ast.walk(tree))
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    return {
        w for c in calls if ast.unparse(c.func).endswith(functions) for w in words_in(c.args[0])
    }


def test_every_name_that_the_game_plays_has_a_file():
    names = names_given_to("speaker.play", "Cue")
    assert {"win", "lose", "menu_move"} <= names
    names |= {*board.SOUNDS.values(), *dock.SOUNDS.values()}
    names |= {f"pinch_{n + 1}" for n in range(TOP_MULTIPLIER)}
    assert names <= {file.stem for file in [*clips.EFFECTS.iterdir(), *clips.TRACKS.iterdir()]}


def test_an_effect_plays_at_about_the_volume(speaker, playing):
    speaker.volume = 0.5
    speaker.play("win", loudness=0.5)
    [heard] = playing()
    assert 0.19 < heard.get_volume() <= 0.25


def test_a_muted_speaker_reads_and_plays_nothing(speaker, playing, monkeypatch):
    monkeypatch.delattr(clips, "read_clips")
    speaker.volume = speaker.music.volume = 0
    speaker.play("win")
    speaker.music.update(1, Cue("title"))
    assert not playing()


def test_an_effect_waits_for_its_gap(speaker, playing, monkeypatch):
    monkeypatch.setattr(sound.time, "monotonic", lambda: 0)
    for name in ["win", "win", "lose", "win"]:
        speaker.play(name)
    assert len(playing()) == 2
    monkeypatch.setattr(sound.time, "monotonic", lambda: 0.1)
    speaker.play("win")
    speaker.play("lose", gap=1)
    assert len(playing()) == 3


def test_no_take_comes_twice_running(speaker):
    step = Effect("step")
    takes = [step.next_take() for _ in range(200)]
    assert len({take.get_raw() for take in takes}) == 5
    assert all(one is not other for one, other in pairwise(takes))


def test_effects_never_take_the_music_s_channels(speaker, playing):
    for _ in range(40):
        speaker.play("win", gap=0)
    assert len(playing()) == sound.EFFECT_CHANNELS
    assert not any(pygame.mixer.Channel(n).get_busy() for n in range(sound.MUSIC_CHANNELS))


def test_a_damaged_effect_alone_is_silent(speaker, playing, damage, capfd):
    damage("win")
    speaker.play("win")
    speaker.play("lose")
    assert len(playing()) == 1
    assert not capfd.readouterr().err


def test_without_a_device_the_speaker_and_the_terminal_stay_quiet(monkeypatch, capfd):
    def fail_like_alsa(*args, **kwargs):
        os.write(2, b"ALSA lib: cannot find card '0'")
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", fail_like_alsa)
    speaker = Speaker()
    speaker.play("win")
    speaker.look_for_device(60, is_idle=True)
    os.write(2, b"later")
    assert not speaker.has_device
    assert capfd.readouterr().err == "later"


@pytest.mark.parametrize(("driver", "opens"), [("dummy", True), ("no such driver", False)])
def test_windows_is_not_asked_for_an_output_that_it_lacks(monkeypatch, driver, opens):
    asked, init = [], pygame.mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.display.init()
    assert sound.sdl.is_found()  # Before the pretence, which would change where it is sought.
    monkeypatch.setattr(sound.sys, "platform", "win32")
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (asked.append(a), init(*a, **k)))
    Speaker()
    assert bool(asked) == opens
