"""Goods In: an easy, swung groove at dusk, in D dorian."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

TUNE_CHORDS = "Dm7 G7 Dm7 G7 Fmaj7 Em7 Dm7 Am7"
TUNE = """
    D5 .  F5 G5 A5 -  .  F5 | G5 -  F5 D5 -  -  .  .  |
    D5 .  F5 G5 A5 -  C6 A5 | B5 -  G5 -  -  -  .  .  |
    A5 -  .  A5 G5 F5 E5 F5 | G5 -  .  G5 E5 D5 B4 D5 |
    F5 -  D5 .  A4 -  C5 D5 | E5 -  -  -  .  .  .  .
"""
BRIDGE_CHORDS = "Fmaj7 G7 Em7 Am7 Fmaj7 G7 Am7 Am7"
BRIDGE = """
    C5 -  -  A4 C5 -  E5 -  | D5 -  -  -  B4 -  G4 -  |
    B4 -  -  G4 B4 -  D5 -  | C5 -  -  -  A4 -  .  .  |
    C5 -  -  A4 C5 -  F5 -  | G5 -  -  F5 D5 -  B4 -  |
    E5 -  -  -  G5 -  E5 -  | A5 -  -  -  .  .  .  .
"""
BREAK = ". . . . . A3 C4 D4 | F4 - D4 - . . . . | . . . . . D4 F4 A4 | G4 - F4 D4 B3 - . ."
BASS = Part(instruments.ROUND_BASS, "1 - . 1 . 5 7 8 | 1 - . 5 8 . 5 3", -2)
KEYS = Part(instruments.ELECTRIC_PIANO, "x - . x - . . . | . x - . o . x .", -6, pan=-0.35)
BEAT = (
    Part(drums.KICK, "x . . o . x . . | x . . . x . . o", -7),
    Part(drums.RIM, ". x . x", -15, pan=-0.2),
    Part(drums.SHAKER, "x o x o x o x o", -21, pan=0.4),
)

SONG = Song(
    scale="D E F G A B C",
    tempo=112,
    swing=0.12,
    room=1.2,
    sections=[
        Section(TUNE_CHORDS, Part(instruments.VIBES, TUNE, pan=0.15), BASS, KEYS, *BEAT),
        Section(
            BRIDGE_CHORDS,
            Part(instruments.CLARINET, BRIDGE, -1),
            Part(instruments.ORGAN, "x", -11, pan=-0.35),
            Part(instruments.ROUND_BASS, "1 3 5 3", -3),
            *BEAT,
        ),
        Section("Dm7 G7 Dm7 G7 " * 2, Part(instruments.GUITAR, BREAK, -3, pan=0.3), BASS, *BEAT),
        Section(
            TUNE_CHORDS,
            Part(instruments.FLUTE, TUNE, -1),
            Part(instruments.MARIMBA, ". 5 . 3 . 5 8 .", -9, pan=0.5),
            Part(drums.CLAP, ". x . x", -15),
            BASS,
            KEYS,
            *BEAT,
        ),
    ],
    danger=[
        Part(instruments.PLUCK, "1 8 5 8 1 8 7 8", -1),
        Part(instruments.BRASS, "x . . x . . . . | . . . x . x . .", -2),
        Part(drums.TOM, "x . o x . o x o", -3),
        Part(drums.SNARE, ". . x . . . x o", -5),
        Part(drums.HAT, "x x x x x x x x", -14),
    ],
)
