"""The sounds of the menus, the results and the Loading Dock."""

from tools.composer.effects.effect import FAINT, LOUD, PLAIN, SOFT, Effect
from tools.composer.instruments import BRASS, CELESTA, CHIP, CLARINET, MARIMBA, VIBES
from tools.composer.recipes import Metal, Noise, Tone, jingle, repeated

EFFECTS = {
    # Menus
    "menu_move": Effect(FAINT, *jingle(MARIMBA, "E5", 0, 0.08)),
    "menu_choose": Effect(SOFT, *jingle(MARIMBA, "C5 G5", 0.06, 0.2)),
    "menu_back": Effect(SOFT, *jingle(MARIMBA, "C5 G4", 0.06, 0.18)),
    "refuse": Effect(SOFT, *jingle(CLARINET, "G3 G3", 0.11, 0.1)),
    "rewind": Effect(SOFT, *repeated(Tone(880, 0.08, glide=[0.4]), 2, 0.05, 0.75), takes=3),
    # Results
    "win": Effect(
        LOUD,
        *jingle(BRASS, "G4 C5 E5", 0.11, 0.16),
        *jingle(BRASS, "C4 E4 C5 G5", 0, 0.9, 0.6, at=0.36),
        *jingle(CELESTA, "C6 E6 G6 C7", 0.07, 0.7, 0.3, at=0.36),
    ),
    "lose": Effect(
        PLAIN,
        *jingle(CLARINET, "E4 D4 C4", 0.2, 0.25),
        *jingle(CLARINET, "A2 A3", 0, 0.9, 0.8, at=0.6),
    ),
    "star": Effect(PLAIN, *jingle(CELESTA, "C6 E6", 0.06, 0.45)),
    "challenge": Effect(PLAIN, *jingle(CELESTA, "G5 C6 E6 G6 E6 G6", 0.06, 0.5)),
    "ending": Effect(PLAIN, *jingle(CELESTA, "C5 E5 G5 C6 D6 E6 G6 C7", 0.11, 1.1)),
    "tally": Effect(FAINT, Tone(1320, 0.035), takes=3),
    "streak_broken": Effect(SOFT, *jingle(MARIMBA, "E5 C5 A4 E4", 0.06, 0.16)),
    "zone_opening": Effect(
        PLAIN,
        Noise(500, 0.7, 0.5, attack=0.2, flutter=22, fall=0.7),
        Tone(110, 0.4, 1.5, at=0.65, glide=[0.5]),
        *jingle(VIBES, "A3 E4 A4", 0.05, 1.1, 0.7, at=0.65),
    ),
    # The Loading Dock
    "serve": Effect(SOFT, Tone(392, 0.14, glide=[2])),
    "bounce": Effect(SOFT, Tone(392, 0.07), Noise(1500, 0.015, 0.4), takes=4),
    "paddle": Effect(PLAIN, Tone(262, 0.12, glide=[1.3]), Metal(520, 0.08, 0.3), takes=3),
    "crack": Effect(SOFT, Tone(330, 0.05, glide=[0.8]), Noise(1700, 0.06), takes=4),
    "break": Effect(
        PLAIN,
        Noise(1300, 0.2, glide=[0.4], flutter=50),
        *jingle(MARIMBA, "G4 D5", 0.035, 0.12),
        takes=4,
    ),
    "clang": Effect(SOFT, Metal(440, 0.35), takes=3),
    "power_up": Effect(PLAIN, *jingle(CHIP, "C5 D5 E5 G5 C6", 0.045, 0.12)),
    "grow": Effect(PLAIN, Tone(196, 0.3, glide=[3], fall=1)),
    "shrink": Effect(PLAIN, Tone(587, 0.3, glide=[0.25], fall=1)),
}
