"""What the next tick holds, found by playing it on copies of the stage."""

from collections import defaultdict
from collections.abc import Iterator

from warehouse.levels.moves import Turn
from warehouse.rules import DIRECTIONS, Actor, Cell, Direction, EventKind, GameStage, Move

NextSteps = dict[Cell, set[Direction]]
"""The ways in which the monster on each cell may step or bite."""

LONGEST_WAIT = 200  # In ticks.


def next_steps(stage: GameStage) -> NextSteps:
    """Return each step that a monster may take, whichever way the players drive or if they wait."""
    steps: NextSteps = defaultdict(set)
    for turn in _turns(stage):
        future = stage.copy()
        homes: dict[Actor, Cell] = {monster: future.cell_of(monster) for monster in future.monsters}
        for move in turn:
            future.play(move)
        future.take_events()
        for event in future.step():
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


def _turns(stage: GameStage) -> Iterator[Turn]:
    yield ()
    for player in stage.players:
        for pulling in {False, player.may_pull}:
            yield from ((Move(way, pulling, player.seat),) for way in DIRECTIONS)
