"""One track of music as it plays."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from warehouse.ui.audio import clips

LAYERS = ("", "-danger")  # What follows the track's name in each layer's file name.


class Track:
    """Plays its layers in step and for ever, each on a channel of its own.

    Only three bars of a layer are decoded at a time: one playing, one queued and one in hand.
    A layer that turns out to be damaged is dropped, with any above it.
    """

    def __init__(self, name: str, channels: Sequence[pygame.mixer.Channel]) -> None:
        self.channels = channels
        self.fade = 0.0
        """From 0, silent, to 1."""
        self.bars_queued = 0
        self._layers = [clips.read_clips(clips.TRACKS, name + layer) for layer in LAYERS]
        self._in_hand: list[pygame.mixer.Sound] = []

    def feed(self) -> None:
        """Decode one layer of the next bar, or queue that bar once there is room."""
        if len(self._in_hand) < len(self._layers):
            self._decode_layer()
        elif self._in_hand and not any(channel.get_queue() for channel in self.channels):
            is_playing = self.channels[0].get_busy()
            for channel, bar in zip(self.channels, self._in_hand, strict=False):
                (channel.queue if is_playing else channel.play)(bar)
            self._in_hand = []
            self.bars_queued += 1

    def set_volumes(self, *volumes: float) -> None:
        """Give each layer a volume. It goes on the bars, since playing resets a channel's."""
        for channel, volume in zip(self.channels, volumes, strict=True):
            for bar in filter(None, (channel.get_sound(), channel.get_queue())):
                bar.set_volume(volume)
        for bar, volume in zip(self._in_hand, volumes, strict=False):
            bar.set_volume(volume)

    def stop(self) -> None:
        for channel in self.channels:
            channel.stop()
            channel.stop()  # In some versions of pygame, the first starts the queued bar.

    def _decode_layer(self) -> None:
        layer = len(self._in_hand)
        bars = self._layers[layer]
        bar = clips.decode(bars[self.bars_queued % len(bars)]) if bars else None
        is_whole = len(bars) == len(self._layers[0])
        if bar and is_whole and all(bar.get_length() == b.get_length() for b in self._in_hand):
            self._in_hand.append(bar)
        else:
            del self._layers[layer:]
