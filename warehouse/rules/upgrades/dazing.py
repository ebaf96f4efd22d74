"""Moved to the package."""

from warehouse.rules.upgrades import GluePot, Horn

__all__ = ["GluePot", "Horn"]
