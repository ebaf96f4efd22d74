"""The speaker, which plays the sound effects and holds the music."""

from __future__ import annotations

import math
import random
import sys
import time
from functools import cache

import pygame

from warehouse.ui import sdl
from warehouse.ui.audio import clips
from warehouse.ui.audio.music import MUSIC_CHANNELS, Music

EFFECT_CHANNELS = 16
RETRY_SECONDS = 2  # Between tries to open a device.
_TRIES_AFTER_LOSS = 5  # Enough for a sound server to restart.
_RATE = 44100
_BUFFER = 1024  # Samples. A larger buffer lags behind the keys, and a smaller one may crackle.
_SDL_AUDIO = 0x10
SAME_INSTANT = 0.04  # Seconds. Copies of a sound that start closer than this only add up to a din.
_UNEVENNESS = 0.2  # The share by which a repeat may be softer.


class Effect:
    """The takes of one effect."""

    def __init__(self, name: str) -> None:
        self.played_at = -math.inf
        self._takes = [*filter(None, map(clips.decode, clips.read_clips(clips.EFFECTS, name)))]

    def next_take(self) -> pygame.mixer.Sound | None:
        """Choose any take but the last one played."""
        if not self._takes:
            return None
        take = self._takes.pop(random.randrange(max(1, len(self._takes) - 1)))
        self._takes.append(take)
        return take


class Speaker:
    """Plays the effects by name, at a `volume` from 0 to 1.

    It is silent until there is an audio device, and so is an effect whose file is damaged.
    """

    def __init__(self) -> None:
        self.volume: float = 1.0
        self.has_device = open_device()
        self.music: Music = Music()
        self._effect = cache(Effect)
        self._tries_left = 0
        self._retry_in: float = RETRY_SECONDS

    def handle(self, event: pygame.event.Event) -> None:
        """Follow audio devices as they come and go."""
        if event.type == pygame.AUDIODEVICEADDED and not self.has_device:
            self._tries_left, self._retry_in = max(1, self._tries_left), 0
        elif event.type == pygame.AUDIODEVICEREMOVED and self.has_device:
            self.music.stop()
            self._effect.cache_clear()
            pygame.mixer.quit()
            self.has_device, self._tries_left, self._retry_in = False, _TRIES_AFTER_LOSS, 0.5

    def look_for_device(self, seconds: float, is_idle: bool) -> None:
        """Try again now and then. A try can take 0.1 s, so it needs a reason or an idle screen."""
        self._retry_in -= seconds
        if not self.has_device and self._retry_in <= 0 and (self._tries_left or is_idle):
            self._tries_left, self._retry_in = max(0, self._tries_left - 1), RETRY_SECONDS
            self.has_device = open_device()
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)  # SDL lists them all anew.

    def play(
        self, name: str, pan: float = 0, loudness: float = 1, gap: float = SAME_INSTANT
    ) -> None:
        """Start an effect, unless it started less than `gap` seconds ago.

        Its `pan` is from -1, on the left, to 1.
        """
        if not (self.has_device and self.volume):
            return
        effect, now = self._effect(name), time.monotonic()
        if now - effect.played_at >= gap and (take := effect.next_take()):
            effect.played_at = now
            take.set_volume(self.volume * loudness * random.uniform(1 - _UNEVENNESS, 1))
            if channel := take.play():  # There is none if all are busy.
                channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))


def open_device() -> bool:
    """Try to open the audio device. If there is none, leave SDL listening for one."""
    with sdl.stderr_silenced():
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.quit()  # Ends the listening, during which pygame opens nothing.
            if sys.platform != "win32" or _has_output():  # Windows takes 8 seconds to refuse.
                # With no changes allowed, SDL converts for the device as it plays, not as we load.
                pygame.mixer.init(_RATE, channels=2, buffer=_BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
                pygame.mixer.set_reserved(MUSIC_CHANNELS)
                return True
        except NotImplementedError:  # This pygame was built without a mixer.
            return False
        except pygame.error:
            pass
        sdl.call("InitSubSystem", _SDL_AUDIO)
        return False


def _has_output() -> bool:
    """Ask for the list of outputs, which comes at once."""
    if sdl.call("InitSubSystem", _SDL_AUDIO) < 0:
        return False
    outputs = sdl.call("GetNumAudioDevices", False)
    sdl.call("QuitSubSystem", _SDL_AUDIO)
    return outputs > 0 or not sdl.is_found()
