"""The level editor."""

from pathlib import Path

from ..app import App


def open_editor(app: App, path: Path | None = None) -> None:
    raise NotImplementedError
