"""The level editor."""

from functools import partial
from pathlib import Path

from warehouse.ui.editor.rescue_offer import offer_rescues
from warehouse.ui.editor.scene import load_editor
from warehouse.ui.shell.app import App

__all__ = ["offer_rescues", "open_editor"]


def open_editor(app: App, path: Path | None = None, number: int | None = None) -> None:
    """Edit a level file or a new level, unless the user would rather go back to unsaved work."""
    offer_rescues(app, otherwise=partial(load_editor, app, path, app.push))
