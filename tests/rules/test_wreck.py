"""A downed partner, and the rescue."""

import pytest

from warehouse import Cell, Direction, Move, read_level
from warehouse.gameplay import challenges
from warehouse.gameplay.playthrough import Playthrough
from warehouse.rules import State

HEADERS = "players: 2\nlives: 1\ndelay: 9999\n"


def level_of(rows, moves, headers="format: 2\n"):
    """The second player's first move is into a monster."""
    return read_level(f"{HEADERS}{headers}moves: &E {moves}\n\n{rows}")


def after(rows, moves="", **more):
    return level_of(rows, moves, **more).simulate()


def test_format_1_has_no_wrecks():
    assert after("@.&M.").rows() == ["@.+M."]
    assert after("@.&M.", ".*400", headers="").rows() == ["@..M."]


@pytest.mark.parametrize(("ticks", "lives"), [(18, 0), (19, 1)])
def test_two_seconds_beside_a_wreck_bring_it_back_with_a_life_and_a_shield(ticks, lives):
    second = after("@&M.", f".*{ticks}").players[1]
    assert (second.lives, second.shield > 0) == (lives, lives > 0)


@pytest.mark.parametrize(("ticks", "row"), [(298, "@#+M."), (299, "@#&M.")])
def test_one_that_is_walled_in_mends_alone_in_half_a_minute(ticks, row):
    assert after("@#&M.", f".*{ticks}").rows() == [row]


@pytest.mark.parametrize(("ticks", "row"), [(38, "@+M."), (39, "@&M.")])
def test_each_repair_takes_twice_as_long_as_the_last(ticks, row):
    assert after("@&M.", f".*45 &E .*{ticks}").rows() == [row]


def test_the_game_is_lost_when_both_are_down():
    assert after("M@.&M.\n......", "W").state is State.LOST


def test_it_closes_a_trap():
    assert after("@.&M", ".*10").state is State.WON


def test_it_cannot_be_pushed_and_no_belt_tips_it_into_a_pit():
    rows = "..@..\n.&M..\n.v...\n.=..."
    assert after(rows, ".*12 W S S", headers="under 1,1: v\n").rows()[1:] == [
        ".@M..",
        ".+...",
        ".=...",
    ]


def test_it_holds_a_plate():
    stage = after("@|..&M.", "E", headers="under 4,0: !\n")
    assert stage.cell_of(stage.players[0]) == Cell(1, 0)


def test_a_rescue_does_not_make_up_for_the_lost_life():
    level = level_of("@&M.", ".*19")
    assert not challenges.is_met(level, level.simulate())


def test_a_rescue_is_undone_and_replayed():
    game = Playthrough(level_of("@&M.", ""))
    game.step((Move(Direction.E, seat=1),))
    for _ in range(40):
        game.step(())
    assert game.recording().simulate().rows() == game.stage.rows() == ["@&M."]
    game.undo(30)
    assert (game.stage.rows(), game.stage.others[0].work) == (["@+M."], 300)
