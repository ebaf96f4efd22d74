"""The title: the forklift's own theme, as a march in A minor."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

THEME_CHORDS = "Am F C G Am F G E"
THEME = """
    A4 -  -  E5 -  -  D5 C5 | C5 -  A4 -  -  -  A4 C5 |
    G5 -  -  E5 -  -  D5 C5 | D5 -  -  -  -  -  B4 G4 |
    A4 -  -  E5 -  -  D5 C5 | C5 -  F5 -  A5 -  G5 F5 |
    G5 -  D5 -  B4 -  C5 D5 | E5 -  -  -  -  -  .  .
"""
ANSWER_CHORDS = "F G Em Am Dm G C E"
ANSWER = """
    A5 -  -  -  G5 -  F5 -  | G5 -  -  -  D5  -  -  - |
    G5 -  -  -  F5 -  E5 -  | E5 -  -  -  C5  -  -  - |
    F5 -  -  -  E5 -  D5 -  | B4 -  D5 -  G5  -  F5 - |
    E5 -  -  -  G5 -  E5 -  | B4 -  -  -  G#4 -  B4 -
"""
PAD = Part(instruments.STRINGS, "x", -8, pan=-0.3)
HARP = Part(instruments.HARP, "1 5 8 10 12 10 8 5", -7, pan=0.4)
MARCH = (
    Part(instruments.ROUND_BASS, "1 - . 1 1 . 5 8", -3),
    Part(drums.KICK, "x . . o x . . .", -6),
    Part(drums.SNARE, ". . x . . . x . | . . . . x . . . . . . . x . o o", -11),
    Part(drums.HAT, "x o x o x o x o", -22, pan=0.3),
)

SONG = Song(
    scale="A B C D E F G G#",
    tempo=112,
    sections=[
        Section(
            "Am F Dm E",
            PAD,
            HARP,
            Part(instruments.ROUND_BASS, "1", -6),
            Part(drums.BIG_DRUM, "x . . o", -9),
        ),
        Section(THEME_CHORDS, Part(instruments.BRASS, THEME), PAD, *MARCH),
        Section(
            ANSWER_CHORDS,
            Part(instruments.FLUTE, ANSWER, -1),
            PAD,
            HARP,
            Part(instruments.ROUND_BASS, "1 - - 5", -4),
            Part(drums.KICK, "x . . .", -8),
            Part(drums.RIM, ". . x .", -17),
        ),
        Section(
            THEME_CHORDS,
            Part(instruments.BRASS, THEME),
            Part(instruments.CELESTA, "8 . 5 . 3 . 5 .", -11, pan=0.5),
            Part(instruments.FAST_STRINGS, "x . x x . x x .", -7, pan=-0.4),
            Part(drums.CYMBAL, "x | . | . | .", -16),
            *MARCH,
        ),
    ],
)
