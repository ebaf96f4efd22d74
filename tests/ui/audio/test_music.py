"""The music follows the scenes and the danger, and every change is a fade."""

import weakref

import pygame
import pytest

from warehouse import read_level
from warehouse.rules import Cause
from warehouse.ui.audio import clips
from warehouse.ui.audio.cue import Cue, cue_for, danger_of
from warehouse.ui.audio.music import DUCKED
from warehouse.ui.menus.settings import SettingsScene
from warehouse.ui.shell.scene import Scene


class Musical(Scene):
    music = Cue("title")

    def draw(self, canvas):
        pass


class Game(Musical):
    music = Cue("vault")
    is_game = True


def listen(speaker, cue, seconds):
    for _ in range(round(seconds * 20)):
        speaker.music.update(1 / 20, cue)


def about(*volumes):
    return pytest.approx(list(volumes), abs=0.02)


@pytest.fixture
def volumes(playing):
    return lambda: [sound.get_volume() for sound in playing()]


def test_the_second_layer_rises_quickly_with_danger_and_falls_slowly(speaker, volumes):
    listen(speaker, Cue("vault"), 2)
    assert volumes() == about(1, 0)
    listen(speaker, Cue("vault", 1), 1)
    assert volumes() == about(1, 1)
    listen(speaker, Cue("vault"), 2)
    assert volumes() == about(1, 0.5)


def test_tracks_cross_fade_and_only_the_new_one_is_kept(speaker, volumes):
    listen(speaker, Cue("title"), 2)
    listen(speaker, Cue("ending"), 0.6)
    assert volumes() == about(0.7, 0.7)
    listen(speaker, Cue("ending"), 1)
    assert (volumes(), list(speaker.music.tracks)) == ([1], ["ending"])
    listen(speaker, None, 2)
    assert not volumes()


def test_after_many_quick_changes_the_last_track_plays(speaker, volumes):
    for track in ["title", "vault", "boss", "freezer", "title", "basement"]:
        listen(speaker, Cue(track), 0.3)
    listen(speaker, Cue("basement"), 3)
    assert (volumes(), list(speaker.music.tracks)) == ([1, 0], ["basement"])


def test_a_frame_decodes_one_bar_at_most_and_only_three_are_decoded_ahead(speaker, monkeypatch):
    decoded, decode = [], clips.decode
    monkeypatch.setattr(clips, "decode", lambda clip: decoded.append(clip) or decode(clip))
    listen(speaker, Cue("basement"), 0.05)
    assert len(decoded) == 1
    listen(speaker, Cue("basement"), 5)
    layers = [clips.read_clips(clips.TRACKS, name) for name in ("basement", "basement-danger")]
    assert decoded == [layer[bar] for bar in range(3) for layer in layers]


def test_after_a_long_stall_the_layers_go_on_together_and_round_the_loop(speaker, playing):
    listen(speaker, Cue("boss"), 1)
    track = speaker.music.tracks["boss"]
    layers = [clips.read_clips(clips.TRACKS, name) for name in ("boss", "boss-danger")]
    track.bars_queued = len(layers[0]) - 1
    for _ in range(2):
        track.stop()
        for _ in range(5):
            if not playing():
                track.feed()
    assert [s.get_raw() for s in playing()] == [clips.decode(bars[0]).get_raw() for bars in layers]


def test_this_system_decodes_a_bar_to_the_very_sample(speaker):
    """Or the layers would drift apart. A bar at 144 beats a minute is 5/3 of a second."""
    for name in ("boss", "boss-danger"):
        for bar in clips.read_clips(clips.TRACKS, name)[:4]:
            assert len(clips.decode(bar).get_raw()) == 44100 * 5 // 3 * 2 * 2


def test_no_channel_is_the_last_owner_of_a_bar(speaker):
    listen(speaker, Cue("boss"), 1)
    channel = speaker.music.tracks["boss"].channels[0]
    bars = [weakref.ref(channel.get_sound()), weakref.ref(channel.get_queue())]
    speaker.music.tracks.clear()
    channel.play(pygame.mixer.Sound(buffer=bytes(4000)))
    assert all(bar() for bar in bars)


@pytest.mark.parametrize(("file", "layers_left"), [("boss", 0), ("boss-danger", 1)])
def test_a_damaged_layer_is_left_out(speaker, playing, damage, file, layers_left):
    damage(file)
    listen(speaker, Cue("boss", 1), 2)
    assert len(playing()) == layers_left


def test_a_menu_keeps_the_music_beneath_it_and_ducks_only_a_game_s(user, volumes):
    for scene, volume in [(Musical, 0.5), (Game, 0.5 * DUCKED)]:
        user.app.push(scene(user.app))
        user.app.push(SettingsScene(user.app))
        user.wait(2, frame=0.25)
        assert list(user.app.speaker.music.tracks) == [scene.music.track]
        assert [max(volumes())] == about(volume)


def test_a_retry_does_not_restart_the_tune(user):
    user.app.push(Game(user.app))
    user.wait(0.2)
    track = user.app.speaker.music.tracks["vault"]
    user.app.replace(Game(user.app))
    user.wait(0.2)
    assert user.app.speaker.music.tracks == {"vault": track}


def test_losing_the_focus_ducks_the_music_and_mute_silences_it(user, volumes):
    user.app.push(Musical(user.app))
    for event, volume in [(pygame.WINDOWFOCUSLOST, 0.5 * DUCKED), (pygame.WINDOWFOCUSGAINED, 0.5)]:
        user.post(event)
        user.wait(2, frame=0.25)
        assert volumes() == about(volume)
    user.tap("f10")
    assert volumes() == [0]


def test_a_minimised_game_is_silent(user, volumes):
    user.app.push(Musical(user.app))
    user.wait(2, frame=0.25)
    user.send(pygame.WINDOWMINIMIZED)
    user.app.speaker.play("win")
    assert volumes() == [0]
    user.send(pygame.WINDOWRESTORED)
    assert volumes() == about(0.5)


@pytest.mark.parametrize("is_still", [True, False])
def test_sound_comes_back_with_its_device(user, volumes, monkeypatch, is_still):
    monkeypatch.setattr(Musical, "is_still", is_still)
    user.app.push(Musical(user.app))
    user.wait(1)
    user.app.speaker.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    user.post(pygame.AUDIODEVICEREMOVED)
    user.wait(4, frame=0.25)
    user.app.speaker.play("win")
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    user.wait(4, frame=0.25)
    user.app.speaker.play("win", gap=0)
    assert len(volumes()) == 2
    assert all(volumes())


def test_a_device_that_comes_in_the_midst_of_play_is_used(monkeypatch, request, volumes):
    def refuse(*_, **__):
        tries.append(1)
        raise pygame.error

    tries = []
    monkeypatch.setattr(Musical, "is_still", False)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(pygame.mixer, "init", refuse)
        user = request.getfixturevalue("user")
        user.app.push(Musical(user.app))
        user.wait(6, frame=0.25)
    assert len(tries) == 1, "a try would stall the game"
    user.post(pygame.AUDIODEVICEADDED)
    user.wait(2, frame=0.25)
    assert volumes() == about(0.5)


def test_music_and_effects_each_have_a_volume(user):
    user.app.push(SettingsScene(user.app))
    user.tap("tab")
    for label, key in [("Music volume", "right"), ("Effects volume", "left")]:
        user.focus(label)
        user.tap(key, key)
    assert [user.app.speaker.music.volume, user.app.speaker.volume] == about(0.7, 0.5)


def danger(picture, headers="lives: 3"):
    stage = read_level(f"format: 2\n{headers}\n\n{picture}").build()
    stage.step()
    return danger_of(stage)


def test_danger_grows_as_hunters_come_near():
    rising = ["@.......G", "@..M", "@..G", "@.G", "G.@.G"]
    dangers = list(map(danger, rising))
    assert dangers == sorted(set(dangers))
    assert (dangers[0], dangers[-1]) == (0, 1)


@pytest.mark.parametrize("headers", ["lives: 1", "lives: 3\nwave: 21 G"])
def test_the_last_life_and_a_coming_wave_are_dangers(headers):
    assert danger("@......../M", headers) > danger("@......../M") == 0


def test_an_announced_attack_is_a_danger():
    assert danger("@...$U", "lives: 3\ndelay: 1") > danger("@...$U")


def test_a_boss_brings_its_music_which_outlasts_it():
    assert cue_for("vault", read_level("@..M").build()).track == "vault"
    stage = read_level("format: 2\n\n@..Q").build()
    while stage.monsters:
        assert cue_for("vault", stage).track == "boss"
        stage.monsters[0].die(stage, Cause.TRAPPED)
    assert cue_for("vault", stage).track == "boss"
