"""A fresh mixer for each test, and a way to see what it is playing."""

import shutil

import pygame
import pytest

from warehouse.ui.audio import clips
from warehouse.ui.audio.sound import Speaker


@pytest.fixture
def no_decoding_of_music():
    """These tests listen to it."""


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    if pygame.mixer.get_init():
        pygame.mixer.stop()
        pygame.mixer.stop()  # The first may start what was queued.
    pygame.mixer.quit()


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.music.volume = 1
    return speaker


@pytest.fixture
def playing():
    def sounds():
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [channel.get_sound() for channel in channels if channel.get_busy()]

    return sounds


@pytest.fixture(
    params=[
        lambda file: file.unlink(),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(b"not a sound" * 99),
        lambda file: file.write_bytes(file.read_bytes()[:2000]),
        lambda file: file.write_bytes(file.read_bytes().replace(b"vorbis", b"sorbet")),
    ],
    ids=["missing", "empty", "not Ogg", "cut short", "garbled"],
)
def damage(request, tmp_path, monkeypatch):
    """Swap in copies of a few files, and return a way to spoil one."""
    for folder, names in (("EFFECTS", ["win", "lose"]), ("TRACKS", ["boss", "boss-danger"])):
        for name in names:
            shutil.copy(getattr(clips, folder) / f"{name}.ogg", tmp_path)
        monkeypatch.setattr(clips, folder, tmp_path)
    return lambda name: request.param(tmp_path / f"{name}.ogg")
