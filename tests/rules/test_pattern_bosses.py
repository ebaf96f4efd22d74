"""The bosses of `boss-patterns`, in their own rooms: a warning, an attack, an opening."""

from dataclasses import replace
from itertools import pairwise

import pytest

from warehouse import Box, Cause, Cell, Direction, Move, load_level, read_level
from warehouse.rules import TICKS_A_SECOND, EventKind, State, neighbours
from warehouse.rules.arrivals import free_cells_near

ROOMS = {
    name: load_level(f"siege/{number:02}")
    for name, number in {"queen": 6, "serpent": 12, "ram": 18, "blob": 24, "foreman": 30}.items()
}
each_room = pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
SIGNS_OF_LIFE = (EventKind.CRAWLED, EventKind.ATTACKED, EventKind.ANNOUNCED, EventKind.WOUNDED)


def boss_of(stage):
    return next(monster for monster in stage.monsters if monster.traits.is_boss)


def fight(room, turns):
    """Return the stage at the end, and the tick and kind of everything that the boss did."""
    stage = room.build()
    boss = boss_of(stage)
    deeds = [(stage.tick, e.kind) for turn in turns for e in stage.step(*turn) if e.actor is boss]
    return stage, deeds


def ticks(deeds, *kinds):
    return [tick for tick, kind in deeds if kind in kinds]


def standing_at(room, cell):
    """Return a stage whose forklift is on a cell, and whose boss has just marked an attack."""
    stage = room.build()
    boss, [player] = boss_of(stage), stage.players
    stage.place(player, Cell(*cell))
    boss.ticks_to_volley, player.shield = 0, 999
    stage.step()
    assert cell in boss.announcement.cells
    return stage, boss, player


def until_opening(stage, boss):
    """Play on until the boss rests, and count the attacks that it marks meanwhile."""
    marked = 0
    for _ in range(200):
        marked += sum(e.kind is EventKind.ANNOUNCED and e.actor is boss for e in stage.step())
        if boss.ticks_to_miss:
            return marked
    pytest.fail("it never rests")


@each_room
def test_in_the_stored_win_it_attacks_and_is_never_still_for_ten_seconds(room):
    stage, deeds = fight(room, room.moves)
    assert len(ticks(deeds, EventKind.ANNOUNCED)) >= 8
    moments = [0, *ticks(deeds, *SIGNS_OF_LIFE), stage.tick]
    assert max(later - sooner for sooner, later in pairwise(moments)) < 10 * TICKS_A_SECOND
    assert (stage.state, ticks(deeds, EventKind.DIED)) == (State.WON, [stage.tick])


@each_room
def test_a_forklift_that_ignores_the_warnings_loses_but_is_warned_of_every_bite(room):
    stage, deeds = fight(replace(room, waves=()), [()] * 1200)
    assert stage.state is State.LOST
    for bite in ticks(deeds, EventKind.BIT):
        assert bite - max(t for t in ticks(deeds, EventKind.ANNOUNCED) if t < bite) >= 6


@each_room
@pytest.mark.parametrize("wounds", [0, 1, 2])
def test_each_wound_adds_an_attack_before_the_opening(room, wounds):
    stage = room.build()
    boss = boss_of(stage)
    boss.life, boss.ticks_to_volley, stage.players[0].shield = 3 - wounds, 0, 999
    assert (until_opening(stage, boss), boss.ticks_to_miss) == (1 + wounds, boss.OPENING_TICKS)


@each_room
def test_its_first_attack_is_a_volley_and_not_a_bite(room):
    stage = room.build()
    boss = boss_of(stage)
    while not boss.announcement:
        stage.step()
    assert (boss.is_in_volley, stage.tick) == (True, 3 * TICKS_A_SECOND + 1)


@each_room
def test_a_wound_sends_it_far_from_the_trap_and_gives_a_second_of_peace(room):
    stage, wounds = room.build(), 0
    boss, [player] = boss_of(stage), stage.players
    for turn in room.moves:
        trap = stage.cell_of(boss)
        if any(event.kind is EventKind.WOUNDED for event in stage.step(*turn)):
            wounds += 1
            assert min(map(stage.cell_of(boss).steps_to, (trap, stage.cell_of(player)))) >= 4
            assert boss.ticks_to_miss > TICKS_A_SECOND
            assert not getattr(boss, "body", ())
    assert wounds == 2


@each_room
def test_a_trap_shut_as_its_longest_volley_ends_is_live(room):
    stage = room.build()
    boss = boss_of(stage)
    boss.life, boss.ticks_to_volley, stage.players[0].shield = 1, 0, 999
    until_opening(stage, boss)
    stage.place(stage.players[0], next(free_cells_near(stage, Cell(1, 1))))
    for cell in list(boss.exit_cells(stage)):
        stage.add(Box(), cell)
    stage.step()
    assert stage.is_caught_live(boss)


@pytest.mark.parametrize("symbol", "QZYLK")
def test_glue_holds_it_only_until_its_next_attack(symbol):
    stage = read_level(
        f"format: 3\nboss-patterns: yes\n\n........\n.{symbol}%@....\n........"
    ).build()
    boss = boss_of(stage)
    stage.step(Move(Direction.W))
    assert boss.stuck_to
    stage.players[0].shield = 999
    until_opening(stage, boss)
    assert (stage.tick < 10 * TICKS_A_SECOND, boss.stuck_to) == (True, frozenset())


def test_the_level_ends_when_the_last_boss_falls_and_its_followers_score_nothing():
    stage = read_level("format: 3\nboss-patterns: yes\nwave: 900 G\n\nQ.Y.X.G/...@").build()
    first, second = stage.monsters[:2]
    for boss, state in ((first, State.PLAYING), (second, State.WON)):
        boss.life = 1
        boss.die(stage, Cause.TRAPPED)
        stage.step()
        assert stage.state is state
    assert (stage.score.monsters, stage.lives) == (2000, 3)


def test_the_queens_box_lands_where_you_stood():
    stage, queen, player = standing_at(ROOMS["queen"], (7, 4))
    stage.place(player, Cell(0, 5))
    until_opening(stage, queen)
    assert str(stage.at(Cell(7, 4))) == "$"


@pytest.mark.parametrize(("is_run_over", "left"), [(False, "QG"), (True, "Q")])
def test_a_wounded_queens_egg_hatches_unless_it_is_run_over(is_run_over, left):
    stage = read_level("format: 3\nboss-patterns: yes\ndelay: 999\n\nQ.......@.").build()
    queen, [player] = boss_of(stage), stage.players
    queen.life, queen.shots, queen.ticks_to_volley = 2, 1, 0
    for move in [(), (Move(Direction.E),), *[()] * 12, (Move(Direction.W),) * is_run_over]:
        stage.step(*move)
    for _ in range(50):
        stage.step()
    assert ("".join(map(str, stage.monsters)), player.lives) == (left, 3)


def test_the_serpent_lunges_into_a_slot_and_its_body_shuts_the_way_back():
    stage, serpent, player = standing_at(ROOMS["serpent"], (8, 3))
    stage.place(player, Cell(8, 5))
    until_opening(stage, serpent)
    assert stage.cell_of(serpent) == (8, 3)
    assert list(serpent.exit_cells(stage)) == [(8, 4)]


def test_the_ram_charges_through_you_into_a_niche():
    stage, ram, player = standing_at(ROOMS["ram"], (9, 8))
    stage.place(player, Cell(1, 9))
    until_opening(stage, ram)
    assert stage.cell_of(ram) == (9, 10)
    assert len(list(ram.exit_cells(stage))) <= 3


def test_the_blob_that_lands_in_a_ring_of_boxes_traps_itself():
    stage, blob, player = standing_at(ROOMS["blob"], (8, 5))
    stage.place(player, Cell(7, 8))
    stage.add(Box(), Cell(8, 7))  # The room has no ring that is ready made.
    until_opening(stage, blob)
    assert (stage.cell_of(blob), blob.trapped_for) == ((8, 5), 1)


def test_the_foreman_delivers_boxes_beside_himself():
    stage = read_level("format: 3\nboss-patterns: yes\ndelay: 999\n\n....K..\n.$$...@").build()
    foreman = boss_of(stage)
    foreman.ticks_to_volley = 0
    stage.step()
    stage.step(Move(Direction.N))
    until_opening(stage, foreman)
    assert [str(stage.at(cell)) for cell in neighbours(Cell(4, 0))].count("$") == 2
