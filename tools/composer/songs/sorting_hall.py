"""The Sorting Hall: bright clockwork that never stops, in G mixolydian."""

from tools.composer import drums, instruments
from tools.composer.score import Part, Section, Song

TUNE_CHORDS = "G G F C G G F G"
TUNE = """
    G4 B4 D5 G5 .  D5 G5 .  | F5 D5 .  B4 D5 -  .  .  |
    F4 A4 C5 F5 .  C5 F5 .  | E5 C5 .  G4 C5 -  .  .  |
    G4 B4 D5 G5 .  D5 G5 A5 | B5 G5 .  D5 G5 -  .  .  |
    A5 .  F5 .  C5 D5 E5 F5 | D5 -  G5 -  -  -  .  .
"""
CHORUS_CHORDS = "Em C Dm G Em C F F"
CHORUS = """
    E5 -  -  G5 -  -  B5 -  | G5 -  -  E5 -  -  C5 -  |
    D5 -  -  F5 -  -  A5 -  | G5 -  -  -  D5 -  -  -  |
    E5 -  -  G5 -  -  B5 -  | C6 -  -  G5 -  -  E5 -  |
    F5 -  A5 -  C6 -  A5 -  | F5 -  E5 -  C5 -  A4 -
"""
BASS = Part(instruments.SYNTH_BASS, "1 . 8 . 1 1 8 .", -3)
BELT = Part(instruments.MARIMBA, "1 5 8 1 5 8 1 5 8 1 5 8 3 5 8 5", -8, pan=-0.45)
STABS = Part(instruments.PLUCK, ". x . x . x . x", -9, pan=0.4)
TICKING = Part(drums.WOOD_BLOCK, "x . . o . . x . . . o . x . . .", -19, pan=0.6)
KICK = Part(drums.KICK, "x x x x", -7)
BEAT = (KICK, Part(drums.CLAP, ". x . x", -13), Part(drums.HAT, ". x . x . x . x", -19, pan=-0.3))

SONG = Song(
    scale="G A B C D E F",
    tempo=126,
    room=1.1,
    sections=[
        Section(TUNE_CHORDS, Part(instruments.MARIMBA, TUNE), STABS, BASS, KICK, TICKING),
        Section(
            CHORUS_CHORDS,
            Part(instruments.CHIP, CHORUS, -1),
            Part(instruments.STRINGS, "x", -10),
            BELT,
            BASS,
            *BEAT,
        ),
        Section(
            "Dm Dm Am Am F C Dm F",
            Part(instruments.VIBES, "8 - - 5 - - 3 - | 5 - - - . . . .", -3, pan=0.3),
            Part(instruments.ROUND_BASS, "1 - - 1", -5),
            Part(drums.ANVIL, ". . . x | .", -18, pan=-0.5),
            BELT,
            TICKING,
        ),
        Section(TUNE_CHORDS, Part(instruments.CHIP, TUNE, -1), BELT, STABS, BASS, TICKING, *BEAT),
    ],
    danger=[
        Part(instruments.PLUCK, "8 1 1 8 1 1 8 1 10 1 1 8 1 1 12 1"),
        Part(instruments.ORGAN, "x . . x . . x .", -4),
        Part(drums.SNARE, ". . . . x . . o . o . . x . o o", -4),
        Part(drums.TOM, "x . . x . . x .", -4),
        Part(drums.OPEN_HAT, ". x . x . x . x", -13),
    ],
)
