"""A game's history. Its properties are in tests/rules/test_properties.py."""

from warehouse import Direction, Move, Stage, read_level
from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.undo_history import GAP, MOST_REFILLED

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


def test_rewinding_a_long_game_never_replays_much_at_once(monkeypatch):
    game = Playthrough(read_level("delay: 1\nheading: E\n@#M......"))
    maps = [game.stage.rows()]
    for _ in range(5000):
        game.step(())
        maps.append(game.stage.rows())
    assert len(game.history._copies) < 30
    replayed, step = [], Stage.step
    monkeypatch.setattr(Stage, "step", lambda *both: replayed.append(step(*both)))
    while game.undo(3):
        assert len(replayed) <= GAP + MOST_REFILLED
        assert game.stage.rows() == maps[len(game.turns)]
        replayed.clear()
