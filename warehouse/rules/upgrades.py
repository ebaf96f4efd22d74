"""The upgrades: for pushing, for trapping, for dazing, and for driving close to monsters."""

from collections.abc import Iterator
from dataclasses import replace

from warehouse.basics import (
    DIRECTIONS,
    SHIELD_TICKS,
    Cause,
    Cell,
    Direction,
    Event,
    EventKind,
    Move,
    neighbours,
)
from warehouse.core.actor import Actor
from warehouse.core.boxes import Box, StickyBox
from warehouse.core.monster import Monster
from warehouse.core.push import Push
from warehouse.core.stage import Stage
from warehouse.rules.floor import Floor
from warehouse.rules.floors.gates import weights_on_plates
from warehouse.rules.game_stage import GameStage
from warehouse.rules.monsters.fragile import FragileMonster
from warehouse.rules.monsters.status import daze, is_anchored, is_held, is_loose
from warehouse.rules.upgrade import RechargingUpgrade, Upgrade

BOWLED_TICKS, REELING_TICKS = 30, 20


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
    """Push a box at a monster up to five cells off. It flies over gremlins, and dazes it."""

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
                _kill_or_daze(stage, victim, Cause.PINCHED)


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


class SnapTrap(RechargingUpgrade):
    """Traps spring sooner, and every 20 seconds a box drops into a monster's last gap."""

    word, name = "snap", "Snap trap"
    TRAP_TIME = 3
    RECHARGE_TICKS = 200

    def fit(self, stage: GameStage) -> None:
        stage.trap_time = min(stage.trap_time, self.TRAP_TIME)

    def take_turn(self, stage: GameStage) -> None:
        super().take_turn(stage)
        if self.recharging:
            return
        for monster in stage.monsters:
            gaps = list(monster.exit_cells(stage))
            if len(gaps) == 1 and not stage.at(gaps[0]):
                stage.add(box := Box(), gaps[0])
                self.show(stage, box, gaps[0])
                self.recharging = self.RECHARGE_TICKS
                return


class Magnet(Upgrade):
    """A nest, or a glued or dazed monster, draws the boxes near it into its own trap."""

    word, name = "magnet", "Magnet"
    TICKS = 15
    RANGE = 2

    def take_turn(self, stage: GameStage) -> None:
        if stage.tick % self.TICKS == 0:
            for monster in [m for m in stage.monsters if m.ticks_to_miss or is_anchored(m)]:
                self._draw_a_box(stage, stage.cell_of(monster))

    def describe_state(self, stage: Stage) -> object:
        return stage.tick % self.TICKS

    def _draw_a_box(self, stage: GameStage, centre: Cell) -> None:
        if found := next(self._loose_boxes(stage, centre), None):
            box, gap = found
            start = stage.cell_of(box)
            self.show(stage, box, start, centre)
            for _ in range(start.steps_to(gap)):
                stage.move(box, start.direction_to(gap), EventKind.SLID)

    def _loose_boxes(self, stage: GameStage, centre: Cell) -> Iterator[tuple[Actor, Cell]]:
        """Yield the boxes that have a clear run at a gap, and are in no trap and on no plate."""
        weights = set(weights_on_plates(stage))
        for gap in (cell for cell in neighbours(centre) if not stage.at(cell)):
            for way in DIRECTIONS:
                box = next(in_line(stage, gap, way, self.RANGE), None)
                is_spare = isinstance(box, Box) and box not in weights
                if box and is_spare and not monsters_near(stage, stage.cell_of(box), 1):
                    yield box, gap


class PartingGift(Upgrade):
    """Three more teleports, and each drops a sticky box on every monster within three cells."""

    word, name = "gift", "Parting gift"
    never_changes = True
    RANGE = 3
    MORE_TELEPORTS = 3

    def fit(self, stage: GameStage) -> None:
        for player in stage.players:
            player.teleports += self.MORE_TELEPORTS

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.TELEPORTED:
            for monster in monsters_near(stage, event.cell, self.RANGE):
                self._glue(stage, monster, event.cell)

    def _glue(self, stage: GameStage, monster: Monster, side: Cell) -> None:
        gaps = [cell for cell in neighbours(stage.cell_of(monster)) if not stage.at(cell)]
        if gap := min(gaps, key=side.steps_to, default=None):
            stage.add(box := StickyBox(), gap)
            self.show(stage, box, gap)
            stage.collide(box, monster)


class Horn(RechargingUpgrade):
    """Bump into anything to honk, which dazes the monsters within three cells."""

    word, name = "horn", "Air horn"
    RANGE = 3
    DAZE_TICKS = 40
    RECHARGE_TICKS = 100

    def answer(self, stage: GameStage, event: Event) -> None:
        """It is never wasted: with no loose monster to hear it, it keeps quiet."""
        if event.kind is not EventKind.JAMMED or self.recharging:
            return
        hearers = monsters_near(stage, event.cell, self.RANGE)
        if not isinstance(event.actor, Monster) and any(map(is_loose, hearers)):
            self.recharging = self.RECHARGE_TICKS
            self.show(stage, event.actor, event.cell)
            for monster in hearers:
                daze(monster, self.DAZE_TICKS)


class Puddle(Floor):
    """Holds the first monster that steps in it, for a while."""

    name = "Glue"
    never_changes = True
    TICKS = 60

    def __str__(self) -> str:
        return ","

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        if isinstance(actor, Monster):
            daze(actor, self.TICKS)
            stage.report(EventKind.STUCK, actor)
            stage.lift(self.cell)


class GluePot(Upgrade):
    """Every pinch or trap splashes puddles of glue, which hold the monsters that step in them."""

    word, name = "glue", "Glue pot"
    never_changes = True
    RANGE = 2
    DROPS = 14

    def answer(self, stage: GameStage, event: Event) -> None:
        if _is_kill(event):
            self.show(stage, event.actor, event.cell)
            for _ in range(self.DROPS):
                cell = stage.pick([*event.cell.within(self.RANGE)])
                if not stage.at(cell) and cell not in stage.floors:
                    stage.lay(Puddle(), cell)


class LiveWire(Upgrade):
    """Each kill sparks to the nearest monster: it is dazed, or dies if already glued or dazed."""

    word, name = "spark", "Live wire"
    never_changes = True
    RANGE = 6
    DAZE_TICKS = 40

    def answer(self, stage: GameStage, event: Event) -> None:
        near = monsters_near(stage, event.cell, self.RANGE) if _is_kill(event) else []
        if monster := next((other for other in near if other is not event.actor), None):
            self.show(stage, monster, event.cell, stage.cell_of(monster))
            if is_held(monster):
                _kill_or_daze(stage, monster, Cause.TRAPPED)
            else:
                daze(monster, self.DAZE_TICKS)


class Rampage(Upgrade):
    """For five seconds after a trap springs, you flatten any monster that you touch."""

    word, name = "rampage", "Rampage"
    TICKS = 50
    ticks_left = 0

    @property
    def charge(self) -> float:
        return self.ticks_left / self.TICKS

    def take_turn(self, stage: GameStage) -> None:
        self._rage_for(stage, max(0, self.ticks_left - 1))

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.cause is Cause.TRAPPED or event.kind is EventKind.WOUNDED:
            self._rage_for(stage, self.TICKS)
            for player in stage.players:
                if player in stage:
                    self.show(stage, player, stage.cell_of(player))
        elif self.ticks_left and (monster := _biter(stage, event)):
            _kill_or_daze(stage, monster, Cause.SQUISHED)

    def _rage_for(self, stage: GameStage, ticks: int) -> None:
        self.ticks_left = ticks
        for player in stage.players:
            player.shield = max(player.shield, min(ticks, SHIELD_TICKS))


class Airbag(Upgrade):
    """A stage's first bite or blast costs no life, and dazes the biter."""

    word, name = "airbag", "Airbag"
    DAZE_TICKS = 60
    is_packed = True

    @property
    def charge(self) -> float:
        return self.is_packed

    def fit(self, stage: GameStage) -> None:
        self.take_turn(stage)

    def take_turn(self, stage: GameStage) -> None:
        if self.is_packed:
            for player in stage.players:
                player.shield = SHIELD_TICKS

    def answer(self, stage: GameStage, event: Event) -> None:
        if not self.is_packed:
            return
        if event.kind is EventKind.EXPLODED:
            self._take_blast(stage, event)
        elif isinstance(monster := _biter(stage, event), FragileMonster):
            # A shielded forklift cannot run over a shard, so the airbag breaks it instead.
            monster.die(stage, monster.traits.crushed_as)
        elif monster:
            self.is_packed = False
            daze(monster, self.DAZE_TICKS)
            self.show(stage, monster, event.to or event.cell)

    def _take_blast(self, stage: GameStage, blast: Event) -> None:
        for cell in stage.player_cells():
            if cell.steps_to(blast.cell) <= blast.actor.traits.blast_radius:
                self.is_packed = False
                self.show(stage, stage.actors[cell], cell)


class DangerMoney(Upgrade):
    """Monsters are quicker, but your multiplier starts at two, even for nests and bosses."""

    word, name = "danger", "Danger money"
    never_changes = True
    LEAST_MULTIPLIER = 2
    QUICKEST = 3

    def fit(self, stage: GameStage) -> None:
        stage.scoring = replace(stage.scoring, least_multiplier=self.LEAST_MULTIPLIER)
        for monster in stage.monsters:
            self._quicken(monster)

    def answer(self, stage: GameStage, event: Event) -> None:
        if event.kind is EventKind.ARRIVED and isinstance(event.actor, Monster):
            self._quicken(event.actor)
        elif _is_kill(event):
            self.show(stage, event.actor, event.cell)

    def _quicken(self, monster: Monster) -> None:
        if monster.delay > self.QUICKEST:
            monster.delay -= 1


_KINDS: tuple[type[Upgrade], ...] = (
    TowHook, GreasedForks, BatteringRam,
    SnapTrap, Magnet, PartingGift,
    Horn, GluePot, LiveWire,
    Rampage, Airbag, DangerMoney,
)  # fmt: skip
UPGRADES = {kind.word: kind for kind in _KINDS}
"""Every upgrade by its word, in the order in which they answer an event."""


def monsters_near(stage: GameStage, cell: Cell, steps: int) -> list[Monster]:
    """Return the monsters within some steps of a cell, nearest first."""
    away = {monster: cell.steps_to(stage.cell_of(monster)) for monster in stage.monsters}
    return sorted((monster for monster in away if away[monster] <= steps), key=away.__getitem__)


def in_line(stage: GameStage, cell: Cell, way: Direction, steps: int) -> Iterator[Actor]:
    """Yield what stands on the next few cells one way, nearest first."""
    for _ in range(steps):
        if actor := stage.at(cell := cell.step(way)):
            yield actor


def _kill_or_daze(stage: GameStage, monster: Monster, fate: Cause) -> None:
    """Kill a monster. A boss only reels, for nothing but a trap can wound it."""
    if monster.traits.is_boss:
        daze(monster, REELING_TICKS)
    else:
        monster.die(stage, fate)


def _is_kill(event: Event) -> bool:
    """Say whether a monster died, other than of its own fuse, or a boss was wounded."""
    is_blow = event.kind in (EventKind.DIED, EventKind.WOUNDED)
    return is_blow and isinstance(event.actor, Monster) and event.cause is not Cause.SELF_DESTRUCTED


def _biter(stage: GameStage, event: Event) -> Monster | None:
    """Return the monster that bit, if the event is a bite and the monster is still there."""
    is_bite = event.kind is EventKind.BIT and event.actor in stage
    return event.actor if is_bite and isinstance(event.actor, Monster) else None
