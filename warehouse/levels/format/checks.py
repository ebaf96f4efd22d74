"""Warnings about a level that reads well but may not play well."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from warehouse.levels.box_budget import BoxBudget, has_nothing_to_win
from warehouse.levels.format.reader import SOKOBAN, Reading
from warehouse.levels.level import Level
from warehouse.levels.problem import Problem
from warehouse.rules import Cell, Door, GameStage, Gate, Plate, State
from warehouse.time_slices import Steps, work_on


def check(reading: Reading) -> list[Problem]:
    """Return every warning for a level file, in the order of its lines."""
    if sokoban := [warning for warning in reading.warnings if warning.cause == SOKOBAN]:
        return sokoban
    inspection = Inspection(reading.level)
    inspection.work(inf)
    problems = list(reading.warnings)
    for cause, cell, is_about_moves in inspection.warnings:
        line = reading.moves_line if is_about_moves else reading.row_lines[cell.y if cell else 0]
        problems.append(Problem(cause, line, reading.number))
    return sorted(problems, key=lambda problem: problem.line)


class LevelWarning(NamedTuple):
    """A warning, and the part of the level that it is about."""

    cause: str
    cell: Cell | None = None
    is_about_moves: bool = False


class Inspection:
    """Looks a level over, a slice of time after another, since its moves may be very long."""

    def __init__(self, level: Level) -> None:
        self.level: Level = level
        self.warnings: list[LevelWarning] = []
        self.won_in = 0
        """The ticks that the stored moves take to win, if they do."""
        self.is_done = False
        self._steps = self._inspect()

    def work(self, seconds: float) -> None:
        self.is_done = work_on(self._steps, seconds)

    def _inspect(self) -> Steps:
        stage = self.level.build()
        self.warnings.extend(self._flaws(stage))
        yield
        if self.level.moves:
            yield from self._play_moves(stage)

    def _flaws(self, stage: GameStage) -> Iterator[LevelWarning]:
        if has_nothing_to_win(stage):
            yield LevelWarning("there are no monsters, so the level cannot be won")
        if BoxBudget(stage).is_short(stage):
            yield LevelWarning("there are too few boxes to trap the monsters")
        first_of = {type(floor): cell for cell, floor in reversed(stage.floors.items())}
        if Gate in first_of and Plate not in first_of:
            yield LevelWarning("there is no plate to open the gates", first_of[Gate])
        if Door in first_of and not self.level.waves:
            yield LevelWarning("no wave comes in at the doors", first_of[Door])
        for monster in stage.monsters:
            x, y = cell = stage.cell_of(monster)
            if not any(monster.exit_cells(stage)):
                yield LevelWarning(f"the {monster.name.lower()} at {x},{y} starts trapped", cell)

    def _play_moves(self, stage: GameStage) -> Steps:
        for turn in self.level.moves:
            stage.step(*turn)
            yield
        if stage.state is State.WON:
            self.won_in = stage.tick
        else:
            outcome = "lost" if stage.state is State.LOST else "still in play"
            cause = f"the stored moves do not win: on tick {stage.tick} the stage is {outcome}"
            self.warnings.append(LevelWarning(cause, is_about_moves=True))
