"""Painting only what has changed gives the same picture as painting everything."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from warehouse import load_level
from warehouse.modes import SingleLevelMode
from warehouse.ui.graphics import art
from warehouse.ui.graphics.display_list import DisplayList, merged
from warehouse.ui.play.start import start


@pytest.fixture
def wrong_frames(user, monkeypatch):
    """Paint every frame whole as well, and list those that then differ."""
    wrong, show, user.is_watching = [], DisplayList.show, True

    def show_twice(listed):
        window, batches = pygame.display.get_surface(), listed._batches
        parts = show(listed)
        whole = window.copy()
        for batch in batches:
            batch.paint(whole, whole.get_rect())
        if whole.get_buffer().raw != window.get_buffer().raw:
            wrong.append(parts)
        return parts

    monkeypatch.setattr(DisplayList, "show", show_twice)
    return wrong


@pytest.mark.parametrize("level_id", ["siege/24", "puzzles/30"])
def test_play_looks_as_if_every_frame_were_painted_whole(user, wrong_frames, level_id):
    user.resize(640, 360)
    start(user.app, SingleLevelMode(replace(load_level(level_id), lives=99)))
    for key in [*Random(1).choices("wasdqezc", k=8), "u", "escape", "escape"]:
        user.tap(key)
        user.wait(0.15)
    assert wrong_frames == []


def test_only_the_places_that_something_left_and_came_to_are_painted():
    listed, dot = DisplayList(Surface((180, 180))), Surface((10, 10))

    def frame(x):
        listed.fill("white")
        listed.blit(dot, (x, 50))
        return listed.show()

    assert sum(part.w * part.h for part in frame(0)) == 180 * 180
    assert frame(0) == []
    assert frame(100) == [Rect(0, 50, 10, 10), Rect(100, 50, 10, 10)]


@pytest.mark.parametrize("second", ["ba", "aab", "abb"])
def test_a_change_of_order_or_of_number_is_a_change(user, second):
    window, whole = Surface((180, 180)), Surface((180, 180))
    red, blue = art.disc("#ff0000", 90, 0.5), art.disc("#0000ff", 90, 0.5)
    commands = {"a": (red, (0, 0)), "b": (blue, (45, 0))}
    listed = DisplayList(window)
    for target, names in ((listed, "ab"), (listed, second), (whole, second)):
        target.fill("white")
        target.blits([commands[name] for name in names])
        if target is listed:
            listed.show()
    assert window.get_buffer().raw == whole.get_buffer().raw


def test_dirty_rectangles_cover_every_change_and_nothing_twice():
    chance, whole = Random(1), Rect(0, 0, 333, 201)
    for count in (*range(40), 200):
        places = [Rect([chance.randint(-20, 300) for _ in "xy"], (31, 17)) for _ in range(count)]
        parts = merged([*map(whole.clip, places)], whole)
        assert all(len(part.collidelistall(parts)) == 1 for part in parts)
        for place in map(whole.clip, places):
            assert sum(p.w * p.h for p in map(place.clip, parts)) == place.w * place.h
