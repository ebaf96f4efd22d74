"""The Basement: on tiptoe among dripping pipes, in E phrygian."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

TUNE_CHORDS = "Em F Em Dm Em F Dm Em"
TUNE = """
    E4 .  G4 .  B4 -  A4 G4 | A4 -  F4 -  .  .  .  .  |
    E4 .  G4 .  B4 -  C5 B4 | A4 -  -  -  .  .  F4 D4 |
    E4 .  G4 .  B4 -  E5 -  | C5 -  A4 -  F4 -  A4 C5 |
    D5 -  A4 -  F4 -  G4 F4 | E4 -  -  -  .  .  .  .
"""
GHOST_CHORDS = "Am Am F F Dm Dm F Em"
GHOST = """
    E5 -  -  -  -  -  C5 -  | A4 -  -  -  B4 -  C5 -  |
    F5 -  -  -  -  -  E5 -  | C5 -  -  -  -  -  .  .  |
    D5 -  -  -  F5 -  A5 -  | F5 -  -  -  E5 -  D5 -  |
    C5 -  -  -  A4 -  F4 -  | B4 -  -  -  -  -  .  .
"""
TIPTOE = Part(instruments.UPRIGHT_BASS, "1 . 5 . 8 . 5 . | 1 . 5 . 8 5 3 .", -2)
PLUCKS = Part(instruments.PIZZICATO, ". x . x", -8, pan=0.35)
HEART = Part(drums.KICK, "x o . . x o . .", -8)
PIPES = (
    Part(drums.DRIP, ". . . x . . . . | . . . . . . o . | . o . . . x . . | .", -17, pan=-0.7),
    Part(drums.PIPE, ". | . . . x | . | . . o x", -15, pan=0.6),
)

SONG = Song(
    scale="E F G A B C D",
    tempo=100,
    swing=0.15,
    room=2.4,
    sections=[
        Section(TUNE_CHORDS, Part(instruments.CLARINET, TUNE, -1), TIPTOE, PLUCKS, HEART, *PIPES),
        Section(
            GHOST_CHORDS,
            Part(instruments.THEREMIN, GHOST, -2),
            Part(instruments.ORGAN, "x", -9, pan=-0.3),
            Part(instruments.ROUND_BASS, "1 - - 5", -4),
            Part(drums.BRUSH, ". x . x", -18, pan=0.3),
            HEART,
        ),
        Section("Em F Em F", Part(instruments.CELESTA, ". 5 3 . | 1", -8, pan=0.4), TIPTOE, *PIPES),
        Section(
            TUNE_CHORDS,
            Part(instruments.MARIMBA, TUNE),
            Part(instruments.STRINGS, "x", -9, pan=-0.3),
            Part(instruments.THEREMIN, "12 | 10", -11, pan=0.4),
            Part(drums.RIM, ". . x . . . x o", -16),
            TIPTOE,
            HEART,
            *PIPES,
        ),
    ],
    danger=[
        Part(instruments.FAST_STRINGS, "8 5 1 8 5 1 10 5 1 8 5 1"),
        Part(instruments.SYNTH_BASS, "8 8 . 8 8 . 8 8", -3),
        Part(drums.BIG_DRUM, "x . . o x . o o", -2),
        Part(drums.ANVIL, ". x . x", -10),
    ],
)
