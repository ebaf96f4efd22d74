"""The level editor."""

from warehouse.ui.editor.scene import open_editor

__all__ = ["open_editor"]
