"""The bosses: a fast fight in E phrygian dominant, which the forklift's theme answers."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

THREAT_CHORDS = "E F E Dm E F Dm E"
THREAT = """
    E5  -  .  E5 F5 E5 .   B4 | C5 -  .  C5 F5 -  A5 - |
    G#5 -  .  E5 F5 E5 .   B4 | D5 -  F5 -  A4 -  -  - |
    E5  -  .  E5 F5 E5 G#5 B5 | C6 -  A5 -  F5 -  A5 - |
    A5  -  F5 -  D5 -  E5  F5 | E5 -  -  -  -  -  .  .
"""
ANSWER_CHORDS = "Am F Dm E Am F Dm E"
ANSWER = """
    A4 -  -  E5 -  -  D5 C5 | C5  -  A4 -  -  -  A4 C5 |
    F5 -  -  D5 -  -  E5 F5 | E5  -  -  -  B4 -  -  -  |
    A4 -  -  E5 -  -  A5 B5 | C6  -  A5 -  -  -  F5 A5 |
    D6 -  -  A5 -  -  F5 A5 | G#5 -  -  -  B5 -  -  -
"""
RIFF = "E3 E3 . E3 F3 . E3 . | F3 F3 . F3 A3 . F3 . | E3 E3 . E3 G#3 . B3 . | C4 - A3 - F3 - A3 F3"
BASS = Part(instruments.SYNTH_BASS, "1 1 8 1 1 8 1 5", -2)
CRASH = Part(drums.CYMBAL, "x | . | . | .", -15, pan=-0.3)
BEAT = (
    Part(drums.KICK, "x . . x x . . . | x . . x x . . o", -5),
    Part(drums.SNARE, ". x . x | . x . x | . x . x | . . . . x . . . . . o o x o x x", -9),
    Part(drums.HAT, "x o x o x o x o", -20, pan=0.4),
)

SONG = Song(
    scale="E F G# A B C D",
    tempo=144,
    sections=[
        Section(
            "E F E F " * 2,
            Part(instruments.GUITAR, RIFF, -1, pan=0.2),
            Part(instruments.BRASS, "x - . . . . . . | . . . . . . x x", -4, pan=-0.3),
            Part(drums.BIG_DRUM, "x . . x . . x .", -4),
            BASS,
        ),
        Section(
            THREAT_CHORDS,
            Part(instruments.ORGAN, THREAT),
            Part(instruments.GUITAR, "x . . x . . x .", -7, pan=0.4),
            BASS,
            CRASH,
            *BEAT,
        ),
        Section(
            ANSWER_CHORDS,
            Part(instruments.BRASS, ANSWER),
            Part(instruments.STRINGS, "x", -7, pan=-0.35),
            BASS,
            CRASH,
            *BEAT,
        ),
        Section(
            THREAT_CHORDS,
            Part(instruments.CHIP, THREAT, -1),
            Part(instruments.ORGAN, "x", -8, pan=-0.35),
            Part(instruments.BRASS, ". x . x", -7, pan=0.4),
            BASS,
            *BEAT,
        ),
    ],
    danger=[
        Part(instruments.PLUCK, "8 12 10 8 12 10 8 12 10 8 12 10 8 5 3 5"),
        Part(instruments.FAST_STRINGS, "x x . x x . x x", -3),
        Part(drums.TOM, "x . o o . o x . x . o o . o x o", -3),
        Part(drums.OPEN_HAT, ". x . x . x . x", -12),
    ],
)
