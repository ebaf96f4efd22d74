"""The instruments that play notes. Each is a sum of sine waves that die away at their own rates."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tools.composer.notation import hertz_of
from tools.composer.signals import HIGHEST, Signal, faded, phase_of, times

_VIBRATO_HERTZ, _VIBRATO_ONSET = 5.3, 0.35


@dataclass(frozen=True, eq=False)
class Instrument:
    """A timbre, and the shape of its notes. Times are in seconds."""

    overtones: Mapping[float, float]
    """How strong each multiple of the pitch is."""
    lowest: str = "F3"
    """Where the octave begins in which it plays chords."""
    attack: float = 0.004
    decay: float = 0.4
    sustain: float = 0
    release: float = 0.08
    damping: float = 0.5
    """How much sooner the higher overtones die."""
    vibrato: float = 0
    chorus: float = 0
    """How far out of tune, as a share of the pitch, a second and third player are."""

    def play(self, pitch: int, seconds: float) -> Signal:
        since = times(seconds + self.release)
        waver = np.sin(2 * np.pi * _VIBRATO_HERTZ * since) * np.minimum(since / _VIBRATO_ONSET, 1)
        phase = phase_of(hertz_of(pitch) * (1 + self.vibrato * waver))
        note = np.zeros_like(since)
        for multiple, strength in self.overtones.items():
            if multiple * hertz_of(pitch) < HIGHEST:
                dulling = multiple**self.damping
                dying = np.exp(-since * dulling / self.decay)
                shape = self.sustain / dulling + (1 - self.sustain / dulling) * dying
                note += strength * shape * self._wave(multiple * phase)
        return faded(note, self.attack, self.release)

    def _wave(self, phase: Signal) -> Signal:
        """The other two players only make the first one's wave swell and sink."""
        return np.sin(phase) * (1 + 0.5 * np.cos(self.chorus * phase) if self.chorus else 1)


def _saw(count: int, slope: float = 1) -> dict[float, float]:
    return {n: 1 / n**slope for n in range(1, count + 1)}


def _square(count: int, slope: float = 1) -> dict[float, float]:
    return {n: 1 / n**slope for n in range(1, count + 1, 2)}


# Basses have overtones enough for a laptop's speakers to carry them.
ROUND_BASS = Instrument(_saw(7, 1.2), "A1", decay=0.35, sustain=0.35, release=0.04)
SYNTH_BASS = Instrument(_saw(16, 0.9), "A1", decay=0.22, sustain=0.3, release=0.03, damping=0.8)
UPRIGHT_BASS = Instrument(_saw(9, 1.1), "A1", attack=0.008, decay=0.45, damping=0.7)

# Struck and plucked
ELECTRIC_PIANO = Instrument({1: 1, 2: 0.45, 3: 0.2, 4: 0.12, 8: 0.06}, decay=0.9, chorus=0.004)
PIANO = Instrument(_saw(10, 1.3), "C3", decay=1.1, release=0.35, damping=0.6, chorus=0.001)
MARIMBA = Instrument({1: 1, 4: 0.45, 10: 0.12}, "C4", 0.002, decay=0.2, release=0.25, damping=0.9)
VIBES = Instrument({1: 1, 4: 0.25, 10: 0.04}, "C4", decay=0.9, release=0.4, chorus=0.008)
CELESTA = Instrument({1: 1, 2: 0.2, 4: 0.18, 6: 0.05}, "C5", 0.002, decay=0.7, release=0.8)
HARP = Instrument(_saw(8, 1.6), decay=0.6, release=0.5, damping=0.8)
PIZZICATO = Instrument(_saw(10, 1.2), decay=0.14, release=0.12, damping=0.6)
GUITAR = Instrument(_saw(14, 0.9), "E3", decay=0.6, release=0.12, damping=0.6, vibrato=0.003)
PLUCK = Instrument(_saw(14), "E3", 0.002, decay=0.16, release=0.05, damping=0.7)

# Blown, bowed and held
FLUTE = Instrument({1: 1, 2: 0.3, 3: 0.12, 4: 0.04}, attack=0.04, sustain=0.8, vibrato=0.005)
CLARINET = Instrument(_square(11), attack=0.025, sustain=0.75, damping=0.25, vibrato=0.002)
THEREMIN = Instrument({1: 1, 2: 0.15}, attack=0.12, sustain=0.9, release=0.25, vibrato=0.012)
CHIP = Instrument(_square(13, 1.1), decay=0.18, sustain=0.55, release=0.04, vibrato=0.004)
BRASS = Instrument(_saw(14), attack=0.03, sustain=0.75, damping=0.3, vibrato=0.004, chorus=0.003)
ORGAN = Instrument({1: 1, 2: 0.7, 3: 0.4, 4: 0.35, 8: 0.12}, sustain=0.9, damping=0, chorus=0.005)
STRINGS = Instrument(_saw(12, 1.2), attack=0.3, sustain=1, release=0.45, damping=0.2, chorus=0.004)
FAST_STRINGS = Instrument(_saw(14), "E3", 0.012, decay=0.12, sustain=0.3, chorus=0.004)
GLASS = Instrument({1: 1, 2: 0.3, 4: 0.1}, "C4", 0.5, sustain=1, release=0.7, chorus=0.003)
