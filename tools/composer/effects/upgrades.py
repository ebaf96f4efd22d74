"""The sound of each upgrade, by its word."""

from tools.composer.effects.effect import LOUD, PLAIN, SOFT, Effect
from tools.composer.instruments import BRASS, CELESTA
from tools.composer.recipes import Cry, Metal, Noise, Tone, jingle, repeated

_SOUNDS = {
    "hook": Effect(SOFT, *repeated(Metal(1300, 0.05), 3, 0.03, 0.85), takes=3),
    "slide": Effect(PLAIN, Noise(900, 0.25, glide=[4], attack=0.03), Tone(300, 0.2, glide=[3])),
    "ram": Effect(LOUD, Tone(110, 0.4, 1.5, glide=[0.4]), Metal(140, 0.5), Noise(900, 0.15)),
    "snap": Effect(PLAIN, Noise(2600, 0.03), Tone(200, 0.15, at=0.04, glide=[0.4]), takes=2),
    "magnet": Effect(SOFT, Cry(110, 0.3, glide=[2], attack=0.1, fall=0.5, flutter=50), takes=2),
    "gift": Effect(PLAIN, Tone(160, 0.12, glide=[0.5]), *jingle(CELESTA, "E6 C6", 0.1, 0.3)),
    "horn": Effect(
        LOUD,
        *(Cry(pitch, 0.12, attack=0.01, fall=0.2) for pitch in (349, 440)),
        *(Cry(pitch, 0.4, at=0.16, attack=0.01, fall=0.3) for pitch in (349, 440)),
    ),
    "glue": Effect(PLAIN, *repeated(Tone(240, 0.08, at=0.1, glide=[2.5]), 4, 0.06, 0.85), takes=2),
    "spark": Effect(
        PLAIN, Noise(3800, 0.25, flutter=70), Cry(120, 0.25, glide=[3], flutter=60), takes=2
    ),
    "rampage": Effect(
        LOUD,
        Cry(70, 0.8, glide=[2.2, 1.6, 3], attack=0.05, fall=0.5, flutter=28),
        *jingle(BRASS, "E4 A4", 0.12, 0.3, 0.6, at=0.4),
    ),
    "airbag": Effect(LOUD, Noise(700, 0.08, 1.5), Tone(140, 0.4, glide=[2.5, 1.8], flutter=16)),
    "danger": Effect(PLAIN, Metal(2100, 0.08), *jingle(CELESTA, "B5 E6", 0.07, 0.3, at=0.05)),
}
EFFECTS = {f"upgrade_{word}": effect for word, effect in _SOUNDS.items()}
