"""The display list, under the name that the window still imports."""

from warehouse.ui.graphics.display_list import DisplayList as Sheet

__all__ = ["Sheet"]
