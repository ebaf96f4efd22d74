"""The level picker, and the Workshop."""

import pygame
import pytest

from warehouse import read_level
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes.own import own_id
from warehouse.profile import Result
from warehouse.ui import sdl
from warehouse.ui.graphics import lettering, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.home import picker
from warehouse.ui.home.picker import Card, PickerScene
from warehouse.ui.home.workshop import WorkshopScene

LONG_REPLAY = "title: Long\n" + "moves: E W E W E W E W\n" * 2000 + "\n@..\n..M"
PACK = "title: One\nturn-based: yes\n@F.\n\ntitle: Two\n@$?\n\ntitle: Three\n@.F"


@pytest.fixture
def own(user, home):
    def own(files):
        (home / "levels").mkdir(parents=True)
        for name, text in files.items():
            (home / "levels" / f"{name}.txt").write_text(text, newline="\n")
        user.app.push(WorkshopScene(user.app))
        return settle(user)

    return own


def settle(user):
    user.frame()
    return [button for button in user.scene.menu.buttons if isinstance(button, Card)]


@pytest.mark.parametrize(("pack", "count"), [("crew", 6), ("campaign", 30), ("puzzles", 44)])
def test_a_pack_fills_one_page(user, pack, count):
    user.app.push(PickerScene(user.app, pack))
    first, *others = (card.rect for card in settle(user))
    assert len(others) == count - 1
    assert first.unionall(others).contains(picker.CARDS.inflate(-20, -20))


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
    user.scene.menu.focused = card
    drawn, runs_of = set(), lettering.runs_of
    monkeypatch.setattr(lettering, "line", lettering.line.__wrapped__)
    monkeypatch.setattr(lettering, "runs_of", lambda *args: drawn.add(args[0]) or runs_of(*args))
    user.app.draw()
    assert {"Loading dock", title.strip()} <= drawn
    assert (bool(card.best), [text for text in drawn if text.endswith("...")]) == (is_won, [])


def test_a_file_is_read_again_only_when_it_has_changed(user, own, monkeypatch):
    same, changed = own({"a": "@M", "b": "@M"})
    read, open_file = [], LevelFile.open
    monkeypatch.setattr(LevelFile, "open", lambda path: read.append(path) or open_file(path))
    changed.path.write_text("@.C")
    user.scene.enter()
    assert [card.level.rows for card in settle(user)] == [same.level.rows, ("@.C",)]
    assert read == [changed.path]


def test_a_long_replay_has_its_picture_and_stars_and_opens_whole(user, own):
    level = read_level(LONG_REPLAY)
    user.app.profile.record_result(own_id(level), Result(2, 100, 5, False, LONG_REPLAY))
    [card] = own({"long": LONG_REPLAY})
    assert (card.level, card.best.stars) == (level, 2)
    user.scene.menu.focused = card
    user.tap("e")
    assert (user.scene.draft.level, len(user.app.scenes)) == (level, 2)


@pytest.mark.parametrize("text", ["@?", LONG_REPLAY + "\n@?"], ids=len)
def test_a_bad_file_is_marked_and_says_why(user, own, text):
    [card] = own({"bad": text})
    user.scene.menu.focused = card
    user.tap("e")
    assert (card.level, user.scene.message[:13]) == (None, "bad.txt, line")


def test_more_levels_than_fit_are_on_further_pages(user, own):
    assert len(own({str(number): "@M" for number in range(1, 21)})) == 18
    user.choose("Page")
    assert [card.label for card in settle(user)] == ["19", "20"]


def test_a_card_shows_assisted_stars_as_such(user, monkeypatch):
    user.app.profile.record_result("campaign/01", Result(2, 10, 5, True, ""))
    user.app.push(picker.PickerScene(user.app, "campaign"))
    icons = []
    monkeypatch.setattr(Canvas, "icon", lambda self, name, *place: icons.append(name))
    user.scene.menu.buttons[0].draw_face(user.app.window.canvas, theme.BUTTON)
    assert icons == ["star_assisted", "star_assisted", "star_empty"]


def test_a_pack_opens_to_its_levels_plays_in_order_and_counts_its_wins(user, own):
    [card] = own({"pack": PACK})
    assert card.pack_stars == []
    user.scene.menu.focused = card
    user.tap("return")
    assert [each.level is None for each in settle(user)] == [False, True, False]
    user.tap("return", "right")
    user.wait(3)
    user.leave()
    assert (user.screen, user.scene.menu.focused.label) == ("PackScene", "3")
    user.tap("escape")
    assert (user.scene.menu.focused, len(card.pack_stars)) == (card, 1)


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
    assert (user.scene.menu.buttons[0].label, user.scene.menu.focused.label) == ("19", "34")


def test_a_dropped_pack_plays_and_a_sokoban_collection_is_told_what_it_is(user, tmp_path):
    user.app.push(WorkshopScene(user.app))
    (path := tmp_path / "dropped.txt").write_text(PACK)
    user.send(pygame.DROPFILE, file=str(path))
    assert user.scene.game.level.title == "One"
    path.write_text("#@$.#\n\n#+*$#")
    user.app.open_file(user.app, path)
    assert "looks like Sokoban" in user.scene.message


@pytest.mark.parametrize("text", ["title: Why?\n\n@$M\n", PACK + "\n"])
def test_what_one_workshop_shares_another_keeps(user, own, text):
    [card] = own({"mine": text})
    user.click((card.rect.right - 20, card.rect.bottom - 20))
    assert (user.screen, sdl.clipboard_text()) == ("WorkshopScene", text)
    sdl.copy_text("Ann wrote:\n" + "".join(f">{line}\n" for line in text.splitlines()))
    user.choose("Paste a level")
    user.type("mine")
    user.tap("return")
    assert "taken" in user.scene.message
    user.type("2")
    user.tap("return")
    kept = user.scene.menu.focused.path
    assert (kept.name, kept.read_text(), card.path.read_text()) == ("mine2.txt", text, text)


def test_a_paste_that_is_no_level_is_told_why_and_not_kept(user, own):
    own({})
    sdl.copy_text("@.\n.?")
    user.tap("lctrl+v")
    assert ("line 2" in user.scene.message, user.app.profile.own_levels()) == (True, [])


def test_with_no_profile_folder_a_paste_opens_in_the_editor(user, own, monkeypatch):
    own({})
    monkeypatch.setattr(type(user.app.profile), "levels_folder", None)
    sdl.copy_text("@$M")
    user.choose("Paste a level")
    assert user.scene.draft.level.rows == ("@$M",)


def test_a_level_made_in_the_workshop_is_there_to_edit_by_mouse(user, own):
    own({"a": "@M"})
    user.choose("New level")
    user.tap("right", "space", "lctrl+s", "return", "lctrl+q")
    card = user.scene.menu.focused
    user.click((card.rect.left + 20, card.rect.bottom - 20))
    assert (card.label, user.scene.draft_file.path) == ("My level", card.path)
