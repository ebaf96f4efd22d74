"""An old name, until its last callers import it from `start`."""

from warehouse.ui.play.start import open_file

__all__ = ["open_file"]
