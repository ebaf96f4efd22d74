"""What can be measured in the audio files, as the game decodes them."""

import pytest

pytest.importorskip("soundfile")

import numpy as np
import pygame

from tests.sweeps import sweep
from tools.composer import ogg, signals
from tools.composer.effects import EFFECTS
from tools.composer.notation import NAMES, OCTAVE
from tools.composer.performance import LOUDNESS
from tools.composer.songs import SONGS
from warehouse.levels.level import ZONES
from warehouse.ui.audio import clips
from warehouse.ui.audio.music import LAYERS
from warehouse.ui.audio.sound import open_device

FULL_SCALE = 32768


def decoded(folder, name):
    pygame.mixer.get_init() or open_device()
    raws = (clips.decode(clip).get_raw() for clip in clips.read_clips(folder, name))
    return [np.frombuffer(raw, np.int16).reshape(-1, 2).T / FULL_SCALE for raw in raws]


@pytest.fixture(scope="module", params=sweep(SONGS, 4))
def track(request):
    """A song, and the bars of each of its layers."""
    layers = [decoded(clips.TRACKS, request.param + layer) for layer in LAYERS]
    return SONGS[request.param], [np.array(bars) for bars in layers if bars]


def test_the_files_are_those_that_the_composer_makes_and_fit_in_12_mb():
    two_layers = {*ZONES, "boss"}
    tracks = {"title", "ending"} | {name + layer for name in two_layers for layer in LAYERS}
    assert {file.stem for file in clips.TRACKS.iterdir()} == tracks
    assert {file.stem for file in clips.EFFECTS.iterdir()} == EFFECTS.keys()
    assert sum(file.stat().st_size for file in clips.TRACKS.parent.rglob("*.ogg")) < 12_000_000


def test_every_bar_of_every_layer_is_as_long_as_written(track):
    song, layers = track
    assert [bars.shape for bars in layers] == [(song.bars, 2, song.bar_samples)] * len(song.layers)


def test_the_layers_together_do_not_clip(track):
    assert np.abs(sum(track[1])).max() < 0.95


def test_tracks_are_equally_loud(track):
    for bars, wanted in zip(track[1], LOUDNESS, strict=False):
        assert signals.loudness(bars[:, 0]) == pytest.approx(wanted, abs=1)


def test_there_is_no_click_at_a_bar_line_or_the_loop(track):
    """The wave bends no more sharply there than it does just around."""
    for bars in track[1]:
        joins = np.concatenate([np.roll(bars, 1, axis=0)[..., -200:], bars[..., :200]], axis=-1)
        bends = np.abs(np.diff(joins, 2))
        at_join, around = bends[..., 198:200], np.delete(bends, [198, 199], axis=-1)
        assert (at_join.max(axis=-1) < 1.5 * around.max(axis=-1) + 0.01).all()


def test_what_sounds_is_in_key(track):
    song, layers = track
    hertz = np.fft.rfftfreq(song.bar_samples, 1 / signals.RATE)
    tuneful = (hertz > 200) & (hertz < 2000)
    notes = np.round(OCTAVE * np.log2(hertz[tuneful] / 440) + NAMES.index("A")) % OCTAVE
    is_in_key = np.isin(notes, [NAMES.index(name) for name in song.scale.split()])
    for bars in layers:
        power = np.abs(np.fft.rfft(bars[:, 0])[:, tuneful]) ** 2
        assert power[:, is_in_key].sum() / power.sum() > 0.9


def test_every_effect_is_as_loud_as_meant_and_neither_clips_nor_clicks():
    for name, effect in EFFECTS.items():
        takes = [take[0] for take in decoded(clips.EFFECTS, name)]
        assert len({take.tobytes() for take in takes}) == effect.takes, name
        for take in takes:
            padded = np.pad(take, (0, -len(take) % (signals.RATE // 5)))  # For a quick FFT.
            assert signals.loudest_moment(padded) == pytest.approx(effect.loudness, abs=2.5), name
            assert np.abs(take).max() < 0.7, name
            assert max(abs(take[0]), abs(take[-1])) < 0.02, name


def test_the_same_recipe_makes_the_same_file(tmp_path):
    for name in "ab":
        ogg.write(tmp_path / f"{name}.ogg", EFFECTS["push"].perform())
    assert (tmp_path / "a.ogg").read_bytes() == (tmp_path / "b.ogg").read_bytes()
    for new, shipped in zip(decoded(tmp_path, "a"), decoded(clips.EFFECTS, "push"), strict=True):
        assert np.abs(new - shipped).max() < 0.05
