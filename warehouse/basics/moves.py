"""The moves that a player can make: driving, pulling, teleporting and coming back."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, filterfalse, islice, tee
from typing import TYPE_CHECKING, NamedTuple

from warehouse.basics.events import PLAYING, EventKind
from warehouse.basics.geometry import Cell, Direction, neighbours
from warehouse.basics.numbers import SHIELD_TICKS

if TYPE_CHECKING:
    from warehouse.core.player import Player
    from warehouse.core.stage import Stage

SAFE_STEPS = 3  # A safe cell has no monster this near.
TELEPORT_CHOICES = 200


class Move(NamedTuple):
    """What one player does in a tick: a step, or a teleport. `seat` says which player."""

    direction: Direction | None
    pulling: bool = False
    seat: int = 0

    @classmethod
    def teleport(cls, seat: int = 0) -> Move:
        return cls(None, seat=seat)

    def carry_out(self, stage: Stage) -> None:
        """Have its player make this move, unless that player is out or has had this tick's."""
        player = stage.players[self.seat] if self.seat < len(stage.players) else None
        if stage.state != PLAYING or not (player and player.can_move):
            return
        player.has_moved = True
        if not self.direction:
            _teleport(stage, player)
        elif self.pulling and player.may_pull:
            _pull(stage, player, self.direction)
        else:
            player.drive(stage, self.direction)


def _pull(stage: Stage, player: Player, direction: Direction) -> None:
    """Back away with the forks in the box that follows."""
    load = stage.at(stage.cell_of(player).step(direction.opposite))
    if player.drive(stage, direction) and load and load.yields_to(player):
        player.heading = direction.opposite
        stage.move(load, direction, EventKind.PUSHED)


def _teleport(stage: Stage, player: Player) -> None:
    """Spend a teleport on a random one of the farther safe cells."""
    nearest = islice(safe_cells(stage, near=stage.cell_of(player)), TELEPORT_CHOICES)
    if player.teleports and (cells := list(nearest)):
        player.teleports -= 1
        stage.report(EventKind.TELEPORTED, player)
        stage.place(player, stage.pick(cells[len(cells) // 2 :]))
        stage.report(EventKind.APPEARED, player)


def respawn(stage: Stage, player: Player, hurt_at: Cell) -> None:
    """Bring a player back with a shield, as near its start as is safe."""
    player.shield = SHIELD_TICKS
    stage.place(player, next(safe_cells(stage, near=player.start), hurt_at))
    stage.report(EventKind.APPEARED, player)


def safe_cells(stage: Stage, near: Cell) -> Iterator[Cell]:
    """Yield free cells as clear of monsters as any are, nearest first, and never past walls."""
    monster_cells = {stage.cell_of(monster) for monster in stage.monsters}

    def is_safe(cell: Cell, steps: int) -> bool:
        is_clear = monster_cells.isdisjoint(cell.within(steps))
        return is_clear and not (steps and all(map(stage.at, neighbours(cell))))

    free: Iterator[Cell] = filterfalse(stage.at, stage.room_of(near))
    for steps in reversed(range(SAFE_STEPS + 1)):
        free, searched = tee(free)  # So that the floor is flooded only once.
        safe = (cell for cell in searched if is_safe(cell, steps))
        if first := next(safe, None):
            yield from chain([first], safe)
            return
