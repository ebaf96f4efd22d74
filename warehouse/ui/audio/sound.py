"""The game's sound effects, and the speaker that plays them."""

import math
import sys
import time

import pygame

from warehouse.ui import sdl
from warehouse.ui.audio.synth import Noise, Recipe, Tone, render, tune
from warehouse.ui.quiet import stderr_silenced

# Tunes keep to one pentatonic scale, so that they agree when they overlap.
_G3, _A3 = 196, 220
_C4, _D4, _E4, _G4, _A4 = 262, 294, 330, 392, 440
_C5, _D5, _E5, _G5, _A5 = 523, 587, 659, 784, 880
_C6, _E6, _G6 = 1047, 1319, 1568

# A voice is (pitch, seconds, loudness). The more often a sound is heard, the softer it is.
RECIPES: dict[str, Recipe] = {
    # Menus
    "menu_move": [Tone(_E5, 0.05, 0.12)],
    "menu_choose": tune([_C5, _G5], beat=0.06, ring=0.14, loudness=0.2),
    "menu_back": tune([_C5, _G4], beat=0.06, ring=0.12, loudness=0.17),
    "refuse": tune([_G3, _G3], beat=0.1, ring=0.09, loudness=0.3),
    # Driving
    "step": [Tone(200, 0.05, 0.08, glide=0.8), Noise(500, 0.04, 0.04)],
    "push": [Tone(170, 0.09, 0.2, glide=0.7), Noise(550, 0.12, 0.22, glide=0.6)],
    "bump": [Tone(150, 0.1, 0.3, glide=0.5), Noise(300, 0.04, 0.15)],
    "hurt": [Tone(_A4, 0.35, 0.4, glide=0.3), Tone(415, 0.3, 0.2, glide=0.3), Noise(700, 0.1, 0.3)],
    "appear": [Tone(_C4, 0.2, 0.2, glide=2), Tone(_G5, 0.2, 0.12, at=0.1)],
    "teleport": [Tone(_C4, 0.3, 0.22, glide=5), Tone(_G4, 0.25, 0.15, at=0.07, glide=4)],
    "rewind": [Tone(_A5, 0.08, 0.13, glide=0.4), Tone(_E5, 0.08, 0.1, at=0.05, glide=0.4)],
    # Monsters
    "stick": [Tone(320, 0.08, 0.25, glide=0.4), Tone(180, 0.13, 0.25, at=0.06, glide=3.5)],
    "squish": [Noise(900, 0.16, 0.3, glide=0.2), Tone(520, 0.18, 0.33, glide=0.15)],
    "shatter": [Noise(1500, 0.08, 0.15), *tune([_G6, _C6, _E6, _A5], 0.03, 0.14, 0.13)],
    "trapping": tune([_G4, _A4], beat=0.08, ring=0.15, loudness=0.22),
    "trapped": [Tone(_C4, 0.07, 0.2, glide=2), *tune([_C5, _E5, _G5, _C6], 0.06, 0.22, 0.24)],
    "alert": [Tone(_D5, 0.07, 0.2), Tone(_A5, 0.15, 0.22, at=0.07, glide=1.1)],
    "fuse": [Noise(1300, 0.3, 0.1), *tune([_A5, _A5, _A5], beat=0.1, ring=0.05, loudness=0.15)],
    "blast": [Noise(500, 0.55, 0.75, glide=0.15), Tone(130, 0.35, 0.45, glide=0.25)],
    # Results
    "win": [*tune([_G4, _C5, _E5, _G5], 0.1, 0.2, 0.28), Tone(_C6, 0.55, 0.28, at=0.42)],
    "lose": [*tune([_E4, _D4, _C4], 0.17, 0.22, 0.3), Tone(_A3, 0.55, 0.33, at=0.51, glide=0.88)],
    "star": tune([_C6, _E6], beat=0.06, ring=0.28, loudness=0.17),
    # Breakout
    "serve": [Tone(_G4, 0.13, 0.23, glide=2)],
    "bounce": [Tone(_G4, 0.06, 0.17)],
    "paddle": [Tone(_C4, 0.1, 0.3, glide=1.3)],
    "crack": [Tone(_E4, 0.05, 0.2, glide=0.8), Noise(1100, 0.05, 0.2)],
    "break": [Noise(900, 0.15, 0.3, glide=0.4), *tune([_G4, _D5], 0.035, 0.08, 0.18)],
    "clang": [Tone(_A4, 0.22, 0.16), Tone(1214, 0.14, 0.08), Tone(693, 0.18, 0.08)],
    "power_up": tune([_C5, _D5, _E5, _G5, _C6], beat=0.045, ring=0.12, loudness=0.2),
    "grow": [Tone(_G3, 0.28, 0.28, glide=3)],
    "shrink": [Tone(_D5, 0.28, 0.26, glide=0.25)],
}

_MIXER_RATE = 22050
_BUFFER = 512  # Samples. A larger buffer lags behind the keys, and a smaller one may crackle.
_CHANNELS = 16
_SDL_AUDIO = 0x10
_SAME_INSTANT = 0.04  # Seconds. Copies of a sound that start closer than this only add up to a din.


class Speaker:
    """Plays the effects by name, at a `volume` from 0 to 1. With no audio device it is silent."""

    def __init__(self) -> None:
        self.volume: float = 1.0
        self._has_device = _open_mixer()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_played = dict.fromkeys(RECIPES, -math.inf)

    def play(self, name: str) -> None:
        """Start one of the RECIPES, unless the same one has only just started."""
        now = time.monotonic()
        if now - self._last_played[name] >= _SAME_INSTANT and self._is_audible():
            self._last_played[name] = now
            sound = self._sound(name)
            sound.set_volume(self.volume)
            sound.play()

    def prepare(self) -> None:
        """Make one sound ahead of its first use, if any is left. Call this on idle frames."""
        unmade = [name for name in RECIPES if name not in self._sounds]
        if unmade and self._is_audible():
            self._sound(unmade[0])

    def _is_audible(self) -> bool:
        return self._has_device and self.volume > 0

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(file=render(RECIPES[name]))
        return self._sounds[name]


def _open_mixer() -> bool:
    """Try to open the audio device, and tell whether there is one."""
    if sys.platform == "win32" and _has_no_output():
        return False  # Windows would take eight seconds to refuse.
    try:
        with stderr_silenced():
            # With no changes allowed, SDL converts for the device as it plays, not as we load.
            pygame.mixer.init(_MIXER_RATE, channels=1, buffer=_BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The latter: a pygame built without a mixer.
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


def _has_no_output() -> bool:
    """Ask for the list of outputs, which comes at once."""
    sdl.call("InitSubSystem", _SDL_AUDIO)
    outputs = sdl.call("GetNumAudioDevices", False)
    sdl.call("QuitSubSystem", _SDL_AUDIO)
    return sdl.is_found() and outputs <= 0
