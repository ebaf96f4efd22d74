"""Where the Loading Dock still imports these from."""

from warehouse.ui.graphics.art import rimmed
from warehouse.ui.zones import as_shown

__all__ = ["as_shown", "rimmed"]
