"""Hints are right, come in slices, and lead to a win."""

from dataclasses import replace
from itertools import count

import pytest

from warehouse.autopilot import hints
from warehouse.autopilot.hints import Advice, Hint
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import catalog, packs, read_level
from warehouse.levels.moves import read_moves
from warehouse.rules import KeyboardPlayer, State

CORNER = read_level(
    "trap-time: 1\nlives: 1\nteleports: 0\ndelay: 1\nheading: E\nmoves: SW SW NW\n\n"
    "M$..##\n$....@\n..$...\n##..##"
)
BARE = replace(CORNER, moves=())


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """Count each step of thought as a millisecond, so that a busy machine changes nothing."""
    monkeypatch.setattr(hints, "perf_counter", count(step=0.001).__next__)


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.delattr(hints, "Shortest")


def game_of(level, moves=""):
    game = Playthrough(level, KeyboardPlayer)
    for turn in read_moves(moves):
        game.step(turn)
    return game


def ask(game):
    hint = Hint(game)
    hint.work(3)
    return hint.advice


def follow(game, most_hints=60):
    for _ in range(most_hints):
        turn, undo = ask(game)
        if undo:
            game.undo(undo)
        elif turn is not None:
            game.step(turn)
    return game.stage.state


@pytest.mark.parametrize("level_id", packs.level_ids("puzzles"))
def test_on_the_stored_line_hints_need_no_search(level_id, no_search):
    game = game_of(catalog.built_in(level_id))
    assert follow(game, game.level.par) is State.WON


def test_the_stored_line_is_known_however_it_was_reached(no_search):
    assert ask(game_of(CORNER, "W . S")) == Advice(*read_moves("SW"), 0)


def test_the_stored_line_is_known_at_another_time_on_a_bombs_clock(no_search):
    level = replace(CORNER, rows=("T$..##", "$.....", "..$...", "...$..", "....@."))
    level = replace(level, moves=read_moves("NW"))
    assert ask(game_of(level, ". . .")) == Advice(*read_moves("NW"), 0)


def test_a_stored_line_that_goes_in_circles_is_cut_short():
    game = game_of(replace(CORNER, moves=read_moves("W E W E SW SW NW")))
    assert follow(game, 3) is State.WON


def test_a_stored_line_that_does_not_win_is_ignored():
    assert follow(game_of(replace(CORNER, moves=read_moves("W W W W W"))), 3) is State.WON


def test_waiting_is_advised_as_an_empty_turn():
    assert ask(game_of(read_level("trap-time: 3\nheading: N\n\nM.$@"), "W")) == Advice((), 0)


@pytest.mark.parametrize("level", [CORNER, BARE], ids=["stored", "bare"])
class TestOffTheLine:
    def test_a_detour_is_mended(self, level):
        game = game_of(level, "W W N")
        assert ask(game).turn
        assert follow(game) is State.WON

    def test_a_lost_box_is_undone(self, level):
        game = game_of(level, "W W W S")
        assert ask(game) == Advice(None, 1)
        assert follow(game) is State.WON

    def test_a_lost_game_is_undone(self, level):
        game = game_of(level, "W W W W NW")
        assert game.stage.state is State.LOST
        assert ask(game) == Advice(None, 1)
        assert follow(game) is State.WON


def test_there_is_no_advice_after_a_win():
    assert ask(game_of(CORNER, "SW SW NW")) == Advice(None, 0)


def test_there_is_no_advice_on_a_hopeless_level():
    assert ask(game_of(read_level("teleports: 0\n\nM...\n...@"), "W")) == Advice(None, 0)


def test_a_big_stage_goes_to_the_autopilot():
    rows = ("M$" + "." * 38, "$" + "." * 39, "..$" + "." * 37, *["." * 40] * 16, "." * 39 + "@")
    game = game_of(replace(BARE, rows=rows))
    assert follow(game) is State.WON


def test_a_full_search_that_is_too_slow_leaves_time_for_the_quick_one(monkeypatch):
    monkeypatch.setattr(hints.Shortest, "work", lambda search, seconds: None)
    assert follow(game_of(BARE)) is State.WON


def test_time_runs_out_with_the_best_advice_so_far(monkeypatch):
    monkeypatch.setattr(hints, "MOST_SECONDS", 0.02)
    assert ask(game_of(CORNER, "W W W W")) == Advice(None, 4)


def test_thinking_comes_in_slices_and_leaves_the_game_alone():
    game = game_of(BARE, "W")
    before, hint = game.stage.rows(), Hint(game)
    hint.work(0.002)
    assert hint.advice is None
    while hint.advice is None:
        hint.work(0.002)
    assert hint.advice.turn
    assert (game.stage.rows(), len(game.turns)) == (before, 1)


def test_a_hint_that_runs_out_of_time_keeps_its_progress(monkeypatch, no_search):
    monkeypatch.setattr(hints, "MOST_SECONDS", 0.1)
    game = game_of(replace(CORNER, moves=read_moves(".*250 SW SW NW")))
    turns = [ask(game).turn for _ in range(9)]
    assert (turns[0], turns[-1]) == (None, *read_moves("SW"))


@pytest.mark.parametrize(
    "text",
    ["@.$~~G", "@$P.=", "@..$|G\n.$!###", "heading: N\n@$>>M", "wave: 21 F\n/.@", "O.$.@"],
    ids=["ice", "a pit", "a gate", "a belt", "a wave", "a nest"],
)
def test_hints_lead_to_a_win_with_the_pieces_of_format_2(text):
    level = read_level("format: 2\ntrap-time: 1\nteleports: 0\ndelay: 9\n" + text)
    assert follow(game_of(level), most_hints=24) is State.WON
