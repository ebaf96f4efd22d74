"""The Freezer: a music-box waltz in a great cold room, in F lydian."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

TUNE_CHORDS = "Fmaj7 G Fmaj7 G Am Em Fmaj7 G"
TUNE = """
    A4 -  C5 -  E5 -  | D5 -  -  -  B4 -  | C5 -  A4 -  E5 -  | G5 -  -  -  -  -  |
    A5 -  E5 -  C6 -  | B5 -  -  G5 E5 -  | C6 -  B5 -  A5 -  | B5 -  -  -  -  -
"""
MIDDLE_CHORDS = "Dm Am C G Dm Am Em G"
MIDDLE = """
    F5 -  -  E5 D5 -  | E5 -  -  -  C5 -  | E5 -  -  D5 C5 -  | D5 -  -  -  B4 -  |
    F5 -  -  G5 A5 -  | C6 -  -  B5 A5 -  | G5 -  E5 -  B4 -  | D5 -  -  -  -  -
"""
MIST = Part(instruments.GLASS, "x", -9, pan=-0.3)
BASS = Part(instruments.UPRIGHT_BASS, "1 - . | 1 - 5", -3)
WALTZ = Part(instruments.PIZZICATO, ". x o", -8, pan=0.35)
BELLS = Part(drums.SLEIGH_BELLS, "x . o o x .", -21, pan=0.5)
BEAT = (Part(drums.KICK, "x . .", -10), Part(drums.BRUSH, ". x o", -19, pan=-0.3))

SONG = Song(
    scale="F G A B C D E",
    tempo=105,
    beats=3,
    room=3,
    sections=[
        Section(TUNE_CHORDS, Part(instruments.CELESTA, TUNE), MIST, BASS, WALTZ, BELLS),
        Section(
            MIDDLE_CHORDS,
            Part(instruments.FLUTE, MIDDLE, -2),
            Part(instruments.HARP, "1 5 8 10 8 5", -6, pan=0.4),
            BASS,
            *BEAT,
        ),
        Section(
            "Am Am Fmaj7 Fmaj7 Dm Dm Em G",
            Part(instruments.CELESTA, "8 5 3 5 3 1 | 5 - - - . .", -4, pan=0.3),
            Part(instruments.ROUND_BASS, "1", -6),
            MIST,
        ),
        Section(
            TUNE_CHORDS,
            Part(instruments.VIBES, TUNE),
            Part(instruments.CELESTA, ". . . 5 8 5", -10, pan=-0.5),
            Part(instruments.STRINGS, "x", -8, pan=-0.2),
            BASS,
            WALTZ,
            BELLS,
            *BEAT,
        ),
    ],
    danger=[
        Part(instruments.FAST_STRINGS, "1 1 5 1 8 1 5 1 8 5 10 8"),
        Part(instruments.SYNTH_BASS, "8 . 8 8 . 8", -4),
        Part(drums.BIG_DRUM, "x . . o x .", -2),
        Part(drums.SNARE, ". . . . x . . . x . o o", -8),
    ],
)
