"""What the pictures cannot show: lives, shields, chance, copies and sheer size."""

import pytest

from warehouse import Box, Cell, Direction, Monster, Move, Stage, load_level, read_level
from warehouse.rules import KINDS, Cause, EventKind

EAST, WEST, TELEPORT = Move(Direction.E), Move(Direction.W), Move.teleport()


def build(text):
    return read_level(text).build()


def wait(stage, ticks):
    return [event.cause or event.kind for _ in range(ticks) for event in stage.step()]


def test_a_row_of_5000_boxes_moves():
    stage = build("@" + "$" * 5000 + ".")
    stage.step(EAST)
    assert stage.rows() == [".@" + "$" * 5000]


def test_a_player_moves_once_a_tick():
    stage = build("@..")
    stage.step(EAST, EAST)
    assert stage.rows() == [".@."]


@pytest.mark.parametrize("cell", [Cell(0, 0), Cell(-1, 0), Cell(2, 0)])
def test_an_actor_needs_a_free_cell_on_the_stage(cell):
    with pytest.raises(ValueError, match="not a free cell"):
        build("@.").add(Box(), cell)


def test_a_bitten_player_returns_near_its_start_and_away_from_monsters():
    stage = build("delay: 99\n.......@M$")
    stage.step(EAST)
    assert stage.rows() == ["....@...M$"]
    assert stage.players[0].lives == 2


def test_a_player_never_returns_behind_a_wall():
    stage = build("delay: 99\n......#@M")
    stage.step(EAST)
    assert stage.rows() == ["......#@M"]


def test_the_shield_lasts_twenty_ticks():
    stage = build("delay: 99\n@M")
    lives = []
    for _ in range(21):
        stage.step(EAST)
        lives.append(stage.players[0].lives)
    assert lives == [2] * 20 + [1]


def test_even_a_fragile_monster_blocks_a_shielded_player():
    stage = build("delay: 99\nF@M")
    stage.step(EAST)
    stage.step(WEST)
    assert stage.rows() == ["F@M"]


def test_when_one_player_is_out_the_chaser_turns_to_the_other():
    stage = build("players: 2\nlives: 1\ndelay: 1\n@.C....&")
    wait(stage, 4)
    assert (stage.state, stage.rows()) == ("playing", ["...C...&"])
    wait(stage, 4)
    assert stage.state == "lost"


def test_a_chaser_copes_with_no_players():
    stage = build("delay: 1\nC..@")
    stage.players.clear()
    assert wait(stage, 1) == [EventKind.CRAWLED]


@pytest.mark.parametrize("seed", range(10))
def test_teleports_land_somewhere_safe_until_they_run_out(seed):
    stage = build(f"seed: {seed}\ndelay: 99\nteleports: 2\n@M........\n..........")
    places = []
    for _ in range(3):
        stage.step(TELEPORT)
        places += stage.player_cells()
    assert all(place.x > 4 for place in places)
    assert places[0] != places[1] == places[2]


def test_a_teleport_with_nowhere_to_go_is_not_spent():
    stage = build("@#.")
    stage.step(TELEPORT)
    assert (stage.rows(), stage.players[0].teleports) == (["@#."], 3)


def test_a_monster_is_free_only_when_all_its_boxes_have_gone():
    stage = build("delay: 99\n@.....\n.%M%..\n......\n......")
    monster = stage.monsters[0]
    boxes = [stage.at(Cell(1, 1)), stage.at(Cell(3, 1))]
    for box in boxes:
        stage.collide(monster, box)
    boxes[0].suffer_blast(stage)
    assert monster.stuck_to == {boxes[1]}
    stage.move(boxes[1], Direction.E, EventKind.PUSHED)
    assert not monster.stuck_to


def test_a_random_monster_swerves_differently_with_each_seed():
    def path(seed):
        stage = build(f"seed: {seed}\ndelay: 1\n@#{'.' * 20}\n##{'.' * 9}R\n" + "##\n" * 9)
        return tuple(event.cell for _ in range(30) for event in stage.step())

    assert len({path(seed) for seed in range(5)}) == 5


def test_chance_is_the_same_on_every_machine():
    stage = Stage(1, 1, seed=7)
    assert [stage.pick(range(100)) for _ in range(5)] == [5, 66, 4, 3, 68]


def test_a_lit_bomb_stands_still_so_that_its_warning_is_true():
    stage = build("delay: 1\nheading: E\nbomb-time: 21\nT.....\n.....@")
    assert wait(stage, 21) == [EventKind.LIT, EventKind.EXPLODED, Cause.SELF_DESTRUCTED]


def test_a_programmers_class_takes_its_symbol_except_in_built_in_levels(monkeypatch):
    monkeypatch.setattr(KINDS, "maps", [{}, KINDS.maps[1]])

    class CopycatMonster(Monster):
        symbol = "C"

    assert type(build("@.C").monsters[0]) is CopycatMonster
    for level_id in ("classic", "endless/12", "showcase/chaser"):
        kinds = {type(monster).__name__ for monster in load_level(level_id).build().monsters}
        assert "CopycatMonster" not in kinds
    assert "C" in "".join(load_level("classic").rows)
    with pytest.raises(ValueError, match="'C' belongs to CopycatMonster"):

        class SecondCopycatMonster(Monster):
            symbol = "C"


@pytest.mark.parametrize("seed", range(5))
def test_a_teleport_avoids_a_cell_that_is_boxed_in(seed):
    stage = build(f"seed: {seed}\n.$$$$\n$$$$$\n$$$$$\n$$$@.\n$$$..")
    stage.step(TELEPORT)
    assert stage.player_cells()[0] in {(4, 3), (3, 4), (4, 4)}


GATED = "format: 2\ndelay: 99\npull: yes\n"


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "rows",
    [
        "under 0,0: !\n@.|......",
        "under 0,0: !\nplayers: 2\n&@.|......",
        "under 0,0: !\nM#@.|......",
    ],
)
def test_a_teleport_passes_no_gate_that_may_shut_behind_it(rows, seed):
    stage = build(f"{GATED}seed: {seed}\n{rows}")
    stage.step(TELEPORT)
    assert stage.players[0].teleports == 2
    assert stage.player_cells()[0].x < stage.rows()[0].index("|")


def test_a_teleport_passes_a_gate_that_a_box_holds_open():
    stage = build(f"{GATED}under 0,0: !\n$@.|......")
    stage.step(TELEPORT)
    assert stage.player_cells()[0].x > 3


def test_a_forklift_does_not_come_back_behind_a_gate_that_may_shut():
    stage = build("format: 2\ndelay: 1\nheading: W\nunder 0,0: !\nM#....|.@M.")
    stage.step()
    assert (stage.lives, stage.player_cells()[0].x > 6) == (2, True)


def test_the_magnet_leaves_a_box_on_a_plate():
    stage = build("format: 2\nupgrades: magnet\nunder 3,0: !\nO..$@|")
    for _ in range(30):
        stage.step()
    assert stage.rows()[0][3] == "$"


def test_an_airbag_is_spent_on_a_blast():
    stage = build("format: 2\nupgrades: airbag\ndelay: 99\nB.@....#M.")
    for _ in range(15):
        stage.step()
    assert (stage.lives, len(stage.monsters), stage.upgrades[0].charge) == (3, 1, 0)


def test_a_wave_whose_door_is_full_does_not_arrive_in_a_sealed_pocket():
    stage = build("format: 2\ndelay: 99\nwave: 21 M\nunder 3,0: /\n..#$###..@")
    for _ in range(21):
        stage.step()
    assert stage.rows() == ["..#$###M.@"]


def test_many_arrivals_at_one_door_look_at_each_cell_only_a_few_times(monkeypatch):
    waves = f"wave: 21 {'M' * 50}\n" * 10
    stage = build(f"format: 2\ndelay: 999\n{waves}/@" + f"\n{'.' * 30}" * 30)
    for _ in range(20):
        stage.step()
    looks, is_not_wall = [], stage.is_not_wall
    monkeypatch.setattr(stage, "is_not_wall", lambda cell: looks.append(cell) or is_not_wall(cell))
    stage.step()
    assert (len(stage.monsters), len(looks) < 3 * 500) == (500, True)
