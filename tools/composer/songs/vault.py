"""The Vault: a bank job, with guitar and brass, in A harmonic minor."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

TUNE_CHORDS = "Am Am Dm Am F E7 Am E7"
TUNE = """
    A4 -  .  C5 -  .  E5 -  | G#4 A4 -  -   .  .  E4  .  |
    D5 -  .  F5 -  .  A5 -  | F5  E5 -  -   .  .  C5  .  |
    A5 -  .  F5 C5 -  A4 C5 | B4  -  .  G#4 E4 -  G#4 B4 |
    C5 -  E5 -  A4 -  B4 C5 | B4  -  -  -   .  .  .   .
"""
FANFARE_CHORDS = "Dm Am E7 Am Dm Am F E7"
FANFARE = """
    F5 -  -  -  -  E5 F5 A5 | E5 -  -  -  C5  -  -  - |
    D5 -  -  -  -  C5 B4 D5 | C5 -  -  -  A4  -  -  - |
    F5 -  -  -  -  E5 F5 A5 | C6 -  -  -  A5  -  E5 - |
    F5 -  A5 -  F5 -  C5 -  | E5 -  -  -  G#5 -  -  -
"""
BASS = Part(instruments.UPRIGHT_BASS, "1 1 3 1 5 1 3 5", -2)
RIDE = Part(drums.HAT, "x . x o x . x o", -19, pan=0.4)
BEAT = (
    RIDE,
    Part(drums.KICK, "x . . o x . . .", -7),
    Part(drums.SNARE, ". . x . . . x . | . . x . . o x .", -12),
)

SONG = Song(
    scale="A B C D E F G#",
    tempo=120,
    room=1.8,
    sections=[
        Section(
            TUNE_CHORDS,
            Part(instruments.GUITAR, TUNE, pan=0.15),
            Part(instruments.VIBES, "x - - - | . . o -", -9, pan=-0.4),
            BASS,
            *BEAT,
        ),
        Section(
            FANFARE_CHORDS,
            Part(instruments.BRASS, FANFARE),
            Part(instruments.STRINGS, "x", -8, pan=-0.35),
            Part(instruments.GUITAR, ". . x . . x . .", -9, pan=0.45),
            Part(drums.CYMBAL, "x | . | . | .", -17),
            BASS,
            *BEAT,
        ),
        Section(
            "Am F Am E7 Am F Dm E7",
            Part(instruments.VIBES, "8 . 5 . 3 5 . . | . 3 5 8 - - . .", -4, pan=-0.3),
            Part(instruments.UPRIGHT_BASS, "1 3 5 3", -3),
            Part(drums.WOOD_BLOCK, "x o x o", -20, pan=0.6),
            RIDE,
        ),
        Section(
            TUNE_CHORDS,
            Part(instruments.GUITAR, TUNE, -1, pan=0.3),
            Part(instruments.FLUTE, TUNE, -5, pan=-0.3),
            Part(instruments.BRASS, ". | . . . . . x x .", -5),
            Part(instruments.ORGAN, "x", -12, pan=-0.4),
            BASS,
            *BEAT,
        ),
    ],
    danger=[
        Part(instruments.FAST_STRINGS, "8 8 5 8 10 8 5 8 8 8 5 8 12 10 8 5"),
        Part(instruments.BRASS, "x . . x . . x .", -2),
        Part(drums.TOM, "x . o o x . o . x . o o x o x o", -3),
        Part(drums.ANVIL, ". x . x", -11),
    ],
)
