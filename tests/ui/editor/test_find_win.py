"""Proving that a level can be won."""

from functools import partial

import pytest

from warehouse.autopilot import prover
from warehouse.levels.moves import write_moves
from warehouse.rules import State
from warehouse.ui.editor import checking

PUZZLE = "turn-based: yes\ntrap-time: 2\nheading: NW\n\nM.$@\n$$..\n"
CROWDED = "@.$$$" + "." * 30 + "\n." * 20 + "M.M.M.M.M.M"


def win_by_hand(author):
    author.tap("left")
    author.wait_for("Outcome")


def test_a_win_by_hand_is_stored_and_can_be_watched(author):
    author.edit()
    author.tap("f7", "f5")
    win_by_hand(author)
    author.tap("escape")
    assert author.level.simulate().state is State.WON
    author.tap("f7")
    assert author.screen == "ReplayScene"


def test_a_win_after_a_restart_is_stored_and_outlasts_a_later_try(author):
    author.edit()
    author.tap("f5", "right", "r")
    win_by_hand(author)
    author.choose("Play it again")
    author.tap("right", "escape")
    author.leave()
    assert author.screen == "EditorScene"
    assert author.level.simulate().state is State.WON


def test_a_game_that_is_given_up_changes_nothing(author):
    author.edit()
    author.tap("f5", "right", "escape")
    author.leave()
    assert (author.screen, author.editor.draft.is_saved) == ("EditorScene", True)


def test_the_autopilots_win_is_stored_until_the_level_changes(author):
    author.edit()
    author.tap("f6")
    author.wait_for("Dialog")
    author.choose("Watch it")
    assert author.screen == "ReplayScene"
    assert author.level.simulate().state is State.WON
    author.tap("escape", "right", "space")
    assert author.level.moves == ()


def test_a_puzzle_gets_its_shortest_win(author):
    author.edit(PUZZLE)
    author.tap("f6")
    author.wait_for("Dialog")
    assert write_moves(author.level.moves) == "W ."
    assert "the shortest win" in author.scene.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@$$$.", "no monsters"),
        ("M....\n.....\n...$@", "too few boxes"),
        ("turn-based: yes\nteleports: 0\nM.#@$", "no win exists"),
    ],
)
def test_the_autopilot_says_why_there_is_no_win(author, text, cause):
    author.edit(text)
    author.tap("f6")
    author.wait_for("Dialog")
    assert cause in author.scene.message
    assert author.level.moves == ()


def test_a_long_search_asks_whether_to_go_on_and_can_be_cancelled(author, monkeypatch):
    monkeypatch.setattr(checking, "TIME_LIMIT", 0.5)
    monkeypatch.setattr(checking, "SLICE", 0)
    author.edit(CROWDED)
    author.tap("f6")
    author.wait_for("Dialog")
    author.choose("Keep looking")
    assert author.screen == "AutopilotDialog"
    author.tap("escape")
    assert (author.screen, author.level.moves) == ("EditorScene", ())


def test_the_quick_search_takes_over_a_puzzle_too_large_for_the_full_one(author, monkeypatch):
    monkeypatch.setattr(prover, "Shortest", partial(prover.Shortest, most_positions=1))
    monkeypatch.setattr(checking, "SLICE", 0)
    author.edit(PUZZLE)
    author.tap("f6")
    author.wait_for("Dialog")
    assert "found a win" in author.scene.message
    assert author.level.simulate().state is State.WON
