"""What pictures cannot show of the upgrades: their header, their news, and their state."""

import pytest

from warehouse import Cell, Direction, Move, read_level
from warehouse.autopilot.position_key import position_key
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import LevelError, write_level
from warehouse.rules import UPGRADES
from warehouse.rules.upgrades import Puddle

ROOM = "\n".join(["." * 12] * 5)


def level_with(upgrades, text):
    return read_level(f"format: 2\nupgrades: {upgrades}\n{text}")


def test_the_header_is_read_loosely_and_written_back():
    level = level_with("Horn  slide,horn", "@M.")
    assert level.upgrades == ("horn", "slide")
    assert "\nupgrades: horn, slide\n" in write_level(level)


def test_an_unknown_upgrade_is_named_with_those_that_exist():
    with pytest.raises(LevelError, match="'laser' is not an upgrade: use hook, slide"):
        level_with("horn, laser", "@M.")


def test_format_1_ignores_the_header():
    assert not read_level("format: 1\nupgrades: horn\n@M.").build().upgrades


def test_a_parting_gift_adds_teleports_and_glues_only_the_monsters_that_were_near():
    stage = level_with("gift", f"@..CC.......\n{ROOM}").build()
    stage.step(Move.teleport())
    assert [bool(monster.stuck_to) for monster in stage.monsters] == [True, False]
    assert stage.players[0].teleports == 3 + 3 - 1


def test_a_pinch_splashes_glue_on_the_bare_floor_near_it():
    stage = level_with("glue", f"moves: E\n.@$G#~.....M\n{ROOM}").simulate()
    puddles = [cell for cell, floor in stage.floors.items() if isinstance(floor, Puddle)]
    assert puddles
    assert all(cell.steps_to(Cell(3, 0)) <= 2 and not stage.at(cell) for cell in puddles)
    assert stage.rows()[0][5] == "~"


def test_a_puddle_holds_one_monster_for_a_while():
    stage = read_level("delay: 1\nheading: E\n@M.....").build()
    stage.lay(Puddle(), Cell(2, 0))
    for _ in range(1 + Puddle.TICKS + 2):
        stage.step()
    assert stage.rows() == ["@...M.."]


def test_danger_money_multiplies_from_the_first_kill_and_nests_too():
    level = level_with("danger, ram", "moves: E\n@$$$O.M.")
    assert level.build().streak.multiplier == 2
    assert level.simulate().score.total == 2 * 2500


def test_danger_money_quickens_waves_too_and_a_replay_only_once():
    game = Playthrough(level_with("danger", f"delay: 8\nwave: 21 M\n@#..M....../\n{ROOM}"))
    for _ in range(21):
        game.step(())
    replayed = read_level(write_level(game.recording())).simulate()
    assert [monster.delay for monster in replayed.monsters] == [7, 7]


def test_undo_gives_back_the_horn_and_the_solver_can_tell():
    game = Playthrough(level_with("horn", "@.M..."))
    game.step((Move(Direction.W),))
    recharged = game.stage.copy()
    recharged.upgrades = [UPGRADES["horn"]()]
    assert position_key(recharged) != position_key(game.stage)
    game.undo()
    assert game.stage.upgrades[0].charge == 1


def test_a_rampage_is_for_both_players():
    level = level_with("rampage", "players: 2\ndelay: 99\ntrap-time: 1\nmoves: . &E\nM#&C\n##@.")
    stage = level.simulate()
    assert (stage.monsters, stage.bites) == ([], ())
