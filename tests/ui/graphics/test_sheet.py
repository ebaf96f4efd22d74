"""Painting only what has changed gives the same picture as painting everything."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from warehouse import load_level
from warehouse.modes import level_run
from warehouse.ui.graphics import art, chores
from warehouse.ui.graphics.damage import Damage
from warehouse.ui.graphics.sheet import Sheet
from warehouse.ui.play.start import start


@pytest.fixture
def wrong_frames(user, monkeypatch):
    """Paint every frame whole as well, and list those that then differ."""
    wrong, show, user.is_watching = [], Sheet.show, True

    def show_twice(sheet):
        window, layers = pygame.display.get_surface(), sheet._layers
        parts = show(sheet)
        whole = window.copy()
        for layer in layers:
            layer.paint(whole, whole.get_rect())
        if whole.get_buffer().raw != window.get_buffer().raw:
            wrong.append(parts)
        return parts

    monkeypatch.setattr(Sheet, "show", show_twice)
    return wrong


@pytest.mark.parametrize("level_id", ["siege/24", "puzzles/30"])
def test_play_looks_as_if_every_frame_were_painted_whole(user, wrong_frames, level_id):
    user.resize(640, 360)
    start(user.app, level_run(replace(load_level(level_id), lives=99)))
    for key in [*Random(1).choices("wasdqezc", k=8), "u", "escape", "escape"]:
        user.tap(key)
        user.wait(0.15)
    assert wrong_frames == []


def test_a_picture_that_is_sharpened_between_frames_is_shown_sharp(user, wrong_frames):
    user.resize(1600, 900)
    user.app.settings.reduced_motion = True
    start(user.app, level_run(load_level("puzzles/01")))
    user.wait(0.05)
    blurred = pygame.display.get_surface().get_buffer().raw
    while chores.do_one():
        pass
    user.wait(0.05)
    assert pygame.display.get_surface().get_buffer().raw != blurred
    assert wrong_frames == []


def test_only_the_places_that_something_left_and_came_to_are_painted():
    sheet, dot = Sheet(Surface((180, 180))), Surface((10, 10))

    def frame(x):
        sheet.fill("white")
        sheet.blit(dot, (x, 50))
        return sheet.show()

    assert sum(part.w * part.h for part in frame(0)) == 180 * 180
    assert frame(0) == []
    assert frame(100) == [Rect(0, 50, 10, 10), Rect(100, 50, 10, 10)]


@pytest.mark.parametrize("second", ["ba", "aab", "abb"])
def test_a_change_of_order_or_of_number_is_a_change(user, second):
    window, whole = Surface((180, 180)), Surface((180, 180))
    red, blue = art.disc("#ff0000", 90, 0.5), art.disc("#0000ff", 90, 0.5)
    strokes = {"a": (red, (0, 0)), "b": (blue, (45, 0))}
    sheet = Sheet(window)
    for target, names in ((sheet, "ab"), (sheet, second), (whole, second)):
        target.fill("white")
        target.blits([strokes[name] for name in names])
        if target is sheet:
            sheet.show()
    assert window.get_buffer().raw == whole.get_buffer().raw


def test_damage_covers_all_that_was_added_and_nothing_twice():
    chance, whole = Random(1), Rect(0, 0, 333, 201)
    for count in (*range(40), 200):
        damage = Damage(whole)
        places = [Rect([chance.randint(-20, 300) for _ in "xy"], (31, 17)) for _ in range(count)]
        damage.add(places, whole)
        parts = damage.take()
        assert all(len(part.collidelistall(parts)) == 1 for part in parts)
        for place in map(whole.clip, places):
            assert sum(p.w * p.h for p in map(place.clip, parts)) == place.w * place.h
