"""One track of music as it plays."""

from __future__ import annotations

from collections import defaultdict, deque

import pygame

from warehouse.ui.audio import clips

LAYERS = ("", "-danger")  # What follows the track's name in each layer's file name.
Bar = list["pygame.mixer.Sound"]
"""A sound for each layer."""
_handed_over: dict[int, deque[Bar]] = defaultdict(lambda: deque(maxlen=2))
"""The bars that are playing and queued, by first channel.

pygame can crash if a channel is a sound's last owner, and channels outlive any Track.
"""


class Track:
    """Plays its layers in step and for ever, each on a channel of its own.

    Only three bars of a layer are decoded at a time: one playing, one queued and one in hand.
    A layer that turns out to be damaged is dropped, with any above it.
    """

    def __init__(self, name: str, first_channel: int) -> None:
        self.first_channel = first_channel
        self.channels = [pygame.mixer.Channel(first_channel + n) for n in range(len(LAYERS))]
        self.fade = 0.0
        """From 0, silent, to 1."""
        self.bars_queued = 0
        self._layers = [clips.read_clips(clips.TRACKS, name + layer) for layer in LAYERS]
        self._in_hand: Bar = []
        self._handed_over = _handed_over[first_channel]
        self._was_idle = True
        self.stop()  # Whatever another Speaker left playing.

    def feed(self) -> None:
        """Decode one layer of the next bar, or hand that bar over once there is room."""
        if len(self._in_hand) < len(self._layers):
            self._decode_layer()
        elif self.channels[0].get_busy():
            self._was_idle = False
            if not any(channel.get_queue() for channel in self.channels):
                self._hand_over(is_queued=True)
        elif self._was_idle:
            self._hand_over(is_queued=False)
        else:
            self._was_idle = True  # Look again: a channel is idle for an instant between bars.

    def set_volumes(self, *volumes: float) -> None:
        """Give each layer a volume. It goes on the bars, since playing resets a channel's."""
        for bar in [*self._handed_over, self._in_hand]:
            for sound, volume in zip(bar, volumes, strict=False):
                sound.set_volume(volume)

    def stop(self) -> None:
        for channel in self.channels:
            channel.stop()
            channel.stop()  # In some versions of pygame, the first starts the queued bar.
        self._handed_over.clear()

    def _hand_over(self, is_queued: bool) -> None:
        for channel, sound in zip(self.channels, self._in_hand, strict=False):
            (channel.queue if is_queued else channel.play)(sound)
        self._handed_over.append(self._in_hand)
        self._in_hand, self._was_idle = [], False
        self.bars_queued += 1

    def _decode_layer(self) -> None:
        layer = len(self._in_hand)
        bars = self._layers[layer]
        bar = clips.decode(bars[self.bars_queued % len(bars)]) if bars else None
        is_whole = len(bars) == len(self._layers[0])
        if bar and is_whole and all(bar.get_length() == b.get_length() for b in self._in_hand):
            self._in_hand.append(bar)
        else:
            del self._layers[layer:]
