"""What the next tick holds, found by playing it on a copy of the stage."""

from warehouse.rules import Cell, Direction, EventKind, Move, Stage


def next_steps(stage: Stage) -> dict[Cell, Direction]:
    """Return the way that the monster on each cell steps or bites, if the players wait."""
    future = stage.copy()
    monsters = {future.cell_of(monster): monster for monster in future.monsters}
    steps = {}
    for what, actor, cell in future.step():
        if what is EventKind.CRAWLED and actor in future:
            steps[cell] = cell.direction_to(future.cell_of(actor))
        elif what is EventKind.HURT:
            # A monster that has bitten stands where it stood, and has just turned its back.
            steps |= {
                lair: monster.heading.opposite
                for lair, monster in monsters.items()
                if future.tick % monster.delay == 0 and lair.step(monster.heading.opposite) == cell
            }
    return steps


def is_futile(stage: Stage, move: Move) -> bool:
    """Say whether a move would only jam, and change nothing."""
    trial = stage.copy()
    trial.play(move)
    return [event.what for event in trial.take_events()] == [EventKind.JAMMED]
