"""A game's history. Its properties are in tests/rules/test_properties.py."""

import pytest

from warehouse import Direction, Move, Wall, read_level
from warehouse.gameplay.playthrough import Playthrough

EAST, WEST = Move(Direction.E), Move(Direction.W)


def test_a_move_shows_at_once_and_is_recorded_before_its_tick_ends():
    game = Playthrough(read_level("@.."))
    game.play(EAST)
    assert (game.stage.tick, game.stage.rows()) == (0, [".@."])
    assert game.recording().moves == ((EAST,),)


def test_a_new_move_ends_redo():
    game = Playthrough(read_level(".@.."))
    game.step((EAST,))
    game.step((EAST,))
    game.undo(2)
    game.step((WEST,))
    assert game.redo() is None


def test_undo_reaches_back_past_every_checkpoint():
    game = Playthrough(read_level("@.."))
    for turn in [(EAST,), *[()] * 999, (EAST,)]:
        game.step(turn)
    game.undo(1000)
    assert (game.stage.tick, game.stage.rows()) == (1, [".@."])


def test_a_recording_spells_out_every_monster():
    assert Playthrough(read_level("@.C")).recording().setups == {(2, 0): (Direction.SE, 7)}


def test_a_long_game_is_rewound_from_a_few_checkpoints():
    game = Playthrough(read_level("delay: 1\nheading: E\n@#M......"))
    maps = [game.stage.rows()]
    for _ in range(2000):
        game.step(())
        maps.append(game.stage.rows())
    assert len(game._checkpoints) < 30
    while game.undo(13):
        assert game.stage.rows() == maps[len(game.turns)]


def test_a_tick_in_which_a_hook_raises_is_not_kept(monkeypatch):
    game = Playthrough(read_level("delay: 2\nheading: W\n@..#M"))
    game.step((EAST,))
    monkeypatch.setattr(Wall, "touch", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.step((EAST,))
    assert (game.stage.rows(), game.recording().moves) == ([".@.#M"], ((EAST,),))
