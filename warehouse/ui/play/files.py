"""Old names, until their last callers import them from `start`."""

from warehouse.ui.play.start import open_file, open_own, play_own

resume = play_own
__all__ = ["open_file", "open_own", "play_own", "resume"]
