"""The upgrades, a family to a file."""

from warehouse.rules.upgrade import Upgrade
from warehouse.rules.upgrades.daring import Airbag, DangerMoney, Rampage
from warehouse.rules.upgrades.dazing import GluePot, Horn, LiveWire
from warehouse.rules.upgrades.pushing import BatteringRam, GreasedForks, TowHook
from warehouse.rules.upgrades.trapping import Magnet, PartingGift, SnapTrap

_KINDS: tuple[type[Upgrade], ...] = (
    TowHook, GreasedForks, BatteringRam,
    SnapTrap, Magnet, PartingGift,
    Horn, GluePot, LiveWire,
    Rampage, Airbag, DangerMoney,
)  # fmt: skip
UPGRADES = {kind.word: kind for kind in _KINDS}
"""Every upgrade by its word, in the order in which they answer an event."""
