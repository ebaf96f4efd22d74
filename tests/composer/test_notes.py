"""The notation, the instruments and the songs as they are written."""

import pytest

pytest.importorskip("soundfile")

import numpy as np

from tools.composer import instruments
from tools.composer.instruments import Instrument
from tools.composer.notation import NAMES, OCTAVE, chord_pitches, pitch_of, read
from tools.composer.songs import SONGS

INSTRUMENTS = {name: it for name, it in vars(instruments).items() if isinstance(it, Instrument)}


def notes_of(song):
    """Yield each note that an instrument plays, with its part and its bar's chord."""
    for section in [section for layer in song.layers for section in layer]:
        for part in section.parts:
            for note in part.notes(section.chords) if isinstance(part.player, Instrument) else ():
                yield part, note, section.chords[int(note.start)]


def test_words_share_their_bar_and_follow_its_chord():
    notes = read("A4 - . 10 | x", ["Am", "G"], lowest=pitch_of("C3"))
    written = [(0, 0.5, "A4"), (0.75, 0.25, "C5"), (1, 1, "G3"), (1, 1, "B3"), (1, 1, "D3")]
    assert [note[:3] for note in notes] == [(*when, pitch_of(name)) for *when, name in written]


def test_bars_that_do_not_fit_the_chords_are_refused():
    with pytest.raises(ValueError, match="2 bars do not fit 3 chords"):
        list(read("1 | 5", ["C", "F", "G"], 48))


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_an_instrument_is_in_tune(name):
    note = INSTRUMENTS[name].play(pitch_of("A4"), 1)
    assert np.abs(np.fft.rfft(note, 44100)).argmax() == pytest.approx(440, abs=2)


@pytest.mark.parametrize("name", SONGS)
def test_every_voice_is_in_key(name):
    played = {NAMES[note.pitch % OCTAVE] for _, note, _ in notes_of(SONGS[name])}
    assert played == set(SONGS[name].scale.split())


@pytest.mark.parametrize("name", SONGS)
def test_a_long_note_that_opens_a_bar_belongs_to_its_chord(name):
    for part, note, chord in notes_of(SONGS[name]):
        if note.start % 1 == 0 and note.length > 1 / 4:
            in_chord = {pitch % OCTAVE for pitch in chord_pitches(chord, 0)}
            assert note.pitch % OCTAVE in in_chord, (note, chord, part.written)
