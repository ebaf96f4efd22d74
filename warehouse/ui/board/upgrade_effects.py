"""What is seen when an upgrade acts."""

from collections.abc import Callable

from pygame import Vector2

from warehouse.rules import Upgrade, Use
from warehouse.rules.upgrades.daring import Airbag, DangerMoney, Rampage
from warehouse.rules.upgrades.dazing import GluePot, Horn, LiveWire
from warehouse.rules.upgrades.pushing import BatteringRam, GreasedForks, TowHook
from warehouse.rules.upgrades.trapping import Magnet, PartingGift, SnapTrap
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.effects import Effects, drop, sprite


def show_use(effects: Effects, use: Use) -> None:
    """Float the upgrade's icon up from where it acted, over any effect of its own."""
    at, to = (Vector2(cell) + Vector2(0.5) for cell in (use.cell, use.to or use.cell))
    _EFFECTS[use.upgrade](effects, at, to)
    icon = sprite(art.icon_of(use.upgrade))
    effects.show(icon, at - Vector2(0, 0.4), 0.9, 0.8, first=(0.4, 0.4), drift=Vector2(0, -0.6))


def _trail(colour: str, zigzag: float = 0) -> Callable[[Effects, Vector2, Vector2], None]:
    """Return an effect that draws a line of beads, which may be jagged."""

    def show(effects: Effects, at: Vector2, to: Vector2) -> None:
        length, angle = (to - at).as_polar()
        beads, aside = round(length * 6), Vector2(0, zigzag).rotate(angle)
        for bead in range(1, beads):
            place = at.lerp(to, bead / beads) + aside * (abs(bead % 6 - 3) / 1.5 - 1)
            effects.show(drop(colour), place, 0.26, last=(0.4, 0.4))

    return show


def _honk(effects: Effects, at: Vector2, to: Vector2) -> None:
    for steps in range(1, Horn.RANGE + 1):
        effects.ring(theme.YELLOW, at, 2 * steps + 1)
    effects.shake(0.08)


def _thud(effects: Effects, at: Vector2, to: Vector2) -> None:
    effects.ring(theme.WHITE, at, 2)
    effects.burst(sprite("puff"), at, 0.6, count=6, reach=1.1)
    effects.shake(0.1)


def _crash(effects: Effects, at: Vector2, to: Vector2) -> None:
    effects.show(sprite("explosion"), to, 1.8, 0.3, first=(0.4, 0.4))
    effects.shake(0.2)


def _splash(effects: Effects, at: Vector2, to: Vector2) -> None:
    effects.ring(theme.GREEN, at, 2 * GluePot.RANGE)
    effects.burst(sprite("puddle"), at, 0.5, count=10, reach=2.4)


def _flare(effects: Effects, at: Vector2, to: Vector2) -> None:
    effects.ring(theme.ORANGE, at, 3)
    effects.burst(drop(theme.ORANGE), at, 0.3, count=10, reach=1.5)


def _cushion(effects: Effects, at: Vector2, to: Vector2) -> None:
    effects.ring(theme.WHITE, at, 3)
    effects.burst(sprite("puff"), at, 0.7, count=8, reach=1.4)
    effects.shake(0.12)


_EFFECTS: dict[type[Upgrade], Callable[[Effects, Vector2, Vector2], None]] = {
    TowHook: _trail(theme.WHITE),
    GreasedForks: _trail(theme.BLUE),
    BatteringRam: _crash,
    SnapTrap: _thud,
    Magnet: _trail(theme.RED),
    PartingGift: _thud,
    Horn: _honk,
    GluePot: _splash,
    LiveWire: _trail(theme.YELLOW, zigzag=0.25),
    Rampage: _flare,
    Airbag: _cushion,
    DangerMoney: lambda effects, at, _: effects.ring(theme.GREEN, at, 2.4),
}
