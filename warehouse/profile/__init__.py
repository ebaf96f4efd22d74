"""What the game remembers between runs: settings, progress, scores and saved games."""

from warehouse.profile.profile import Profile, Result, SavedGame, Score
from warehouse.profile.settings import RANGES, Settings

__all__ = ["RANGES", "Profile", "Result", "SavedGame", "Score", "Settings"]
