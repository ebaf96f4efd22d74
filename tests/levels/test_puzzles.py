"""Replays the puzzles. `python -m tools.bench puzzles` proves every par, which takes longer."""

import pytest

from tests.autopilot.searching import finish
from warehouse.autopilot.shortest import Shortest
from warehouse.levels import catalog, packs
from warehouse.levels.box_budget import BoxBudget
from warehouse.levels.format.checks import check
from warehouse.levels.format.reader import read_file
from warehouse.rules import State

IDS = packs.level_ids("puzzles")
LEVELS = {level.title: level for level in map(catalog.built_in, IDS)}
SMALL = 28  # The first puzzles, which are in format 1.

# What happens in a solution, in order, and to whom. A + joins events of one tick.
STORIES = {
    "Strike First": "shattered F, shattered F",
    "Jam Tomorrow": "squished S",
    "Two Birds": "trapped M + trapped M",
    "Hold Still": "stuck M, trapped M",
    "Two Doors, One Push": "trapped M + trapped M",
    "Room for Two": "trapped M + trapped M",
    "The Doorman": "trapped M, trapped C",
    "Spare the Shard": "trapped M, shattered F",
    "Arm's Length": "trapped B + trapped M",
    "Flypaper": "stuck C, trapped C",
    "Out of Sight": "trapped W",
    "Second Helping": "exploded E + trapped E, trapped C",
    "Demolition": "exploded X + trapped X, trapped M",
    "Chain Letter": "exploded X + lit X + trapped X, shattered F + exploded X",
    "Salvage": "lit B, exploded B, trapped M",
    "Bridge Work": "fell $, trapped M",
    "Mind the Step": "fell P, fell P",
    "Hammer and Tongs": "pinched G",
    "Skewer": "pinched G + pinched G",
    "After You": "trapped M, shattered F",
    "Wrong Address": "shattered F, arrived C + trapped C",
    "Hired Muscle": "attacked U + fell $, trapped U",
    "Cuckoo": "hatched G + trapped O, pinched G",
    "Tail End": "attacked Z, attacked Z, wounded Z, wounded Z, trapped Z",
}
TOLD = {"shattered", "squished", "trapped", "stuck", "exploded", "lit", "alerted"}
TOLD |= {"fell", "pinched", "hatched", "arrived", "attacked", "wounded"}

# For an idea that events do not tell: the number of a row of the map, then its looks, in order.
MOMENTS = {
    "Double Locked": (2, "....$$@..", "....$@..."),
    "Curling": (2, ".~~~$~~##", ".~$~$~~##", ".~~$$~~##"),
    "The Scenic Route": (1, "...$#v.##", "...^#$.##"),
    "After You": (3, "##.#@|...", "##.#.@...", "##.#.|..F"),
    "Moving Target": (4, "..~~$M~..", "..~@$~~.."),
    "Foot in the Door": (2, "....@$....", "...@$$....", ".....|.@$$"),
    "Air Mail": (1, "#..~~~~$|.", "#..~~~~~$."),
    "Timed Delivery": (1, "...@$v####", ".....$####", ".....v####"),
    "Tail End": (2, "#.####Zzz", "#.####zzz", "#.####..."),
}


def test_there_are_enough_numbered_from_one():
    assert len(LEVELS) >= 44
    assert [f"puzzles/{number:02}" for number in range(1, len(LEVELS) + 1)] == IDS


@pytest.mark.parametrize("level_id", IDS)
def test_a_puzzle_is_small_turn_based_and_draws_no_warning(level_id):
    reading = read_file(packs.HOME / f"{level_id}.txt")
    level = reading.level
    assert check(reading) == []
    assert (level.turn_based, level.trap_time, level.lives, level.teleports) == (True, 1, 1, 0)
    assert level.width <= 10
    assert level.height <= 7
    assert 0 < len(level.tip) <= 90
    assert "R" not in "".join(level.rows)


@pytest.mark.parametrize("level_id", IDS[SMALL:])
def test_a_later_puzzle_is_larger_and_longer(level_id):
    level = catalog.built_in(level_id)
    assert level.width >= 9
    assert 15 <= level.par <= 50


def test_each_puzzle_has_an_idea_of_its_own_that_fits_on_a_line():
    ideas = packs.all_packs()["puzzles"].ideas
    assert list(ideas) == IDS
    assert len({*ideas.values(), *(level.tip for level in LEVELS.values())}) == 2 * len(IDS)
    assert max(map(len, ideas.values())) <= 90


@pytest.mark.parametrize("title", LEVELS)
def test_the_stored_line_wins_on_par(title):
    level = LEVELS[title]
    end = level.simulate()
    assert end.state is State.WON
    assert end.tick == level.par == len(level.moves)


@pytest.mark.parametrize("title", LEVELS)
def test_a_player_on_the_way_to_a_win_is_never_told_that_boxes_are_short(title):
    stage = LEVELS[title].build()
    budget = BoxBudget(stage)
    for turn in LEVELS[title].moves:
        assert not budget.is_short(stage)
        stage.step(*turn)


@pytest.mark.parametrize("title", LEVELS)
def test_waiting_kills_nothing(title):
    assert not LEVELS[title].with_moves([()] * 200).simulate().kills


@pytest.mark.parametrize("title", STORIES)
def test_the_solution_is_the_one_that_the_title_promises(title):
    stage = LEVELS[title].build()
    ticks = [" + ".join(tell(stage.step(*turn))) for turn in LEVELS[title].moves]
    assert ", ".join(filter(None, ticks)) == STORIES[title]


@pytest.mark.parametrize("title", MOMENTS)
def test_the_solution_passes_through_its_idea(title):
    stage, rows = LEVELS[title].build(), []
    y, *moments = MOMENTS[title]
    for turn in LEVELS[title].moves:
        stage.step(*turn)
        rows.append(stage.rows()[y])
    to_come = iter(rows)
    assert [moment for moment in moments if moment in to_come] == moments


def tell(events):
    told = [((event.cause or event.kind).name.lower(), event.actor) for event in events]
    return [f"{what} {actor}" for what, actor in told if what in TOLD]


@pytest.mark.parametrize("level_id", IDS[:5])
def test_the_first_pars_are_proved_shortest(level_id):
    level = catalog.built_in(level_id)
    assert len(finish(Shortest(level.build()))) == level.par
