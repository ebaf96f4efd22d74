"""The level picker, and the player's own levels in it."""

import time
from dataclasses import replace

import pygame
import pytest

from warehouse import read_level
from warehouse.modes import own_id
from warehouse.profile import Result
from warehouse.ui.graphics import lettering, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home import own_cards, picker
from warehouse.ui.home.cards import Card

LONG_REPLAY = "title: Long\n" + "moves: E W E W E W E W\n" * 2000 + "\n@..\n..M"
PACK = "One\n@F.\nturn-based: yes\n\nTwo\n@$?\n\nThree\n@.F"


@pytest.fixture
def own(user, home):
    def own(files):
        (home / "levels").mkdir(parents=True)
        for name, text in files.items():
            (home / "levels" / f"{name}.txt").write_text(text)
        user.app.push(picker.MyLevelsScene(user.app))
        return settle(user)

    return own


def wait_until(user, is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline
        user.wait(0.05)


def settle(user):
    wait_until(user, lambda: user.scene.is_still)
    return [button for button in user.scene.menu.buttons if isinstance(button, Card)]


def test_own_levels_are_in_natural_order(own):
    names = ["2", "10", "apple", "Éclair", "level", "level2", "Level3", "level10", "Zoo"]
    assert [card.label for card in own(dict.fromkeys(names, "@M"))] == names


@pytest.mark.parametrize("is_won", [False, True])
def test_names_and_titles_that_fit_are_not_cut(user, own, monkeypatch, is_won):
    title = "The long way round the loading dock"
    text = f"title: {title}\n@M"
    if is_won:
        user.app.profile.record_result(own_id(read_level(text)), Result(3, 100, 5, False, text))
    [card] = own({"Loading dock": text})
    card.rect = card.rect.move(1, 0)  # Or it would be copied from the last frame.
    user.scene.menu.focused = card
    drawn, runs_of = set(), lettering.runs_of
    monkeypatch.setattr(lettering, "line", lettering.line.__wrapped__)
    monkeypatch.setattr(lettering, "runs_of", lambda *args: drawn.add(args[0]) or runs_of(*args))
    user.app.draw()
    assert {"Loading dock", title.strip()} <= drawn
    assert (bool(card.best), [text for text in drawn if text.endswith("...")]) == (is_won, [])


def test_a_file_is_read_again_only_when_it_has_changed(user, own, monkeypatch):
    same, changed = own({"a": "@M", "b": "@M"})
    read, read_text = [], own_cards.read_text
    monkeypatch.setattr(own_cards, "read_text", lambda path: read.append(path) or read_text(path))
    changed.path.write_text("@.C")
    user.scene.enter()
    assert [card.level.rows for card in settle(user)] == [same.level.rows, ("@.C",)]
    assert read == [changed.path]


def test_a_long_replay_has_its_picture_and_stars_and_opens_whole(user, own):
    level = read_level(LONG_REPLAY)
    user.app.profile.record_result(own_id(level), Result(2, 100, 5, False, LONG_REPLAY))
    [card] = own({"long": LONG_REPLAY})
    assert (card.level, card.best.stars) == (replace(level, moves=()), 2)
    user.scene.menu.focused = card
    user.tap("e")
    wait_until(user, lambda: user.screen == "EditorScene")
    assert (user.scene.draft.level, len(user.app.scenes)) == (level, 2)


@pytest.mark.parametrize("text", ["@?", LONG_REPLAY + "\n@?"], ids=len)
def test_a_bad_file_is_marked_and_says_why(user, own, text):
    [card] = own({"bad": text})
    user.scene.menu.focused = card
    user.tap("e")
    wait_until(user, lambda: user.screen == "Dialog")
    assert (card.is_unreadable, user.scene.message[:13]) == (True, "bad.txt, line")


def test_more_levels_than_fit_are_on_further_pages(user, own):
    assert len(own({str(number): "@M" for number in range(1, 34)})) == 31
    user.choose("Page")
    assert [card.label for card in settle(user)] == ["32", "33"]


def test_a_card_shows_assisted_stars_as_such(user, monkeypatch):
    user.app.profile.record_result("campaign/01", Result(2, 10, 5, True, ""))
    user.app.push(picker.PickerScene(user.app, "campaign"))
    icons = []
    monkeypatch.setattr(Canvas, "icon", lambda self, name, *place: icons.append(name))
    user.scene.menu.buttons[0].draw_face(user.app.window.canvas, theme.BUTTON)
    assert icons == ["star_assisted", "star_assisted", "star_empty"]


def test_a_pack_opens_to_its_levels_plays_in_order_and_counts_its_wins(user, own):
    [card] = own({"pack": PACK})
    assert card.tag == "0/2"
    user.scene.menu.focused = card
    user.tap("return")
    assert [each.is_unreadable for each in settle(user)] == [False, True, False]
    user.tap("return", "right")
    wait_until(user, lambda: user.screen == "Outcome")
    user.wait(1)
    user.leave()
    assert (user.screen, user.scene.menu.focused.label) == ("PackScene", "3")
    user.tap("escape")
    assert (user.scene.menu.focused, card.tag) == (card, "1/2")


def test_a_pack_is_shown_afresh_after_a_level_of_it_is_edited(user, own):
    [card] = own({"pack": PACK})
    card.action()
    user.scene.menu.focused = settle(user)[2]
    user.tap("e")
    assert user.scene.draft.level.title == "Three"
    card.path.write_text(PACK.replace("Three", "Changed"))
    user.app.pop()
    user.wait(0.1)
    settle(user)
    assert user.scene.menu.focused.level.title == "Changed"


def test_a_long_pack_opens_at_the_page_of_the_first_level_to_win(user, own):
    maps = [f"seed: {number}\n@M\n\n" for number in range(40)]
    for text in maps[:33]:
        user.app.profile.record_result(own_id(read_level(text)), Result(1, 10, 5, False, ""))
    own({"long": "".join(maps)})[0].action()
    wait_until(user, lambda: user.screen == "PackScene")
    assert (user.scene.menu.buttons[0].label, user.scene.menu.focused.label) == ("33", "34")


def test_a_dropped_pack_plays_and_a_sokoban_collection_is_told_what_it_is(user, tmp_path):
    user.app.push(picker.MyLevelsScene(user.app))
    (path := tmp_path / "dropped.txt").write_text(PACK)
    user.send(pygame.DROPFILE, file=str(path))
    assert user.scene.game.level.title == "One"
    path.write_text("#@$.#\n\n#+*$#")
    user.app.open_file(user.app, path)
    assert "looks like Sokoban" in user.scene.message
