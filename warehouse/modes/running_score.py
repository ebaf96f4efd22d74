"""Goes when ui/breakout imports RunningScore from high_scores."""

from warehouse.modes.high_scores import RunningScore

__all__ = ["RunningScore"]
