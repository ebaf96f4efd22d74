"""The ending: the forklift's theme again, at dawn and in C major."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

THEME_CHORDS = "C F C G Am F G C"
THEME = """
    C5 -  -  G5 -  -  F5 E5 | F5 -  C5 -  -  -  A4 C5 |
    G5 -  -  E5 -  -  D5 C5 | D5 -  -  -  -  -  B4 G4 |
    A4 -  -  E5 -  -  D5 C5 | C5 -  F5 -  A5 -  G5 F5 |
    G5 -  D5 -  B4 -  C5 D5 | C5 -  -  -  -  -  .  .
"""
ANSWER_CHORDS = "F G Em Am Dm Em F G"
ANSWER = """
    A5 -  -  -  G5 -  F5 -  | G5 -  -  -  D5 -  -  -  |
    G5 -  -  -  F5 -  E5 -  | E5 -  -  -  C5 -  -  -  |
    F5 -  -  -  E5 -  D5 -  | G5 -  -  -  F5 -  E5 -  |
    A5 -  -  -  C6 -  A5 -  | B5 -  -  -  G5 -  D5 -
"""
PIANO = Part(instruments.PIANO, "1 5 8 5 10 5 8 5", -5, pan=-0.25)
PAD = Part(instruments.STRINGS, "x", -7, pan=0.3)

SONG = Song(
    scale="C D E F G A B",
    tempo=100,
    room=2.2,
    sections=[
        Section(
            THEME_CHORDS,
            Part(instruments.VIBES, THEME),
            PIANO,
            Part(instruments.ROUND_BASS, "1", -7),
        ),
        Section(
            ANSWER_CHORDS,
            Part(instruments.FLUTE, ANSWER, -1),
            Part(instruments.ROUND_BASS, "1 - - 5", -4),
            Part(drums.KICK, "x . . o", -9),
            Part(drums.BRUSH, ". x . x", -18),
            PIANO,
            PAD,
        ),
        Section(
            THEME_CHORDS,
            Part(instruments.BRASS, THEME),
            Part(instruments.CELESTA, "1 3 5 8 5 3 5 8", -11, pan=-0.5),
            Part(instruments.ROUND_BASS, "1 - . 1 5 - 8 5", -3),
            Part(drums.KICK, "x . . o x . . .", -7),
            Part(drums.SNARE, ". x . x", -12),
            Part(drums.SHAKER, "x o x o x o x o", -21, pan=0.4),
            Part(drums.CYMBAL, "x | . | . | .", -16),
            PAD,
        ),
    ],
)
