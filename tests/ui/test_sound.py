"""The effects are gentle, and the speaker plays them with or without an audio device."""

import os
import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from warehouse.ui.audio import sound
from warehouse.ui.audio.sound import RECIPES, Speaker
from warehouse.ui.audio.synth import RATE, Tone, render


def samples_of(recipe):
    with wave.open(render(recipe)) as wav:
        return [sample / 32767 for sample in array("h", wav.readframes(wav.getnframes()))]


def cycles(samples):
    return sum(before < 0 <= after for before, after in pairwise(samples))


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def speaker():
    return Speaker()


@pytest.fixture
def made(monkeypatch):
    recipes = []
    monkeypatch.setattr(sound, "render", lambda recipe: recipes.append(recipe) or render(recipe))
    return recipes


@pytest.mark.parametrize("name", RECIPES)
def test_effect_is_audible_and_gentle(name):
    samples = samples_of(RECIPES[name])
    assert 0.05 < max(map(abs, samples)) < 0.85
    assert max(map(abs, samples[:2] + samples[-10:])) < 0.02, "it clicks"
    # For a pure tone this ratio is 1 at a sixth of the rate, and grows with the pitch.
    treble = sum((a - b) ** 2 for a, b in pairwise(samples)) / sum(a**2 for a in samples)
    assert treble < 0.7


@pytest.mark.parametrize(("glide", "expected"), [(1, 200), (2, 300), (0.5, 150)])
def test_tone_has_its_pitch_and_glides(glide, expected):
    samples = samples_of([Tone(400, 0.5, 0.9, glide=glide)])
    assert cycles(samples) == pytest.approx(expected, abs=4)


def test_voice_waits_for_its_start():
    samples = samples_of([Tone(400, 0.2, 0.5, at=1)])
    assert not any(samples[:RATE])
    assert any(samples[RATE:])


def test_loud_mix_does_not_overflow():
    assert 0.99 < max(samples_of([Tone(400, 0.1, 1)] * 5)) <= 1


def test_sound_plays_at_its_length_and_the_volume(speaker):
    speaker.volume = 0.5
    speaker.play("win")
    [heard] = playing()
    assert heard.get_volume() == 0.5
    assert heard.get_length() == pytest.approx(len(samples_of(RECIPES["win"])) / RATE, abs=0.01)


def test_muted_speaker_makes_and_plays_nothing(speaker, made):
    speaker.volume = 0
    speaker.prepare()
    speaker.play("win")
    assert not made
    assert not playing()


def test_sound_does_not_stack_within_an_instant(speaker, monkeypatch):
    monkeypatch.setattr(sound.time, "monotonic", lambda: 0)
    for name in ["win", "win", "lose", "win"]:
        speaker.play(name)
    assert len(playing()) == 2
    monkeypatch.setattr(sound.time, "monotonic", lambda: 0.1)
    speaker.play("win")
    assert len(playing()) == 3


def test_each_sound_is_made_once_and_one_at_a_time(made):
    speaker = Speaker()
    assert not made
    speaker.play("win")
    speaker.prepare()
    assert len(made) == 2
    for _ in RECIPES:
        speaker.prepare()
    speaker.play("lose")
    assert len(made) == len(RECIPES)


def test_without_a_device_the_speaker_and_the_terminal_stay_quiet(monkeypatch, capfd, made):
    def fail_like_alsa(*args, **kwargs):
        os.write(2, b"ALSA lib: cannot find card '0'")
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", fail_like_alsa)
    speaker = Speaker()
    speaker.prepare()
    speaker.play("win")
    os.write(2, b"later")
    assert not made
    assert capfd.readouterr().err == "later"


def test_misspelt_name_is_noticed_even_when_muted(speaker):
    speaker.volume = 0
    with pytest.raises(KeyError, match="wim"):
        speaker.play("wim")


@pytest.mark.parametrize(("driver", "opens"), [("dummy", True), ("no such driver", False)])
def test_windows_is_not_asked_for_an_output_that_it_lacks(monkeypatch, driver, opens):
    pygame.mixer.quit()
    asked, init = [], pygame.mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.display.init()
    assert sound.sdl.is_found()  # Before the pretence, which would change where it is sought.
    monkeypatch.setattr(sound.sys, "platform", "win32")
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (asked.append(a), init(*a, **k)))
    Speaker()
    assert bool(asked) == opens
