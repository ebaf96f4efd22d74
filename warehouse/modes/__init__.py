"""What comes after a level: each mode's rules, and a run as plain data. No pygame.

A Mode says which level is played and what follows it. A Run is a mode with its RunningScore, and
can be saved. A Session plays a run, and keeps what it earns. A Bookmark is where it stopped.
"""

from warehouse.modes.run import Run
from warehouse.modes.session import Session
from warehouse.modes.start import level_run, own_id, practice_run, run_of

__all__ = ["Run", "Session", "level_run", "own_id", "practice_run", "run_of"]
