"""What must be true of every stage after every tick."""

from warehouse import Monster
from warehouse.rules import Pit, State


def assert_sound(stage):
    assert len(set(map(id, stage.actors.values()))) == len(stage.actors), "an actor is in two cells"
    for cell, actor in stage.actors.items():
        assert stage.includes(cell)
        assert stage.cell_of(actor) == cell
    on_stage = {actor for actor in stage.actors.values() if isinstance(actor, Monster)}
    assert on_stage == set(stage.monsters)
    assert stage.loaded == stage.floors.keys() & stage.actors.keys()
    assert not any(isinstance(stage.floors[cell], Pit) for cell in stage.loaded)
    for monster in stage.monsters:
        assert monster.stuck_to <= set(stage.around(stage.cell_of(monster)))
    for player in stage.players:
        assert (player in stage) == (player.lives > 0)
        assert player.lives >= 0 <= player.teleports
    assert (stage.state is State.LOST) == (not stage.player_cells())
    assert not (stage.state is State.WON and stage.monsters)
