"""Warnings about a level that reads well but may not play well."""

from math import inf
from typing import NamedTuple

from warehouse.levels.box_budget import BoxBudget, is_all_built_in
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


def has_nothing_to_win(stage: GameStage) -> bool:
    """Say whether a stage has no monster, now or to come, nor any piece that may set a goal."""
    return not (stage.monsters or stage.goal.arrivals) and is_all_built_in(stage)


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
        if has_nothing_to_win(stage):
            self.warnings.append(LevelWarning("there are no monsters, so the level cannot be won"))
        if BoxBudget(stage).is_short(stage):
            self.warnings.append(LevelWarning("there are too few boxes to trap the monsters"))
        self._check_floors(stage)
        self._find_trapped(stage)
        yield
        if self.level.moves:
            yield from self._play_moves(stage)

    def _check_floors(self, stage: GameStage) -> None:
        first_of = {type(floor): cell for cell, floor in reversed(stage.floors.items())}
        if Gate in first_of and Plate not in first_of:
            self.warnings.append(
                LevelWarning("there is no plate to open the gates", first_of[Gate])
            )
        if Door in first_of and not self.level.waves:
            self.warnings.append(LevelWarning("no wave comes in at the doors", first_of[Door]))

    def _find_trapped(self, stage: GameStage) -> None:
        for monster in stage.monsters:
            x, y = cell = stage.cell_of(monster)
            if not any(monster.exit_cells(stage)):
                cause = f"the {monster.name.lower()} at {x},{y} starts trapped"
                self.warnings.append(LevelWarning(cause, cell))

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
