"""The sounds of things on the board: forklifts, boxes, floors, traps and blasts."""

from tools.composer.effects.effect import FAINT, GRAND, LOUD, PLAIN, SOFT, Effect
from tools.composer.instruments import BRASS, CELESTA, CHIP, MARIMBA, VIBES
from tools.composer.recipes import Cry, Metal, Noise, Tone, jingle, repeated

_THUMP = (Tone(190, 0.22, 1.6, glide=[0.4, 0.3, 0.28]), Noise(1200, 0.09, 0.9, glide=[0.3]))
_SPLINTERS = (Noise(1500, 0.25, glide=[0.5], flutter=42), *repeated(Tone(420, 0.04), 3, 0.05, 0.8))
_PINCH_NOTES = ("C4 G4", "E4 C5", "G4 E5", "C5 E5 G5", "E5 G5 C6 E6")  # For each multiplier.

EFFECTS = {
    # Driving
    "step": Effect(
        FAINT, Tone(150, 0.07, glide=[1.2], attack=0.01), Noise(600, 0.06, 0.6), takes=5
    ),
    "push": Effect(
        SOFT,
        Tone(170, 0.07, glide=[0.7]),
        Noise(650, 0.14, glide=[0.7], flutter=70, fall=1),
        takes=5,
    ),
    "bump": Effect(SOFT, Tone(150, 0.12, glide=[0.5]), Noise(450, 0.04, 0.7), takes=3),
    "hurt": Effect(
        LOUD,
        *repeated(Tone(440, 0.45, glide=[0.3], fall=1.2), 2, 0.02, 0.94),
        Metal(260, 0.4),
        Noise(1100, 0.12, 1.5),
        takes=2,
    ),
    "appear": Effect(PLAIN, Tone(262, 0.2, glide=[2]), *jingle(CELESTA, "G5", 0, 0.35, at=0.1)),
    "teleport": Effect(PLAIN, *repeated(Tone(262, 0.3, glide=[5], flutter=30), 2, 0.07, 1.5)),
    "mend": Effect(SOFT, *repeated(Metal(1500, 0.03), 4, 0.035, 1.05), takes=3),
    "rescue": Effect(
        LOUD,
        Cry(65, 0.5, glide=[1.2, 2.6], attack=0.05, fall=0.5, flutter=22),
        *jingle(VIBES, "G4 C5 E5 G5", 0.08, 0.35, at=0.3),
    ),
    # Traps and deaths
    "stick": Effect(
        PLAIN, Tone(320, 0.08, glide=[0.4]), Tone(180, 0.14, at=0.06, glide=[3.5]), takes=3
    ),
    "trapping": Effect(PLAIN, Noise(2000, 0.02), *jingle(MARIMBA, "G4 A4", 0.08, 0.2)),
    "trapped": Effect(
        LOUD, Tone(262, 0.07, glide=[2]), *jingle(VIBES, "C5 E5 G5 C6", 0.06, 0.35), takes=2
    ),
    # The first of these two climbs to the dominant, and a second later the other resolves it.
    "live_shut": Effect(
        LOUD,
        Noise(1900, 0.03, 1.6, 1.2),
        Tone(210, 0.14, 1.8, glide=[0.4, 0.35]),
        Metal(392, 0.2, 0.9),
        *jingle(BRASS, "G4 B4 D5", 0.06, 0.12, 0.6, at=0.06),
        *jingle(VIBES, "G5 B5", 0, 0.2, 0.5, at=0.24),
        takes=3,
    ),
    "live_trap": Effect(
        GRAND,
        *_THUMP,
        Tone(130, 0.5, 2, glide=[0.5, 0.42, 0.4]),
        *jingle(BRASS, "C4 G4 C5 E5", 0.07, 0.14, 0.8, at=0.08),
        *jingle(BRASS, "C3 G3 E4 C5 G5", 0, 0.85, 0.5, at=0.36),
        *jingle(VIBES, "C6", 0, 0.9, 0.5, at=0.36),
        Noise(6500, 0.8, 0.22, 0.6, at=0.36),
        *jingle(CELESTA, "E6 G6 C7 G6 C7 E7 G7", 0.07, 0.35, 0.3, at=0.44),
        takes=2,
    ),
    "squish": Effect(
        PLAIN, Noise(1300, 0.2, glide=[0.2], flutter=35), Tone(520, 0.2, glide=[0.15]), takes=3
    ),
    "shatter": Effect(
        PLAIN, Noise(4500, 0.15), *repeated(Metal(1900, 0.2, 0.6), 5, 0.035, 0.88), takes=3
    ),
    "smash": Effect(PLAIN, Tone(130, 0.15, glide=[0.5]), *_SPLINTERS, takes=4),
    **{
        f"pinch_{multiplier}": Effect(
            LOUD, *_THUMP, *jingle(MARIMBA, notes, 0.04, 0.25, 0.6), takes=3
        )
        for multiplier, notes in enumerate(_PINCH_NOTES, start=1)
    },
    # Warnings, and what follows them
    "alert": Effect(PLAIN, *jingle(CHIP, "D5 A5", 0.07, 0.14)),
    "fuse": Effect(PLAIN, Noise(4000, 0.45, 0.5, fall=0.6), *jingle(CHIP, "A5 A5 A5", 0.12, 0.06)),
    "blast": Effect(
        LOUD,
        Noise(600, 0.9, 1, 1.4, glide=[0.3, 0.15], fall=3),
        Tone(120, 0.5, glide=[0.3]),
        takes=3,
    ),
    "bite": Effect(PLAIN, *repeated(Noise(2200, 0.04), 2, 0.07, 0.6), takes=2),
    "swell": Effect(
        SOFT, Tone(130, 0.9, glide=[1.3, 2.4], attack=0.6, fall=0.3, flutter=11), takes=3
    ),
    "hatch": Effect(PLAIN, Tone(300, 0.08, glide=[3]), Noise(1800, 0.12, 0.5, flutter=60), takes=3),
    "wind_up": Effect(SOFT, Noise(350, 0.45, glide=[3], attack=0.3, fall=0.4, flutter=18), takes=2),
    "shove": Effect(
        PLAIN,
        Tone(110, 0.2, glide=[0.55]),
        Noise(420, 0.28, glide=[0.7], flutter=45, fall=1),
        takes=3,
    ),
    "alarm": Effect(
        PLAIN, *repeated(Cry(392, 0.42, glide=[1.5, 1.5], attack=0.03, fall=0.3), 3, 0.55)
    ),
    "arrive": Effect(
        PLAIN,
        Noise(700, 0.4, glide=[1.6], flutter=28, fall=0.5),
        Metal(150, 0.5, 1.5, at=0.36),
        takes=2,
    ),
    # Bosses
    "throw": Effect(PLAIN, Noise(500, 0.3, 1, 0.5, glide=[3.2, 2], attack=0.14, fall=1), takes=3),
    "land": Effect(
        PLAIN,
        Tone(140, 0.3, 1.8, glide=[0.45, 0.4]),
        Noise(700, 0.12, 1, 1.2, glide=[0.4]),
        *repeated(Tone(330, 0.04, 0.5, at=0.09), 2, 0.06, 0.85),
        takes=3,
    ),
    "dazed": Effect(
        LOUD,
        *_THUMP,
        Metal(196, 0.6),
        *jingle(CELESTA, "E6 C6 G5 E6 C6 G5", 0.11, 0.25, 0.3, at=0.25),
    ),
    "wounded": Effect(LOUD, *_THUMP, *_SPLINTERS, *jingle(BRASS, "A3 E4 A4", 0.08, 0.45, 0.6)),
    "boss_falls": Effect(
        LOUD,
        *repeated(Noise(700, 0.6, 1, 1.2, glide=[0.2]), 4, 0.24, 0.85),
        *repeated(Tone(140, 0.35, glide=[0.3]), 4, 0.24, 0.9),
    ),
    # Floors
    "belt": Effect(
        FAINT, Noise(380, 0.3, attack=0.04, flutter=30, fall=0.8), Metal(700, 0.04, 0.5), takes=4
    ),
    "skid": Effect(SOFT, Noise(3000, 0.28, 1, 0.3, glide=[0.8], attack=0.03, fall=1), takes=4),
    "fall": Effect(
        PLAIN, Tone(900, 0.5, glide=[0.25], fall=1), Tone(100, 0.2, at=0.48, glide=[0.6]), takes=2
    ),
    "fill": Effect(
        PLAIN,
        Noise(800, 0.12, 0.5, glide=[0.4]),
        Tone(120, 0.3, at=0.1, glide=[0.5]),
        Noise(300, 0.3, at=0.1),
        takes=3,
    ),
    "plate_down": Effect(SOFT, Noise(2200, 0.02), Metal(520, 0.1, at=0.03), takes=2),
    "plate_up": Effect(SOFT, Metal(700, 0.07), Noise(2800, 0.02, at=0.05), takes=2),
    "gate_opens": Effect(
        PLAIN,
        Cry(98, 0.4, glide=[2], attack=0.06, flutter=32, fall=0.5),
        Metal(660, 0.25, 0.6, at=0.36),
    ),
    "gate_shuts": Effect(
        PLAIN, Cry(196, 0.22, 0.6, glide=[0.5], flutter=32, fall=0.3), Metal(165, 0.5, 1.5, at=0.2)
    ),
}
