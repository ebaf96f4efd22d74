"""Dealing random stages that are safe to start and lively to play."""

from collections.abc import Iterator
from dataclasses import dataclass

from warehouse.levels.level import Level, Setup, monster_kinds
from warehouse.rules import (
    DIRECTIONS,
    KINDS,
    SEATS,
    Box,
    Cell,
    Direction,
    GameStage,
    Monster,
    Player,
    StickyBox,
    Wall,
    flood,
)

CLEAR_RUN = 5
PAR_A_MONSTER = 450  # Ticks.
TRIAL_STEPS = 40
TRIES = 300


@dataclass(frozen=True)
class Recipe:
    """What a random stage is made of. `cast` holds the symbol of each monster."""

    title: str
    cast: str
    width: int = 20
    height: int = 20
    boxes: int = 100
    sticky_boxes: int = 6
    wall_runs: int = 5
    haste: int = 0
    """How many ticks are taken off each monster's usual delay."""
    head_start: int = 6
    """The fewest steps between a player and a monster at the start."""


CLASSIC = Recipe("Classic", cast="MMSC")


def deal(recipe: Recipe, seed: int) -> Level:
    """Return the level that this recipe and seed always give."""
    for attempt in range(TRIES):
        stage = GameStage(recipe.width, recipe.height, seed * TRIES + attempt)
        _furnish(stage, recipe)
        if all(
            _release(stage, monster_kinds(KINDS.parents)[symbol], recipe) for symbol in recipe.cast
        ):
            setups = {stage.cell_of(m): Setup(m.heading, m.delay) for m in stage.monsters}
            par = PAR_A_MONSTER * len(setups)
            rows = tuple(stage.rows())
            return Level(rows, recipe.title, seed=seed, par=par, setups=setups, is_built_in=True)
    raise ValueError(f"{recipe.title} leaves no room for its monsters")


def _furnish(stage: GameStage, recipe: Recipe) -> None:
    """Put the players in a clearing in the middle, with walls and boxes around it."""
    middle = Cell(stage.width // 2, stage.height // 2)
    for seat in range(len(SEATS)):
        stage.add(Player(), Cell(middle.x - seat, middle.y))
    clearing = {cell for start in stage.player_cells() for cell in start.within(1)}
    spare = (cell for cell in _random_cells(stage) if cell not in clearing and not stage.at(cell))
    for _ in range(recipe.wall_runs):
        cell, way = next(spare), stage.pick([Direction.E, Direction.S])
        for _ in range(stage.pick([2, 3, 4])):
            if not stage.at(cell) and cell not in clearing:
                stage.add(Wall(), cell)
            cell = cell.step(way)
    for kind in [Box] * recipe.boxes + [StickyBox] * recipe.sticky_boxes:
        stage.add(kind(), next(spare))


def _random_cells(stage: GameStage) -> Iterator[Cell]:
    while True:
        yield Cell(stage.pick(range(stage.width)), stage.pick(range(stage.height)))


def _release(stage: GameStage, kind: type[Monster], recipe: Recipe) -> bool:
    """Add a monster where the players can reach it, and say whether such a place was found."""
    starts = stage.player_cells()
    lairs = [stage.cell_of(monster) for monster in stage.monsters]
    runs = {cell for m in stage.monsters for cell in _run(stage.cell_of(m), m.heading)}
    places = [
        cell
        for cell in flood(starts[0], stage.is_open)
        if cell not in runs
        and all(cell.steps_to(start) >= recipe.head_start for start in starts)
        and all(cell.steps_to(lair) > 2 for lair in lairs)
    ]
    for _ in range(TRIES if places else 0):
        cell, heading = stage.pick(places), stage.pick(DIRECTIONS)
        if not any(map(stage.at, _run(cell, heading))) and _roams(stage, cell, heading):
            stage.add(kind(heading, max(1, kind.delay - recipe.haste)), cell)
            return True
    return False


def _run(start: Cell, heading: Direction) -> list[Cell]:
    """Return the cells that must be clear for a monster to make a lively start."""
    return [Cell(start.x + n * heading.dx, start.y + n * heading.dy) for n in range(CLEAR_RUN)]


def _roams(stage: GameStage, cell: Cell, heading: Direction) -> bool:
    """Say whether a standard monster, tried here, keeps out of the goo and off the players."""
    trial, monster = stage.copy(), Monster(heading)
    trial.add(monster, cell)
    for _ in range(TRIAL_STEPS):
        monster.crawl(trial)
        here = trial.cell_of(monster)
        if monster.stuck_to or any(here.steps_to(start) < 2 for start in stage.player_cells()):
            return False
    return True
