"""The music: which track plays, and how loud its layers are."""

from __future__ import annotations

from collections import defaultdict, deque

import pygame

from warehouse.ui.audio import clips
from warehouse.ui.audio.cue import Cue

MUSIC_CHANNELS = 4  # Two layers of each of two tracks. They come first, and no effect takes one.
# The seconds that each takes, from nothing to full or back.
CROSS_FADE, DANGER_RISES, DANGER_FALLS, DUCKING = 1.2, 0.8, 4, 0.5
DUCKED = 0.3  # The share of its volume that ducked music keeps.
LAYERS = ("", "-danger")  # What follows the track's name in each layer's file name.
Bar = list["pygame.mixer.Sound"]
"""A sound for each layer."""
_queued: dict[int, deque[Bar]] = defaultdict(lambda: deque(maxlen=2))
"""The bars that are playing and queued, by first channel.

pygame can crash if a channel is a sound's last owner, and channels outlive any Track.
"""


class Music:
    """Follows a cue, at a `volume` from 0 to 1, and makes every change a fade."""

    def __init__(self) -> None:
        self.volume: float = 0
        self.tracks: dict[str, Track] = {}
        """The one that is wanted, and any that is fading out."""
        self._danger = 0.0
        self._ducking = 1.0
        self._spare = list(range(0, MUSIC_CHANNELS, len(LAYERS)))

    def update(self, seconds: float, cue: Cue | None, is_ducked: bool = False) -> None:
        """Call this on every frame. While the volume is 0, the tune waits where it is."""
        wanted, danger = cue or (None, 0)
        if wanted and wanted not in self.tracks and self._spare and self.volume:
            self.tracks[wanted] = Track(wanted, self._spare.pop())
        pace = DANGER_RISES if danger > self._danger else DANGER_FALLS
        self._danger = _towards(danger, self._danger, seconds / pace)
        self._ducking = _towards(DUCKED if is_ducked else 1, self._ducking, seconds / DUCKING)
        for name, track in list(self.tracks.items()):
            track.fade = _towards(name == wanted, track.fade, seconds / CROSS_FADE)
            if name == wanted or track.fade:
                self._play(track)
            else:
                self._drop(name)

    def stop(self) -> None:
        for name in list(self.tracks):
            self._drop(name)

    def _play(self, track: Track) -> None:
        if self.volume:
            track.feed()
        volume = self.volume * self._ducking * track.fade**0.5  # Two fades add up to even power.
        track.set_volumes(volume, volume * self._danger)

    def _drop(self, name: str) -> None:
        track = self.tracks.pop(name)
        track.stop()
        self._spare.append(track.first_channel)


class Track:
    """Plays its layers in step and for ever, each on a channel of its own.

    Only three bars of a layer are decoded at a time: one playing, one queued and the next.
    A layer that turns out to be damaged is dropped, with any above it.
    """

    def __init__(self, name: str, first_channel: int) -> None:
        self.first_channel = first_channel
        self.channels = [pygame.mixer.Channel(first_channel + n) for n in range(len(LAYERS))]
        self.fade = 0.0
        """From 0, silent, to 1."""
        self.bars_queued = 0
        self._layers = [clips.read_clips(clips.TRACKS, name + layer) for layer in LAYERS]
        self._next_bar: Bar = []
        self._queued = _queued[first_channel]
        self._was_idle = True
        self.stop()  # Whatever another Speaker left playing.

    def feed(self) -> None:
        """Decode one layer of the next bar, or give that bar to the mixer once it has room."""
        if len(self._next_bar) < len(self._layers):
            self._decode_layer()
        elif self.channels[0].get_busy():
            self._was_idle = False
            if not any(channel.get_queue() for channel in self.channels):
                self._send_to_mixer(is_queued=True)
        elif self._was_idle:
            self._send_to_mixer(is_queued=False)
        else:
            self._was_idle = True  # Look again: a channel is idle for an instant between bars.

    def set_volumes(self, *volumes: float) -> None:
        """Give each layer a volume. It goes on the bars, since playing resets a channel's."""
        for bar in [*self._queued, self._next_bar]:
            for sound, volume in zip(bar, volumes, strict=False):
                sound.set_volume(volume)

    def stop(self) -> None:
        for channel in self.channels:
            channel.stop()
            channel.stop()  # In some versions of pygame, the first starts the queued bar.
        self._queued.clear()

    def _send_to_mixer(self, is_queued: bool) -> None:
        for channel, sound in zip(self.channels, self._next_bar, strict=False):
            (channel.queue if is_queued else channel.play)(sound)
        self._queued.append(self._next_bar)
        self._next_bar, self._was_idle = [], False
        self.bars_queued += 1

    def _decode_layer(self) -> None:
        layer = len(self._next_bar)
        bars = self._layers[layer]
        bar = clips.decode(bars[self.bars_queued % len(bars)]) if bars else None
        is_whole = len(bars) == len(self._layers[0])
        if bar and is_whole and all(bar.get_length() == b.get_length() for b in self._next_bar):
            self._next_bar.append(bar)
        else:
            del self._layers[layer:]


def _towards(goal: float, value: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
