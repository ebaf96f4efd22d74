"""The level editor."""

from functools import partial
from pathlib import Path

from warehouse.ui.editor.rescue_offer import offer_rescues
from warehouse.ui.editor.scene import load_editor
from warehouse.ui.shell.app import App

__all__ = ["offer_rescues", "open_editor"]


def open_editor(app: App, path: Path | None = None, number: int | None = None) -> None:
    """Edit a new level, a file or one level of a pack, unless the user prefers unsaved work."""
    offer_rescues(app, otherwise=partial(load_editor, app, path, number))
