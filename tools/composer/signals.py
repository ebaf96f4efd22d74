"""Sums on whole arrays of samples: envelopes, filters, mixing and loudness."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
"""Samples from -1 to 1. A stereo signal has a row for each side."""

RATE = 44100
HIGHEST = 12000  # Hertz. No overtone is made above this.
_MOMENT = RATE // 5  # The samples over which the ear adds up a short sound.


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def phase_of(pitches: Signal) -> Signal:
    """Return the angle of a wave that has a pitch, in hertz, for each sample."""
    return np.cumsum(pitches) * (2 * np.pi / RATE)


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Swell from silence and sink back to it, since a sudden start or end would click."""
    since = np.arange(len(signal)) / RATE
    shape: Signal = np.minimum(since / attack, 1) * np.minimum(since[::-1] / release, 1) ** 2
    return signal * shape


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """Multiply each frequency by `response(hertz)`. The signal is taken to be a loop."""
    length = signal.shape[-1]
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(signal) * response(hertz), length)


def band(hertz: Signal, centre: float | Signal, octaves: float) -> Signal:
    """Return 1 at the centre, falling away over some octaves on each side."""
    return np.exp(-0.5 * (np.log2(hertz / centre) / octaves) ** 2)


def add_to_loop(loop: Signal, signal: Signal, start: int) -> None:
    """Mix a signal in. What runs over the end comes in again at the beginning."""
    fits = min(signal.shape[-1], loop.shape[-1] - start)
    loop[..., start : start + fits] += signal[..., :fits]
    loop[..., : signal.shape[-1] - fits] += signal[..., fits:]


def softly_limited(signal: Signal, ceiling: float) -> Signal:
    """Round off the peaks, and leave what is well below the ceiling as it is."""
    excess: Signal = np.square(np.square(signal / ceiling))
    return signal / (1 + excess) ** 0.25


def loudness(signal: Signal) -> float:
    """Return the average level as the ear hears it, in decibels below full scale."""
    return float(10 * np.log10(_power(signal).mean()))


def loudest_moment(signal: Signal) -> float:
    """Return the loudness of the loudest fifth of a second of a mono signal."""
    energy = np.cumsum(_power(np.pad(signal, (_MOMENT, 0))))
    return float(10 * np.log10((energy[_MOMENT:] - energy[:-_MOMENT]).max() / _MOMENT))


def _power(signal: Signal) -> Signal:
    """Count the deepest bass for less and the treble for more, much as broadcasters' meters do."""

    def weight(hertz: Signal) -> Signal:
        return hertz**2 / (hertz**2 + 60**2) * (1 + 0.6 * hertz**2 / (hertz**2 + 1700**2))

    return np.square(filtered(signal, weight))
