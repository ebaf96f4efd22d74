"""Moved to the package."""

from warehouse.rules.upgrades import BatteringRam, GreasedForks, TowHook

__all__ = ["BatteringRam", "GreasedForks", "TowHook"]
