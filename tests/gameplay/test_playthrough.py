"""A game's history. Its properties are in tests/rules/test_properties.py."""

from warehouse import Direction, Move, read_level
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
