"""The speaker, which plays the sound effects and holds the music."""

from __future__ import annotations

import math
import random
import time
from functools import cache

import pygame

from warehouse.ui.audio import clips
from warehouse.ui.audio.device import open_device
from warehouse.ui.audio.music import Music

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

    With no audio device it is silent, and so is an effect whose file is missing or damaged.
    """

    def __init__(self) -> None:
        self.volume: float = 1.0
        self._has_device = open_device()
        self.music: Music = Music(self._has_device)
        self._effect = cache(Effect)

    def play(
        self, name: str, pan: float = 0, loudness: float = 1, gap: float = SAME_INSTANT
    ) -> None:
        """Start an effect, unless it started less than `gap` seconds ago.

        Its `pan` is from -1, on the left, to 1.
        """
        if not (self._has_device and self.volume):
            return
        effect, now = self._effect(name), time.monotonic()
        if now - effect.played_at >= gap and (take := effect.next_take()):
            effect.played_at = now
            take.set_volume(self.volume * loudness * random.uniform(1 - _UNEVENNESS, 1))
            if channel := take.play():  # There is none if all are busy.
                channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))
