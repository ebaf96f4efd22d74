"""What the next tick holds, found by playing it on copies of the stage."""

from collections import defaultdict
from collections.abc import Iterator

from warehouse.levels.moves import Turn
from warehouse.rules import (
    DIRECTIONS,
    Actor,
    Cell,
    Direction,
    Event,
    EventKind,
    GameStage,
    Monster,
    Move,
)

NextSteps = dict[Cell, set[Direction]]
"""The ways in which the monster on each cell may step or bite."""

MOST_WATCHED = 40  # On a crowded stage, only this many of the nearest are tried against each move.
LONGEST_WAIT = 200  # In ticks.


def next_steps(stage: GameStage) -> NextSteps:
    """Return each step that a monster may take, whichever way the players drive or if they wait."""
    steps: NextSteps = defaultdict(set)
    nearby = _without_far_monsters(stage)
    for start, turn in [(stage, ()), *((nearby, drive) for drive in _drives(stage))]:
        future = start.copy()
        homes: dict[Actor, Cell] = {monster: future.cell_of(monster) for monster in future.monsters}
        for event in _after_moves(future, turn):
            is_step = event.kind in (EventKind.CRAWLED, EventKind.BIT)
            if is_step and event.to and homes.get(event.actor) == event.cell:
                steps[event.cell].add(event.cell.direction_to(event.to))
    return dict(steps)


def next_happening(stage: GameStage) -> tuple[int, bool]:
    """Count the ticks until anything happens, 0 if nothing will, and say whether it hurts."""
    future = stage.copy()
    for ticks in range(1, LONGEST_WAIT + 1):
        if events := future.step():
            return ticks, any(event.kind is EventKind.HURT for event in events)
    return 0, False


def is_futile(stage: GameStage, move: Move) -> bool:
    """Say whether a move would only jam, and change nothing."""
    trial = stage.copy()
    trial.play(move)
    return {event.kind for event in trial.take_events()} - {EventKind.BIT} == {EventKind.JAMMED}


def _after_moves(stage: GameStage, turn: Turn) -> list[Event]:
    """Play a tick, and return what happened once the players had moved."""
    for move in turn:
        stage.play(move)
    stage.take_events()
    return stage.step()


def _drives(stage: GameStage) -> Iterator[Turn]:
    for player in stage.players:
        for pulling in {False, player.may_pull}:
            yield from ((Move(way, pulling, player.seat),) for way in DIRECTIONS)


def _without_far_monsters(stage: GameStage) -> GameStage:
    nearby, players = stage.copy(), stage.player_cells()

    def distance(monster: Monster) -> int:
        return min(map(nearby.cell_of(monster).steps_to, players), default=0)

    for monster in sorted(nearby.monsters, key=distance)[MOST_WATCHED:]:
        nearby.remove(monster)
    return nearby
