"""Opening the audio device."""

import sys

import pygame

from warehouse.ui import sdl
from warehouse.ui.quiet import stderr_silenced

MUSIC_CHANNELS = 4  # Two layers of each of two tracks. They come first, and no effect takes one.
EFFECT_CHANNELS = 16
_RATE = 44100
_BUFFER = 1024  # Samples. A larger buffer lags behind the keys, and a smaller one may crackle.
_SDL_AUDIO = 0x10


def open_device() -> bool:
    """Try to open the audio device, and tell whether there is one."""
    if sys.platform == "win32" and _has_no_output():
        return False  # Windows would take eight seconds to refuse.
    try:
        with stderr_silenced():
            # With no changes allowed, SDL converts for the device as it plays, not as we load.
            pygame.mixer.init(_RATE, channels=2, buffer=_BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The latter: a pygame built without a mixer.
        return False
    pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
    pygame.mixer.set_reserved(MUSIC_CHANNELS)
    return True


def _has_no_output() -> bool:
    """Ask for the list of outputs, which comes at once."""
    sdl.call("InitSubSystem", _SDL_AUDIO)
    outputs = sdl.call("GetNumAudioDevices", False)
    sdl.call("QuitSubSystem", _SDL_AUDIO)
    return sdl.is_found() and outputs <= 0
