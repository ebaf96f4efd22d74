"""The search wins by the real rules, at a person's pace, however its time is sliced."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.autopilot.searching import fates, finish, solve, stage_of, win
from tests.sweeps import sweep
from warehouse.autopilot.search import Search
from warehouse.levels.generate.endless import DEBUTS, endless_level
from warehouse.levels.generate.generator import CLASSIC, Recipe, deal
from warehouse.rules import Cause, Cell, Direction, Monster, Move


@pytest.mark.parametrize("seed", sweep([1, 2, 3], 3))
def test_it_wins_classic_with_at_most_one_move_in_two_ticks(seed):
    moves = win(deal(CLASSIC, seed).build())
    assert all(len(turn) + len(following) <= 1 for turn, following in pairwise(moves))


@pytest.mark.parametrize("symbol", DEBUTS)
def test_it_kills_every_kind_and_waits_out_no_bomb(symbol):
    stage = deal(Recipe("One", symbol, 16, 14, boxes=75), 1).build()
    win(stage)
    assert Cause.SELF_DESTRUCTED not in fates(stage)


def test_it_kills_a_kind_that_it_has_never_heard_of():
    class SpinningMonster(Monster):
        def steer(self, stage):
            return Direction.of(-self.heading.dy, self.heading.dx)

    stage = deal(Recipe("Empty", "", 12, 10, boxes=40), 1).build()
    stage.add(SpinningMonster(), next(c for c in Cell(2, 2).within(1) if not stage.at(c)))
    win(stage)


def test_it_rams_and_squishes_where_no_trap_could_be_built():
    stage = stage_of("heading: N\n\n.......\n.@.$..S\n...F...")
    win(stage)
    assert set(fates(stage)) == {Cause.SHATTERED, Cause.SQUISHED}


def test_it_lets_a_bomb_go_off_when_nothing_else_will_do(monkeypatch):
    monkeypatch.setattr("warehouse.autopilot.search.DEFUSING_FAILURES", 2)
    stage = stage_of("@.........\n..........\n.......B..")
    win(stage)
    assert fates(stage) == [Cause.SELF_DESTRUCTED]


def test_it_pulls_a_box_off_the_edge_where_that_is_allowed():
    moves = win(stage_of("pull: yes\nheading: W\n\n####..$\n#M...@.\n####..."))
    assert any(move.pulling for turn in moves for move in turn)


def test_it_shoves_through_boxes_that_shut_it_in():
    win(stage_of("heading: N\n\n###......#\n@.$......#\n###.$..#.#\n###....#M#"))


def test_at_pace_one_it_moves_on_every_tick():
    moves = win(endless_level(1, 1).build(), pace=1)
    assert any(turn and following for turn, following in pairwise(moves))


def test_it_starts_from_the_middle_of_a_game_and_of_a_tick():
    stage = endless_level(2, 5).build()
    for _ in range(17):
        stage.step()
    stage.play(Move(Direction.N))
    win(stage)


def test_it_drives_the_second_player_once_the_first_is_out():
    stage = replace(endless_level(1, 2), players=2, lives=1).build()
    stage.players[0].suffer_bite(stage)
    stage.take_events()
    assert {move.seat for turn in win(stage) for move in turn} == {1}


def test_it_keeps_an_idle_second_player_alive():
    win(replace(endless_level(1, 10), players=2).build())


def test_it_crosses_a_large_stage():
    rows = ["@" + "." * 79, *["." * 80] * 37, "." * 75 + "$.###", "." * 75 + "$..M#", "#" * 80]
    win(stage_of("heading: E\n\n" + "\n".join(rows)))


def test_the_stage_is_left_as_it_was():
    stage, twin = (endless_level(1, 6).build() for _ in range(2))
    assert finish(Search(stage))
    for _ in range(30):
        assert stage.rows() == twin.rows()
        stage.step()
        twin.step()


def test_the_line_does_not_depend_on_the_slices():
    stage = endless_level(4, 7).build()
    assert finish(Search(stage)) == solve(stage, 600) is not None


def test_the_status_counts_monsters():
    search = Search(endless_level(1, 2).build())
    assert search.status == "0 of 2 monsters down, 0 dead ends"
    finish(search)
    assert search.status.startswith("2 of 2 monsters down, ")


@pytest.mark.parametrize("text", ["@.$.", "@...\n..$.\n...M"], ids=["sandbox", "too few boxes"])
def test_it_stops_at_once_where_there_is_nothing_to_try(text):
    search = Search(stage_of(text))
    search.work(0)
    assert search.is_done
    assert search.moves is None


def test_a_won_stage_needs_no_moves_and_a_lost_one_has_none():
    won, lost = stage_of("@F"), stage_of("lives: 1\n\n@M")
    for stage in (won, lost):
        stage.step(Move(Direction.E))
    assert solve(won, 1) == ()
    assert solve(lost, 1) is None


def test_solve_gives_up_at_its_limit():
    assert solve(stage_of("@$$$.#...\n.....#.M.\n.....#..."), 0.05) is None
