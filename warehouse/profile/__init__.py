"""What the game remembers between runs: settings, progress and scores."""

from warehouse.profile.profile import Profile
from warehouse.profile.records import Result, Score
from warehouse.profile.settings import RANGES, Settings

__all__ = ["RANGES", "Profile", "Result", "Score", "Settings"]
