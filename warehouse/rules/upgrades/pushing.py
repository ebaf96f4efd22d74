"""Upgrades that give the forklift more to do with a box."""

from warehouse.basics import Cause, Cell, Direction, Event, EventKind, Move
from warehouse.core.boxes import Box
from warehouse.core.monster import Monster
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.status import daze
from warehouse.rules.upgrade import Upgrade
from warehouse.rules.upgrades.blows import fell, in_line

BOWLED_TICKS = 30


class TowHook(Upgrade):
    """Hold pull and back away, to reel in a box from five cells off, over any gremlins."""

    word, name = "hook", "Tow hook"
    RANGE = 5
    is_pulling = False

    def fit(self, stage: GameStage) -> None:
        for player in stage.players:
            player.may_pull = True

    def before_move(self, move: Move) -> None:
        self.is_pulling = move.pulling

    def describe_state(self, stage: Stage) -> object:
        return ()

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.DROVE and self.is_pulling and event.to:
            way = event.cell.direction_to(event.to)
            behind = in_line(stage, event.to, way.opposite, self.RANGE + 1)
            box = next((actor for actor in behind if not isinstance(actor, Monster)), None)
            if isinstance(box, Box):
                self.show(stage, box, stage.cell_of(box), event.to)
                _bowl(stage, box, way)


class GreasedForks(Upgrade):
    """Push a box at a monster up to five cells off, and it shoots there, over any gremlins."""

    word, name = "slide", "Greased forks"
    never_changes = True
    RANGE = 5

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.PUSHED and event.to and stage.at(event.cell) in stage.players:
            way = event.cell.direction_to(event.to)
            for box in _row_ahead(stage, event.cell, way)[-1:]:
                cell = stage.cell_of(box)
                target = next(in_line(stage, cell, way, self.RANGE), None)
                if isinstance(target, Monster) and not stage.at(cell.step(way)):
                    self.show(stage, box, cell, stage.cell_of(target))
                    _bowl(stage, box, way)


class BatteringRam(Upgrade):
    """Push a row of three boxes into a monster, and it is crushed."""

    word, name = "ram", "Battering ram"
    never_changes = True
    BOXES = 3

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.JAMMED and event.to and stage.at(event.cell) in stage.players:
            way = event.cell.direction_to(event.to)
            row = _row_ahead(stage, event.cell, way)
            victim = stage.at(stage.cell_of(row[-1]).step(way)) if len(row) >= self.BOXES else None
            if isinstance(victim, Monster):
                self.show(stage, victim, event.cell, stage.cell_of(victim))
                fell(stage, victim, Cause.PINCHED)


def _row_ahead(stage: GameStage, cell: Cell, way: Direction) -> list[Box]:
    row = []
    while isinstance(box := stage.at(cell := cell.step(way)), Box):
        row.append(box)
    return row


def _bowl(stage: GameStage, box: Box, way: Direction) -> None:
    """Slide a box as far as it will go. It flattens gremlins, and dazes any bigger monster."""
    while box in stage:
        ahead = stage.at(stage.cell_of(box).step(way), load=box)
        if ahead and ahead.traits.is_minion:
            ahead.die(stage, Cause.PINCHED)
        elif ahead:
            if isinstance(ahead, Monster):
                daze(ahead, BOWLED_TICKS)
                Push(stage, box, way).carry_out(EventKind.SLID)
            return
        stage.move(box, way, EventKind.SLID)
